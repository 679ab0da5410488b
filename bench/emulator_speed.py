"""Times the emulator: its start, what the cycle model costs, and each way of observing a run.

The tools are those on PATH. A time is processor time, and the least of several runs.
"""

import argparse
import re
import resource
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from common import PROGRAMS, ROOT, Failure, Row, run, table, target_flags
from measuring.outside_code import COREMARK, FOLDER
from measuring.outside_runs import Workshop, find_file
from sections.gcc import tools_folder
# Importing the workloads has put scripts/ on the path.
from upstream.download import download_cache

Words = Sequence[str | Path]

X25519 = (PROGRAMS / "emulator_speed.c", "-lxise")
BOARD = ROOT / "examples/board"
STARTS = 50


class Core(NamedTuple):
    arch: str
    model: str
    # QEMU's -cpu, without the model.
    cpu: str

    def qemu(self, counts: bool) -> Words:
        """RISC-V has no model unless it is named, and ARC has one unless it is "none"."""
        name, off = ("arc", ",xise-core=none") if self.model == "em" else ("riscv32", "")
        return [Path(tools_folder(), f"libexec/xise/qemu-{name}"), "-cpu",
                self.cpu + (f",xise-core={self.model}" if counts else off)]


RV32E = "rv32,i=off,e=on,h=off"
I5, E2, EM = Core("rv32imc", "i5", "rv32"), Core("rv32emc", "e2", RV32E), Core("em", "em", "em")
MODEL_ROWS = [
    ("CoreMark", I5), ("CoreMark", E2), ("CoreMark", EM),
    ("FIR filter", Core("em9d", "em", "em,xy=on")),
    ("X25519", Core("rv32imc_xmword", "i5", "rv32,xmword=on")),
    ("X25519", Core("rv32imc_xcrf", "i5", "rv32,xcrf=on")),
    ("X25519", Core("rv32ec_xmmul", "e2", f"{RV32E},xmmul=on")),
]
# Each with whether it runs on the whole machine.
MODE_ROWS = [("rv32ec", False), ("rv32imc", False), ("rv32ec_xmmul", False), ("em", False),
             ("rv32imc", True), ("em", True)]
MODES = ["--stats", "--profile", "--check-ct"]


def seconds_of(command: Words) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode:
        raise Failure(f"{command[0]} ended with {done.returncode}: {done.stderr}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def least_seconds(commands: Sequence[Words], runs: int) -> list[float]:
    """The commands take turns, so that a change in the machine's load touches all alike."""
    return list(map(min, zip(*([*map(seconds_of, commands)] for _ in range(runs)))))


def count_instructions(program: Path, options: Words) -> int:
    done = subprocess.run(["xise-run", "--stats", *options, program], capture_output=True,
                          text=True)
    counted = re.search(r"(?m)^instructions: (\d+)$", done.stderr)
    if done.returncode or not counted:
        raise Failure(done.stderr)
    return int(counted[1])


def build(program: Path, arch: str, sources: Words, wanted: int, options: Words = ()) -> int:
    """Sets ROUNDS so that about `wanted` instructions run, and returns their number."""
    def count(rounds: int) -> int:
        run("xise-clang", *target_flags(arch), "-O2", f"-DROUNDS={rounds}", *sources, "-o", program)
        return count_instructions(program, options)

    return count(max(1, wanted // count(1)))


def coremark_sources(folder: Path) -> Words:
    source = Workshop(folder, download_cache() / "outside").source(COREMARK.pin)
    return ["-w", f"-I{FOLDER}", *(f"-I{source / path}" for path in COREMARK.include),
            *(find_file(source, name) for name in COREMARK.files),
            FOLDER / f"{COREMARK.caller}.c", FOLDER / "harness.c"]


def board_sources(arch: str) -> Words:
    scripts = ["board.ld", *(["arc.ld"] if arch == "em" else [])]
    return ["-nostartfiles", *(f"-T{BOARD / name}" for name in scripts),
            *(BOARD / name for name in ("start.S", "board.c", "uart.c", "hooks.c"))]


def start_table(program: Path, options: argparse.Namespace) -> str:
    rows: list[Row] = []
    for core in (I5, EM):
        run("xise-clang", *target_flags(core.arch), "-O2", "-xc", "-", "-o", program,
            stdin=b"int main(void) {}")
        times = least_seconds([["xise-run", program], ["xise-run", "--stats", program],
                               [*core.qemu(False), program]], STARTS)
        rows.append([f"`{core.arch}`", *(f"{seconds * 1e3:.0f}" for seconds in times)])
    return table(["Milliseconds for an empty program"],
                 ["`xise-run`", "With `--stats`", "QEMU alone"], rows)


def model_table(program: Path, options: argparse.Namespace) -> str:
    sources: dict[str, Words] = {"CoreMark": coremark_sources(program.parent), "X25519": X25519,
                                 "FIR filter": [PROGRAMS / "emulator_windows.c"]}
    rows: list[Row] = []
    for name, core in MODEL_ROWS:
        count = build(program, core.arch, sources[name], options.instructions)
        counted, plain = least_seconds([[*core.qemu(counts), program] for counts in (True, False)],
                                       options.runs)
        rows.append([name, f"`{core.arch}`, `{core.model}`", int(count / counted / 1e6),
                     int(count / plain / 1e6), f"{counted / plain:.2f}"])
    return table(["Millions of instructions a second", "Core"],
                 ["With the model", "Without", "Ratio of the times"], rows)


def modes_table(program: Path, options: argparse.Namespace) -> str:
    rows: list[Row] = []
    for arch, is_firmware in MODE_ROWS:
        machine = ["--machine"] * is_firmware
        count = build(program, arch, [*(board_sources(arch) if is_firmware else []), *X25519],
                      options.instructions, machine)
        times = least_seconds([["xise-run", *machine, mode, program] for mode in MODES],
                              options.runs)
        rows.append([", ".join(f"`{word}`" for word in (arch, *machine)),
                     *(int(count / seconds / 1e6) for seconds in times)])
    return table(["Millions of instructions a second"], [f"`{mode}`" for mode in MODES], rows)


TABLES = {"start": start_table, "model": model_table, "modes": modes_table}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"some of {', '.join(TABLES)}")
    parser.add_argument("--instructions", type=int, default=300_000_000, help="about so many a run")
    parser.add_argument("--runs", type=int, default=3, help="of each long program")
    options = parser.parse_args()
    if unknown := set(options.tables) - set(TABLES):
        parser.error(f"'{min(unknown)}' is not one of {', '.join(TABLES)}")
    if min(options.instructions, options.runs) < 1:
        parser.error("--instructions and --runs are at least 1")
    with tempfile.TemporaryDirectory() as folder:
        for name in options.tables or TABLES:
            print(TABLES[name](Path(folder, "app.elf"), options), end="\n\n", flush=True)


if __name__ == "__main__":
    try:
        main()
    except (Failure, OSError) as failure:
        sys.exit(f"error: {failure}")
