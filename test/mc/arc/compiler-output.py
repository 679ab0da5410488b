# RUN: %python %s %t
"""The compiler's object has the code that either assembler makes of its -S output."""

import sys

from harness.tiers import tier
from harness.toolchain import ROOT, run

stem = sys.argv[1]
CORE = "-mcpu=em9d+xmmul+xcrf"
SOURCES = ["test/arc/Inputs/c11.c", "test/arc/inline-assembly.c", "test/mc/arc/Inputs/thread.c",
           "examples/xy.c", *tier([], ["selftest/xcrf.c", "selftest/xy.c", "selftest/xmmul.c"])]


def code(path):
    """GNU as pads a section to its alignment."""
    listing = run("arc-linux-gnu-objdump", "-dr", path).splitlines()[3:]
    return [line for line in listing if not line.endswith("nop_s")]


for source in SOURCES:
    for flags in tier([["-O2", "-g"]], [["-O2", "-g"], ["-Os", "-ffunction-sections"], ["-O0"]]):
        for step, output in (("-c", "o"), ("-S", "s")):
            run("xise-clang", CORE, "-w", *flags, step, ROOT / source, "-o", f"{stem}.{output}")
        for assembler in (["arc-linux-gnu-as", "--fatal-warnings"], ["xise-clang", CORE, "-c"]):
            run(*assembler, f"{stem}.s", "-o", f"{stem}.again.o")
            assert code(f"{stem}.again.o") == code(f"{stem}.o"), (source, flags, assembler)
