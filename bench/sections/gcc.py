"""The kernels of programs/kernels on ARC, compiled by xise-clang and by GCC."""

import re
import shlex
import shutil
from pathlib import Path
from typing import NamedTuple

from common import Failure, run, target_flags
from figures.results import Row
from measuring.kernel_inputs import WORKLOADS
from measuring.kernels import Kernel
from measuring.section import by_case

OUR_FLAGS = [*target_flags("em"), "-munaligned-access"]
GCC_CORE = "-mcpu=em4_dmips -mindexed-loads -munaligned-access"
GCC_FLAGS = {"-O2": GCC_CORE, "-Os": f"{GCC_CORE} -mcode-density-frame -mbranch-index"}


class Compiled(NamedTuple):
    """What one compiler made of a kernel at one level."""
    cycles: int
    objects: list[Path]


def tools_folder() -> Path:
    """Where the xise-clang on PATH is built or installed."""
    clang = shutil.which("xise-clang")
    if not clang:
        raise Failure("xise-clang is not on PATH")
    return Path(clang).parents[1]


def gcc() -> list[str]:
    """ARC's GCC, with the C environment of the xise-clang on PATH."""
    return ["arc-linux-gnu-gcc", f"-B{tools_folder()}/lib/xise/arc", "-specs=xise.specs"]


def code_and_constants(objects: list[Path]) -> int:
    sections = run("arc-linux-gnu-size", "-A", *objects)
    return sum(map(int, re.findall(r"(?m)^\.(?:text|rodata)\S* +(\d+)", sections)))


def library_calls(objects: list[Path]) -> set[str]:
    symbols = re.findall(r"(?m) (\w) (\S+)$", run("arc-linux-gnu-nm", "-g", *objects))
    return {name for _, name in symbols} - {name for kind, name in symbols if kind != "U"}


def measure(kernel: str, folder: Path, gcc_flags: dict[str, str] = GCC_FLAGS,
            assembly: bool = False) -> Row:
    """Every build shares one harness and one library, and must give the host's result."""
    program = Kernel(kernel, folder)
    harness = program.compile_harness(gcc(), folder)

    def compile_and_run(name: str, level: str) -> Compiled:
        compiler = (["xise-clang", *OUR_FLAGS] if name == "xise"
                    else [*gcc(), *shlex.split(gcc_flags[level])])
        place = folder / f"{name}{level}"
        objects = program.compile([*compiler, level], place, assembly)
        return Compiled(program.cycles(gcc(), [harness, *objects], place), objects)

    row: Row = {}
    for name in ("xise", "gcc"):
        row[f"{name} -O2"] = {"cycles": compile_and_run(name, "-O2").cycles}
        small = compile_and_run(name, "-Os").objects
        row[f"{name} -Os"] = {"code_bytes": code_and_constants(small),
                              "calls": " ".join(sorted(library_calls(small)))}
    return row


def method() -> Row:
    return {"xise": {"flags": " ".join(OUR_FLAGS)},
            "gcc": {"version": run(*gcc(), "-dumpfullversion").strip()},
            **{f"gcc {level}": {"flags": flags} for level, flags in GCC_FLAGS.items()}}


SECTION = by_case(measure, {kernel: kernel for kernel in WORKLOADS},
                  sample=["sha256", "fir", "json"], method=method)
