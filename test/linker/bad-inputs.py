# RUN: rm -rf %t && mkdir %t && cd %t && %python %s
"""A foreign or cut object or archive gets one line that names it."""

import subprocess
from pathlib import Path

from harness.tiers import tier
from harness.toolchain import run

SOURCE = "int f(void) { return 1; }"
TARGETS = {"arcelf": ("ARC", "-mcpu=em"), "elf32lriscv": ("32-bit RISC-V", "-march=rv32ec")}


def complaint(*arguments):
    done = subprocess.run(["xise-ld", *arguments], capture_output=True, text=True)
    lines = done.stderr.splitlines()
    assert done.returncode == 1 and len(lines) == 1, (arguments, done.returncode, done.stderr)
    return lines[0].removeprefix("xise-ld: error: ")


def check_foreign():
    makers = {
        "ARC": ["xise-clang", "-mcpu=em"],
        "32-bit RISC-V": ["xise-clang", "-march=rv32ec"],
        "64-bit RISC-V": ["xise-clang", "-march=rv64i"],
        "ARCompact (ARC 600 or 700)": ["arc-linux-gnu-gcc", "-mcpu=arc700"],
        "big-endian ARC": ["arc-linux-gnu-gcc", "-mcpu=em", "-mbig-endian"],
        "x86_64": ["clang-19", "--target=x86_64-linux-gnu"],
    }
    for machine, compiler in makers.items():
        run(*compiler, "-c", "-xc", "-", "-o", "f.o", stdin=SOURCE)
        Path("lib.a").unlink(missing_ok=True)
        run("xise-ar", "qc", "lib.a", "f.o", "f.o")
        for emulation, (wanted, _) in TARGETS.items():
            for file, name in ("f.o", "f.o"), ("lib.a", "lib.a(f.o)"):
                assert machine == wanted or complaint("-m", emulation, file) == (
                    f"'{name}' is an object for {machine}, but this link is for {wanted}")
        if "ARC" in machine and machine != "ARC":
            assert complaint("f.o").endswith(f"{machine}, but this link is for ARC")


def check_cut(emulation, flag):
    for options in [], ["-flto"]:
        run("xise-clang", flag, *options, "-c", "-xc", "-", "-o", "f.o", stdin=SOURCE)
        Path("lib.a").unlink(missing_ok=True)
        run("xise-ar", "qc", "lib.a", "f.o")
        for file in "f.o", "lib.a":
            whole = Path(file).read_bytes()
            name = "cut" + Path(file).suffix
            for size in [1, 4, 7, 17, 40, *range(9, len(whole) - 4, tier(251, 3))]:
                Path(name).write_bytes(whole[:size])
                # An archive that ends after a member is a smaller one, which lacks the symbol.
                message = complaint("-m", emulation, "--require-defined=f", "-e", "f", name)
                assert name in message or file == "lib.a" and "'f'" in message, (size, message)


check_foreign()
for emulation, (_, flag) in TARGETS.items():
    check_cut(emulation, flag)
