"""Measures some of the outside code beside GCC, for work on the compiler.

It records nothing. The tools are those on PATH. A ratio above 1 is a loss.
"""

import argparse
import shlex
import shutil
import sys
import tempfile
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from common import Failure, Row, table
from figures.outside import COMPARISONS, mean, program_means
from figures.results import Rows
from measuring.outside_code import TUNED, WORKLOADS
from measuring.outside_runs import Workshop
# Importing the workloads has put scripts/ on the path.
from upstream.download import download_cache

# What --on can name, with the comparison that it stands for.
CHOICES = {"em": "arc_cycles", "rv32imc": "riscv_cycles", "em9d": "xy", "pinned": "xy_pinned",
           "em-Os": "arc_bytes", "rv32imc-Os": "riscv_bytes"}


def report(rows: Rows, chosen: Sequence[str]) -> str:
    headings: list[str] = []
    lines: dict[str, list[str | int]] = {name: [] for name in rows}
    means: dict[str, dict[str, float]] = {}
    for choice in chosen:
        comparison = COMPARISONS[CHOICES[choice]]
        ratios = comparison.ratios(rows)
        headings += [choice, "GCC" if comparison.is_with_gcc else "em", "Ratio"]
        for name, line in lines.items():
            line += [*(rows[name][subject][comparison.quantity] for subject in comparison[:2]),
                     f"{ratios[name]:.3f}"] if name in ratios else [""] * 3
        if ratios:
            for name, value in {**program_means(ratios), "the programs": mean(ratios)}.items():
                means.setdefault(name, {})[choice] = value
    body: list[Row] = [[name, *line] for name, line in lines.items()]
    for name, values in means.items():
        body.append([f"Mean of {name}", *(cell for choice in chosen for cell in (
            "", "", f"{values[choice]:.3f}" if choice in values else ""))])
    return table(["Row"], headings, body)


def matching(pattern: str, names: Sequence[str]) -> list[str]:
    return [name for name in names
            if any(fnmatchcase(part, pattern) for part in (name, *name.split("/")))]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"rows: {' '.join(TUNED)}")
    parser.add_argument("rows", nargs="*", metavar="ROW", default=["*"],
                        help="a row, or its part before or after the slash, with * for any text")
    parser.add_argument("--on", metavar="LIST", type=lambda text: text.split(","),
                        default=list(CHOICES), help=f"some of {','.join(CHOICES)}")
    parser.add_argument("--flags", default="", help="more flags for xise-clang, as --flags='-g'")
    parser.add_argument("--keep", type=Path, metavar="FOLDER",
                        help="leave the programs, their input and their assembly there")
    parser.add_argument("--kept-aside", action="store_true",
                        help="allow the rows that nobody should tune to")
    options = parser.parse_args()
    for choice in options.on:
        if choice not in CHOICES:
            parser.error(f"'{choice}' is not one of {', '.join(CHOICES)}")
    names = list(WORKLOADS if options.kept_aside else TUNED)
    for pattern in options.rows:
        if not matching(pattern, names):
            parser.error(f"'{pattern}' is kept aside, and needs --kept-aside"
                         if matching(pattern, list(WORKLOADS)) else
                         f"no row matches '{pattern}'. --help lists them")
    options.rows = list(dict.fromkeys(
        name for pattern in options.rows for name in matching(pattern, names)))
    return options


def main() -> None:
    options = parse_arguments()
    compared = [COMPARISONS[CHOICES[choice]] for choice in options.on]
    subjects = dict.fromkeys(subject for comparison in compared for subject in comparison[:2]
                             if not subject.startswith("gcc"))
    with tempfile.TemporaryDirectory() as folder:
        workshop = Workshop(Path(folder), download_cache() / "outside", bool(options.keep))
        try:
            rows = workshop.measure(options.rows, list(subjects), shlex.split(options.flags))
        finally:
            # A program that gives a wrong result is the one most worth keeping.
            if options.keep and workshop.programs.exists():
                shutil.copytree(workshop.programs, options.keep, dirs_exist_ok=True)
    print(report(rows, options.on))


if __name__ == "__main__":
    try:
        main()
    except (Failure, OSError) as failure:
        sys.exit(f"error: {failure}")
