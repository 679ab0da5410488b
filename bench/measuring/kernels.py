"""Builds the kernels of programs/kernels, and times them. Each must give the host's result."""

from collections.abc import Sequence
from pathlib import Path

from common import PROGRAMS, Failure, run
from measuring import libxise
from measuring.kernel_inputs import kernel_input

HARNESS = PROGRAMS / "kernels/harness.c"
# X25519 has other source for a core with the accumulator, which GCC would not compile.
C_FLAGS = ["-std=c11", "-Wall", "-Werror", "-U__ARC_MPY_MACD__", *libxise.SOURCE_FLAGS]


def sources(kernel: str, has_multiplier: bool = True) -> list[Path]:
    if kernel == "x25519":
        return libxise.X25519_SOURCES + ([] if has_multiplier else libxise.X25519_SOFT_SOURCES)
    return [PROGRAMS / f"kernels/{kernel}.c"]


def object_name(source: Path) -> str:
    """libxise's files get their folder as a prefix, since two of them may have the same name."""
    prefix = "" if source.parent == HARNESS.parent else f"{source.parent.name}-"
    return f"{prefix}{source.stem}.o"


def build_for_host(kernel: str, program: Path, *flags: str) -> None:
    # Without optimisation, X25519 refers to code that it never calls.
    run("gcc", "-O1", *C_FLAGS, *flags, f"-DKERNEL={kernel}", HARNESS, *sources(kernel),
        "-o", program)


class Kernel:
    """One kernel, with its input and the result that a build for the host gives."""

    def __init__(self, name: str, folder: Path):
        self.name = name
        self.input = kernel_input(name)
        host = folder / f"{name}.host"
        build_for_host(name, host)
        self.expected, _ = run(host, stdin=self.input).split()

    def compile_harness(self, compiler: Sequence[str], folder: Path) -> Path:
        harness = folder / f"{self.name}-harness.o"
        # It defines a function for each kernel, and calls only one.
        run(*compiler, *C_FLAGS, "-Wno-unused-function", "-O2", f"-DKERNEL={self.name}", "-c",
            HARNESS, "-o", harness)
        return harness

    def compile(self, compiler: Sequence[str], folder: Path, assembly: bool = False,
                has_multiplier: bool = True) -> list[Path]:
        """Returns the kernel's objects. With `assembly`, the .s files are left beside them."""
        folder.mkdir(exist_ok=True)
        objects = {source: folder / object_name(source)
                   for source in sources(self.name, has_multiplier)}
        for source, output in objects.items():
            run(*compiler, *C_FLAGS, "-c", source, "-o", output)
            if assembly:
                run(*compiler, *C_FLAGS, "-S", source, "-o", output.with_suffix(".s"))
        return list(objects.values())

    def cycles(self, linker: Sequence[str], objects: Sequence[Path], folder: Path) -> int:
        """Links the objects, with the harness among them, and runs them on their default core."""
        program = folder / f"{self.name}.elf"
        run(*linker, *objects, "-o", program)
        result, cycles = run("xise-run", "--timeout", "60", program, stdin=self.input).split()
        if result != self.expected:
            raise Failure(f"{self.name}, built as {folder.name}, does not give the host's result")
        return int(cycles)
