"""Builds ARC programs with GNU's tools, and runs them."""

import re
import shutil
import subprocess
from pathlib import Path

from harness.toolchain import ROOT, VERIFY, core, run

SYSROOT = Path(shutil.which("xise-run") or "xise-run").resolve().parents[1] / "lib/xise/arc"
GCC = ["arc-linux-gnu-gcc", f"-B{SYSROOT}", "-specs=xise.specs"]
# With this flag, GCC runs our assembler.
OUR_ASSEMBLER = f"-B{ROOT}/test/support/our-assembler"
# The host's GCC with ARC's types. Debian keeps the kernel's asm/ for -m32 in the package
# gcc-multilib, which ARC's GCC excludes.
REFERENCE = ["gcc", "-m32", "-funsigned-char", "-idirafter", "/usr/include/x86_64-linux-gnu"]
CLANG = ["xise-clang", *core("em"), "-Wno-unused-command-line-argument", *VERIFY]
# Finds an instruction that needs the accumulator.
ACCUMULATOR = re.compile(r"^(mac|mpyd)|\b(r58|r59|accl|acch)\b")


def build_with_gcc(output, *arguments):
    """Compiles C for ARC, and returns the command that runs it."""
    run(*GCC, "-Wall", "-Werror", "-Wl,--fatal-warnings", *arguments, "-o", output)
    return ["xise-run", output]


def assemble(output, text, *flags):
    """Builds a program that has a _start of its own."""
    source = Path(f"{output}.s")
    source.write_text(text)
    run(*GCC, "-nostdlib", *flags, source, "-o", output)


def instructions(*files):
    """The text of each distinct instruction in them, as GNU's disassembler has it."""
    listing = run("arc-linux-gnu-objdump", "-d", "--no-show-raw-insn", *files)
    return set(re.findall(r"(?m)^ *[\da-f]+:\t([^;\n]+)", listing))


def execute(*arguments):
    """The exit status, the output and the messages of xise-run."""
    result = subprocess.run(["xise-run", "--timeout", "120", *arguments], capture_output=True,
                            stdin=subprocess.DEVNULL)
    return result.returncode, result.stdout, result.stderr.decode()
