# RUN: %python %s %t
"""Arithmetic modulo a constant gives Python's results on edge values, in constant time. A product
of 256 bits is fast whatever the modulus."""

import itertools
import random
import sys
from pathlib import Path

from harness.tiers import tier
from harness.toolchain import VERIFY, build, core, run

MOST_CYCLES = {("rv32imc", "xcrf"): 300, ("em9d",): 300}
CORES = [*MOST_CYCLES, ("rv32ec", "xmmul"), ("rv32imc",),
         *tier([], [("em",), ("rv32imc", "xmword"), ("rv64i", "xmmul"), ("rv64imac",), ("rv32ec",),
                    ("em", "xcrf"), ("em", "xmmul")])]

rng = random.Random(0)


def random_modulus(bits):
    return rng.getrandbits(bits) | 1 << bits - 1 | 1


MODULI = [
    2**255 - 19, 2**256 - 2**224 + 2**192 + 2**96 - 1, 2**256 - 2**32 - 977, 2**130 - 5,
    2**255 + 95, 2**252 + 27742317777372353535851937790883648493, random_modulus(256) - 1,
    *map(random_modulus, tier([256, 254, 161], [256, 256, 255, 254, 253, 224, 193, 161, 129, 90])),
    2**384 - 2**128 - 2**96 + 2**32 - 1, 2**521 - 1, random_modulus(2048),
    *tier([], [2**448 - 2**224 - 1, 2**224 - 2**96 + 1, random_modulus(1000), 10**19, 10])]

PROGRAM = """
#include <unistd.h>
#include <xise/sim.h>
typedef unsigned _BitInt(BITS) field;
typedef unsigned _BitInt(2 * BITS) wide;
#define OPERATION(name) __attribute__((noinline)) void name(field *r, field *a, field *b)
volatile int rounds = 3;
OPERATION(product) { *r = (wide)*a * *b % P; }
OPERATION(square) { *r = (wide)*a * *a % P; }
OPERATION(sum) { *r = ((wide)*a + *b) % P; }
OPERATION(difference) { *r = ((wide)*a + P - *b) % P; }
OPERATION(quotient) { *r = (wide)*a * *b / P; }
// This keeps its values below twice the modulus, or in Montgomery form.
OPERATION(ladder) {
  field x = *a % P, y = *b % P;
  for (int i = 0; i < rounds; i++) {
    field gap = ((wide)x + P - y) % P, both = (wide)x * y % P;
    x = ((wide)gap * gap + 3) % P, y = ((wide)both + (wide)x * 121665 % P) % P;
  }
  *r = (wide)x * y % P;
}
OPERATION(nothing) {}
void (*volatile operations[])(field *, field *, field *) = {
    nothing, product, square, sum, difference, quotient, ladder};
alignas(16) field operands[2], result;
int main(void) {
  while (read(0, operands, sizeof operands) == sizeof operands)
    for (int i = 0; i < 7; i++) {
      xise_ct_secret(operands, sizeof operands);
      uint64_t start = xise_cycles();
      operations[i](&result, operands, operands + 1);
      uint32_t cycles = xise_cycles() - start;
      write(1, &cycles, sizeof cycles);
      write(1, &result, sizeof result);
    }
}
"""
RETURN_CYCLES = 3


def expected(a, b, p, bits):
    x, y = a % p, b % p
    for _ in range(3):
        gap, both = (x - y) % p, x * y % p
        x = (gap * gap + 3) % p
        y = (both + x * 121665) % p
    return [a * b % p, a * a % p, (a + b) % p, (a + p - b) % 4**bits % p, a * b // p % 2**bits,
            x * y % p]


def check(cpu, p, work):
    bits = max(256, -(-p.bit_length() // 64) * 64)
    size, top = bits // 8, 2**bits - 1
    edges = [0, 1, p - 1, p, top, top // p * p, rng.getrandbits(bits)]
    pairs = list(itertools.combinations_with_replacement(edges, 2))[::1 if bits < 1000 else 9]
    flags = [*core(*cpu), *VERIFY, "-std=c23", "-O2", f"-DBITS={bits}", f"-DP={p:#x}uwb"]
    if cpu[0] == "rv32imc":
        flags.append("-mtune=xise-i5")
    program = build(work / "moduli.elf", *flags, work / "moduli.c")[1]
    (work / "operands").write_bytes(b"".join(x.to_bytes(size, "little") for x in sum(pairs, ())))
    run("sh", "-c", f"xise-run --check-ct {program} <{work}/operands >{work}/results")

    with (work / "results").open("rb") as results:
        for a, b in pairs:
            cycles, found = zip(*((int.from_bytes(results.read(4), "little"),
                                   int.from_bytes(results.read(size), "little")) for _ in range(7)))
            assert list(found[1:]) == expected(a, b, p, bits), (cpu, hex(p), hex(a), hex(b))
    if cpu in MOST_CYCLES and bits == 256:
        assert cycles[1] - cycles[0] + RETURN_CYCLES <= MOST_CYCLES[cpu], (cpu, hex(p), cycles)


work = Path(sys.argv[1])
work.mkdir(exist_ok=True)
(work / "moduli.c").write_text(PROGRAM)
for cpu, p in itertools.product(CORES, MODULI):
    check(cpu, p, work)
