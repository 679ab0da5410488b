# RUN: %python %s %t
"""The routines that the compiler calls for products and shifts are right, and each takes the same
cycles for all operands."""

import random
import sys
from pathlib import Path

from harness.toolchain import build, core, run

PROGRAM = """
#include <stdio.h>
#include <xise/sim.h>
typedef unsigned _BitInt(BITS) number;
number ROUTINE(number, SECOND);
const number cases[][2] = {CASES};
int main(void) {
  for (unsigned i = 0; i < sizeof cases / sizeof *cases; i++) {
    volatile number a = cases[i][0], b = cases[i][1];
    unsigned long start = (unsigned long)xise_cycles();
    volatile number result = ROUTINE(a, (SECOND)b);
    printf("%lu ", (unsigned long)xise_cycles() - start);
    for (int at = BITS - 32; at >= 0; at -= 32)
      printf("%08lx", (unsigned long)(result >> at & 0xffffffff));
    printf("\\n");
  }
}
"""
SHIFTS = {"ashl": lambda a, n, bits: a << n, "lshr": lambda a, n, bits: a >> n,
          "ashr": lambda a, n, bits: (a - (a >> bits - 1 << bits)) >> n}

work, rng = Path(sys.argv[1]), random.Random(0)
work.mkdir(exist_ok=True)
(work / "routine.c").write_text(PROGRAM)


def numbers(bits):
    return [0, 1, 2**bits - 1, 2**(bits - 1), *(rng.getrandbits(n) for n in (9, bits, bits))]


def check(base, routine, bits, second, cases, model):
    text = ",".join(f"{{{a}uwb,{b}uwb}}" for a, b in cases)
    command = build(work / "routine.elf", *core(base), "-std=c23", "-O1", f"-DBITS={bits}",
                    f"-DROUTINE={routine}", f"-DSECOND={second}", f"-DCASES={text}",
                    work / "routine.c")
    cycles, results = zip(*(line.split() for line in run(*command).splitlines()))
    assert [int(r, 16) for r in results] == [model(a, b, bits) % 2**bits for a, b in cases], routine
    assert len(set(cycles)) == 1, (base, routine, cycles)


for base, routine, bits in (("rv32ec", "__mulsi3", 32), ("rv32i", "__muldi3", 64),
                            ("rv32imc", "__muldi3", 64), ("rv64i", "__muldi3", 64),
                            ("rv64i", "__multi3", 128)):
    check(base, routine, bits, "number", [(a, b) for a in numbers(bits) for b in numbers(bits)],
          lambda a, b, bits: a * b)

for base, mode, bits in ("rv32ec", "di", 64), ("em", "di", 64), ("rv64imac", "ti", 128):
    counts = 0, 1, bits // 2 - 1, bits // 2, bits // 2 + 1, bits - 1
    for name, model in SHIFTS.items():
        check(base, f"__{name}{mode}3", bits, "int",
              [(a, n) for a in numbers(bits) for n in counts], model)
