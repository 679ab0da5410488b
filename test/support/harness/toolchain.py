"""Builds and runs target programs for the tests that are written in Python."""

import subprocess
from pathlib import Path

from harness.compile_cache import compile_to

ROOT = Path(__file__).resolve().parents[3]
EXTENSIONS = ("xmmul", "xpresent", "xmword", "xcrf")
RV32_EXTENSIONS = (*EXTENSIONS, "xmalu")
# The compiler's checks of its own code.
VERIFY = ["-mllvm", "-verify-machineinstrs"]
HOST_GCC = ["gcc", "-std=c11", f"-I{ROOT}/intrinsics/include", f"-I{ROOT}/runtime/include"]


def core(base, *extensions):
    """The flags for a RISC-V base such as rv32ec, or an ARC core, with these extensions."""
    if base.startswith("em"):
        return ["--target=arc-unknown-elf", "-mcpu=" + "+".join([base, *extensions])]
    return ["-march=" + "_".join([base, *extensions])]


def run(*command, stdin=""):
    """Returns a command's output, and fails the test if the command does."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    result = subprocess.run(command, input=data, capture_output=True)
    assert result.returncode == 0, (
        f"{' '.join(map(str, command))} ended with {result.returncode}:\n"
        f"{result.stdout[-2000:].decode(errors='replace')}{result.stderr.decode()}")
    return result.stdout.decode()


def build(output, *arguments):
    """Compiles for the target that the flags name, and returns the command that runs it."""
    compile_to(output, "xise-clang", "-Wall", "-Werror", "-Wl,--fatal-warnings", *arguments)
    return ["xise-run", output]


def build_for_host(output, *arguments):
    """Compiles with the host's GCC, so with the twins, and returns the command that runs it."""
    compile_to(output, *HOST_GCC, "-Wall", "-Werror", *arguments)
    return [Path(output).resolve()]
