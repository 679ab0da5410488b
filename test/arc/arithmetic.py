# RUN: %python %s %t
"""Seeded programs of sums, products, fields, choices and loops print what they do on the host."""

import re
import sys
from pathlib import Path

from campaign.kinds import arithmetic_flags
from generators.arithmetic_programs import program
from harness.arc import CLANG
from harness.toolchain import run

stem, mnemonics = sys.argv[1], set()
for seed in range(14, 17):
    Path(f"{stem}.c").write_text(program(seed))
    run("gcc", "-w", "-fsanitize=undefined", "-fno-sanitize-recover", f"{stem}.c", "-o", stem)
    expected = run(Path(stem).resolve()).splitlines()
    for flags in arithmetic_flags(seed):
        run(*CLANG, "-w", *flags, "-S", f"{stem}.c", "-o", f"{stem}.s")
        run(*CLANG, f"{stem}.s", "-o", f"{stem}.elf")
        wrong = set(run("xise-run", f"{stem}.elf").splitlines()) ^ set(expected)
        assert not wrong, (seed, flags, sorted(wrong))
        mnemonics.update(re.findall(r"(?m)^\t(\S+)\t", Path(f"{stem}.s").read_text()))

missing = {"mac", "macu", "macd", "macdu",
           "mpyd", "mpydu", "xbfu", "lp", "ld.ab", "ld.as", "b.d", "xor.ne",
           "and.f", "asr.v"} - mnemonics
assert not missing, f"the programs do not reach {missing}"
