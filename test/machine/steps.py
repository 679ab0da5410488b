# RUN: %python %s %t
"""A partial product is right when a handler or a task interrupts it after any one of its steps.

Of a product's n steps, n - 1 leave BUSY set and the last sets DONE. Each run is the same up to its
trap, so traps at different times follow different instructions. So n different times, each right
after a step, show that every step was hit.
"""

import random
import sys

from generators.builtin_calls import split
from harness.extension_state import INPUTS
from harness.machine import MACHINE, build_for_machine
from harness.toolchain import run

rng = random.Random(64)


def product(words):
    bits = 32 * words
    n = rng.getrandbits(bits) | 1
    a, b = rng.getrandbits(bits), rng.randrange(n)
    numbers = (a, b, n, a * b * pow(2, -bits, n) % n)
    return "{%s}" % ",".join("{%s}" % ",".join(map(hex, split(x, words))) for x in numbers)


for arch, level, words in [("rv32ec_xmmul", "-O2", 8), ("rv32e_xmmul", "-Os", 3),
                           ("rv32imc_xmmul_xpresent_xmword_xcrf", "-O0", 1),
                           ("rv32imc_xmmul", "-O2", 32), ("em+xmmul", "-O2", 8),
                           ("em9d+xmmul+xcrf", "-Os", 3), ("em4_dmips+xmmul", "-O0", 1)]:
    program = build_for_machine(f"{sys.argv[1]}.elf", arch, level, f"-DWORDS={words}",
                                f"-DMINE={product(words)}", f"-DTHEIRS={product(words)}",
                                INPUTS / "steps.c", INPUTS / "probe.S", MACHINE / "switch.S")
    lines = run(*program).splitlines()
    assert len(lines) == 6, lines
    for line in lines:
        name, *traps, their_products = line.split()
        kinds = [trap[0] for trap in set(traps)]
        assert (kinds.count("B"), kinds.count("D")) == (32 * words - 1, 1), (arch, line)
        assert (int(their_products) >= 32 * words) == ("-" in name), (arch, name, their_products)
