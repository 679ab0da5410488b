# RUN: %python %s %build
"""With -mno-branch-free and no xise tuning, we emit the stock compiler's code for a program without
builtins or vectors, whether the extensions are on or off."""

import itertools
import re
import sys

from harness.toolchain import ROOT, run

OURS = ["xise-clang", "-mno-branch-free"]

build = sys.argv[1]
builtins = f"{build}/src/llvm/compiler-rt/lib/builtins"
sources = [
    *(ROOT / name for name in ("runtime/arith-25519/portable.c", "runtime/curve-x25519/x25519.c",
                               "system/riscv/stdio/console.c", "examples/x25519.c")),
    ROOT / "test/clang/Inputs/constructs.c",
    *(f"{builtins}/{name}.c" for name in ("adddf3", "divdc3", "udivmoddi4")),
]
targets = [
    "--target=riscv32-unknown-elf -march=rv32ec -mabi=ilp32e",
    "--target=riscv32-unknown-elf -march=rv32imc -mabi=ilp32",
    "--target=riscv64-unknown-elf -march=rv64imac -mabi=lp64",
    "--target=riscv64-unknown-elf -march=rv64gcv_zbb -mabi=lp64d -mtune=sifive-7-series",
]
common = ["-S", "-o", "-", "-fno-ident", f"-I{ROOT}/runtime", f"-I{ROOT}/runtime/include",
          "-isystem", f"{build}/lib/xise/riscv/include", "-DXISE_BACKEND=XISE_PORTABLE",
          # The stock compiler accepts this attribute, but zeros no register.
          "-Dzero_call_used_regs(mode)="]

for source, target, level in itertools.product(sources, targets, ("-O0", "-O2", "-Oz")):
    ours, stock = (run(*compiler, *target.split(), level, *common, source)
                   for compiler in (OURS, ["clang-19"]))
    assert "\tret" in ours or "\ttail" in ours
    assert ours == stock, (source, target, level)

extended = "-march=rv32imc_xpresent_xmword_xcrf"
for source, level in itertools.product(sources, ("-O0", "-O3", "-Oz")):
    ours, stock = (re.sub(r"\t\.attribute.*", "", run(*compiler, level, *common, source))
                   for compiler in ([*OURS, extended], ["clang-19", *targets[1].split()]))
    assert ours == stock, (source, level)
