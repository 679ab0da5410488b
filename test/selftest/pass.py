# RUN: %python %s %t
"""By their Makefile, the self-tests pass on each base, and need nothing from a library."""

import re
import shutil
import sys
from pathlib import Path

from harness.toolchain import EXTENSIONS, ROOT, RV32_EXTENSIONS, run

OUT = Path(sys.argv[1])
THOROUGH = "-DSELFTEST_TIMING=1 -DSELFTEST_ROUNDS=32 -DSELFTEST_SEED=99 -DSELFTEST_MMUL_WORDS=32"


def check(core, goal, names, *settings):
    output = run("timeout", "300", "make", "-s", "-C", ROOT / "selftest", goal, f"CORE={core}",
                 f"OUT={OUT}/{core}", *settings)
    assert output.splitlines() == [f"{name}: PASS" for name in names], output
    for name in names:
        needs = run("llvm-nm", "--undefined-only", OUT / core / f"{name}.o").split()
        assert needs == ["w", "selftest_putchar"], (core, name, needs)


def check_compiler_abstains(core, name):
    """Were the compiler to use the extension, it would disturb the state under test."""
    flags = ["-march=rv32ec_xcrf"] if core == "riscv" else [
        "--target=arc-unknown-elf", f"-mcpu=em+{name}", "-mno-xy-banks", "-mno-xy-streams"]
    text = run("xise-clang", *flags, "-O2", "-ffreestanding", "-S", "-o-",
               ROOT / f"selftest/{name}.c")
    use = re.compile(r"^\s+(crf[._]|[a-z].*\bagu_(u|ap)\d)", re.M)
    assert use.search(text) and not use.search(re.sub(r"(?s)APP\n.*?NO_APP", "", text)), name


shutil.rmtree(OUT, ignore_errors=True)
check("rv32e", "run", RV32_EXTENSIONS)
check("rv32e", "run-board", RV32_EXTENSIONS)
check("rv32imc", "run-board", RV32_EXTENSIONS, "CFLAGS=-O0 -Wall -Wextra -Werror",
      "OPTIONS=-DSELFTEST_TIMING=1 -DSELFTEST_ROUNDS=0")
check("em", "run", [*EXTENSIONS, "xy"], f"OPTIONS={THOROUGH}", "CFLAGS=-O2 -Wall -Wextra -Werror")
check("em", "run-board", [*EXTENSIONS, "xy"], "OPTIONS=-DSELFTEST_TIMING=1 -DSELFTEST_ROUNDS=1")
check("em4_dmips", "run", ["xy"], "TESTS=xy", "OPTIONS=-DSELFTEST_TIMING=1")
check("rv64imac", "run", ["xmmul"], "OPTIONS=-DSELFTEST_TIMING=1")
check_compiler_abstains("riscv", "xcrf")
check_compiler_abstains("arc", "xcrf")
check_compiler_abstains("arc", "xy")
