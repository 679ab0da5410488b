"""Interrupt latency during whole and partial MMUL products, on the whole machine."""

import re
from pathlib import Path

from builds import MMUL, Build
from common import ROOT, run, target_flags
from figures.results import Row
from measuring.section import by_build


def measure(build: Build, folder: Path) -> Row:
    program = folder / "latency.elf"
    scripts = ["-Tboard.ld", *["-Tarc.ld"] * (build.model == "em")]
    run("xise-clang", *target_flags(build.arch), "-O2", "-nostartfiles", *scripts,
        "start.S", "board.c", "uart.c", "hooks.c", "../machine/latency.c", "-o", program,
        cwd=ROOT / "examples/board")
    output = run("xise-run", "--machine", program)
    return {mode: {"cycles": int(cycles)}
            for mode, cycles in re.findall(r"(\w+): +worst latency +(\d+)", output)}


SECTION = by_build(measure, [MMUL, Build("em+xmmul")], sample=[MMUL])
