"""Times the way from an edited definition of an instruction to its new cycles.

For each program of examples/instructions, it changes the cycles that the definitions declare, and
then compiles, links and runs it with the tools on PATH. It fails if that takes over two seconds.
"""

import argparse
import re
import shutil
import statistics
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from builds import BARE_EM, BARE_I5, Build
from common import Failure, Row, table
from measuring.instruction_examples import EXAMPLES, SOURCES, Example

BUILDS = [BARE_I5, BARE_EM]
MOST_SECONDS = 2


def add_cycles(header: Path, count: int) -> None:
    def edited(found: re.Match[str]) -> str:
        return f"XISE_INSTRUCTION({found[1]}, {int(found[2]) + count}, {int(found[3]) + count})"

    header.write_text(re.sub(r"XISE_INSTRUCTION\((\d+), (\d+), (\d+)\)", edited,
                             header.read_text()))


def seconds_of(example: Example, base: Build, edits: int) -> float:
    """The median of the edits, in real time."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(shutil.copytree(SOURCES, name, dirs_exist_ok=True))
        cycles, seconds = example.cycles(base, ["xuser"], folder, folder), []
        for count in islice(cycle([1, -1]), edits):
            add_cycles(folder / example.header, count)
            start = time.perf_counter()
            before, cycles = cycles, example.cycles(base, ["xuser"], folder, folder)
            seconds.append(time.perf_counter() - start)
            if (cycles - before) * count <= 0:
                raise Failure(f"{example.name}.c took {before} cycles, and {cycles} after an edit")
    return statistics.median(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edits", type=int, default=5, help="how many to time for each program")
    edits = parser.parse_args().edits
    if edits < 1:
        parser.error("it takes one edit at least")

    times = {example.name: [seconds_of(example, base, edits) for base in BUILDS]
             for example in EXAMPLES}
    rows: list[Row] = [[f"`{name}.c`", *(f"{each:.2f}" for each in seconds)]
                       for name, seconds in times.items()]
    print(table(["Seconds from an edit to new cycles"], [f"`{base}`" for base in BUILDS], rows))
    if slow := [f"{name}.c" for name, seconds in times.items() if max(seconds) > MOST_SECONDS]:
        raise Failure(f"the target of {MOST_SECONDS} seconds is missed by {', '.join(slow)}")


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(f"error: {failure}")
