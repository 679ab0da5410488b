"""Times xise-run on X25519, in guest instructions a second of real time."""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import PROGRAMS, ROOT, Failure, Row, run, table, target_flags

# Each with whether it runs on the whole machine.
TARGETS = [("rv32ec", False), ("rv32imc", False), ("rv32ec_xmmul", False), ("em", False),
           ("rv32imc", True), ("em", True)]
MODES = ["--stats", "--profile", "--check-ct"]
BOARD = ROOT / "examples/board"


def build(program: Path, arch: str, is_firmware: bool, rounds: int) -> None:
    scripts = ["board.ld", *(["arc.ld"] if arch == "em" else [])]
    board = ["-nostartfiles", *(f"-T{BOARD / name}" for name in scripts),
             *(str(BOARD / name) for name in ("start.S", "board.c", "uart.c", "hooks.c"))]
    run("xise-clang", *target_flags(arch), *(board if is_firmware else []), "-O2",
        f"-DROUNDS={rounds}", PROGRAMS / "emulator_speed.c", "-lxise", "-o", program)


def measure(program: Path, *options: str) -> tuple[int, float]:
    """The instructions, and the seconds with the start of xise-run."""
    start = time.perf_counter()
    done = subprocess.run(["xise-run", "--stats", *options, program], capture_output=True,
                          text=True)
    seconds = time.perf_counter() - start
    counted = re.search(r"(?m)^instructions: (\d+)$", done.stderr)
    if done.returncode or not counted:
        raise Failure(done.stderr)
    return int(counted[1]), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--instructions", type=int, default=300_000_000, help="about so many a run")
    instructions = parser.parse_args().instructions
    rows: list[Row] = []
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "app.elf")
        for arch, is_firmware in TARGETS:
            options = ["--machine"] * is_firmware
            build(program, arch, is_firmware, 1)
            build(program, arch, is_firmware, max(1, instructions // measure(program, *options)[0]))
            runs = [measure(program, *options, mode) for mode in MODES]
            rows.append([", ".join(f"`{word}`" for word in (arch, *options)),
                         *(int(count / seconds / 1e6) for count, seconds in runs)])
    print(table(["Millions of instructions a second"], [f"`{mode}`" for mode in MODES], rows))


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(f"error: {failure}")
