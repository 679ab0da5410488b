"""Times the emulator on the bodies of users' instructions, and on their twins."""

import argparse
import resource
import sys
import tempfile
from pathlib import Path

from common import PROGRAMS, ROOT, Failure, Row, run, table

# The argument of speed.c, the body, and how many millions of uses a run makes.
BODIES = [("sum", "SHA-256's three rotations", 40.0), ("bytes", "Four byte-field products", 10.0),
          ("table", "Four table look-ups", 20.0), ("memory", "A load and a store", 5.0),
          ("field", "A product modulo 2^255 - 19", 1.0)]
# Of so many runs, the fastest counts.
RUNS = 3


def seconds(program: Path, body: str, uses: int) -> float:
    def so_far() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = so_far()
    run("xise-run", program, body, str(uses))
    return so_far() - start


def nanoseconds(program: Path, body: str, uses: int) -> int:
    """The processor time of one iteration, without the start of xise-run."""
    full, empty = (min(seconds(program, body, count) for _ in range(RUNS)) for count in (uses, 1))
    return round((full - empty) / uses * 1e9)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        programs = [Path(folder, arch) for arch in ("rv32imc_xcrf_xuser", "rv32imc_xcrf")]
        for program in programs:
            run("xise-clang", f"-march={program.name}", "-O2", f"-I{ROOT}/examples/instructions",
                PROGRAMS / "instructions/speed.c", "-o", program)
        rows: list[Row] = [
            [title, *(nanoseconds(program, body, int(millions * 1e6)) for program in programs)]
            for body, title, millions in BODIES]
    print(table(["Nanoseconds for one use in a loop"], ["Instruction", "Twin"], rows))


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(f"error: {failure}")
