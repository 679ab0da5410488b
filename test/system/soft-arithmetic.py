# RUN: %python %s %S/Inputs/numbers.c %t
"""Floating point and division in software give the results of the host's hardware."""

import sys

from harness.arc import build_with_gcc
from harness.tiers import tier
from harness.toolchain import build, build_for_host, core, run

source, program = sys.argv[1:]
flags = ["-O1", "-ffp-contract=off", f"-DROUNDS={tier(5_000, 300_000)}", source]
expected = run(*build_for_host(program, *flags)).splitlines()
assert len(expected) == 42

# With F but not D, only double is in software.
for base in "rv32ec", "rv32imc", "rv32if", "em4_dmips", *tier((), ("rv32em", "rv32i", "rv32imfd")):
    results = run(*build(program, *core(base), *flags)).splitlines()
    assert results == expected, (base, set(expected) - set(results))
results = run(*build_with_gcc(program, *flags)).splitlines()
assert results == expected, ("GCC", set(expected) - set(results))
