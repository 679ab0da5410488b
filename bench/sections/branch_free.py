"""The kernels of programs/kernels on RISC-V, with the branch-free rule and without it."""

from pathlib import Path

from builds import BARE_E2, BARE_I5
from figures.results import Row
from measuring.kernel_inputs import WORKLOADS
from measuring.kernels import Kernel
from measuring.section import by_case

VARIANTS: list[list[str]] = [[], ["-mno-branch-free"]]


def measure(name: str, folder: Path) -> Row:
    """On each core, the two builds share one harness and the same libraries."""
    kernel = Kernel(name, folder)
    row: Row = {}
    for build in (BARE_I5, BARE_E2):
        harness = kernel.compile_harness(build.compiler, folder)
        for flags in VARIANTS:
            subject = " ".join([build.arch, *flags])
            place = folder / subject
            objects = kernel.compile([*build.compiler, "-O2", *flags], place,
                                     has_multiplier=build != BARE_E2)
            row[subject] = {"cycles": kernel.cycles(build.compiler, [harness, *objects], place)}
    return row


SECTION = by_case(measure, {kernel: kernel for kernel in WORKLOADS}, sample=["bignum_add", "json"])
