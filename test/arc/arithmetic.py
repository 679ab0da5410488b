# RUN: %python %s %t 21 24
"""Seeded programs of sums, products, fields, choices and loops print what they do on the host.

The arguments are the stem of the files, the first seed, and the seed after the last.
"""

import re
import sys
from pathlib import Path

from arc import CLANG
from arithmetic_programs import program
from toolchain import run

stem, first, end = sys.argv[1:]
OTHER_FLAGS = [["-Os"], ["-O3", "-g", "-munaligned-access"], ["-O1"], ["-Oz"]]

mnemonics = set()
for seed in range(int(first), int(end)):
    Path(f"{stem}.c").write_text(program(seed))
    run("gcc", "-w", "-fsanitize=undefined", "-fno-sanitize-recover", f"{stem}.c", "-o", stem)
    expected = run(Path(stem).resolve()).splitlines()
    for flags in (["-O2"], OTHER_FLAGS[seed % len(OTHER_FLAGS)]):
        run(*CLANG, "-w", *flags, "-S", f"{stem}.c", "-o", f"{stem}.s")
        run(*CLANG, f"{stem}.s", "-o", f"{stem}.elf")
        wrong = set(run("xise-run", f"{stem}.elf").splitlines()) ^ set(expected)
        assert not wrong, (seed, flags, sorted(wrong))
        mnemonics.update(re.findall(r"(?m)^\t(\S+)\t", Path(f"{stem}.s").read_text()))

missing = {"mac", "macd", "macdu", "mpyd", "mpydu", "xbfu", "lp", "ld.ab", "ld.as", "b.d", "xor.ne",
           "and.f"} - mnemonics
assert not missing, f"the programs do not reach {missing}"
