"""Tries the other libraries' variants, to choose those that measuring/contenders.py lists."""

import argparse
import sys
import tempfile
from pathlib import Path

from common import Failure, table
from measuring.contenders import CORES
from measuring.operations import CASES
from measuring.rival_builds import Trial, measure_rivals
from measuring.rivals import VARIANTS

LEVELS = ["O2", "O3", "Os"]


def main() -> None:
    cores = {core.arch: core for core in CORES}
    operations = [name for name in CASES if any(name in each.operations for each in VARIANTS)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("core", choices=cores)
    parser.add_argument("operations", nargs="+", choices=operations, metavar="OPERATION",
                        help=", ".join(operations))
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    options = parser.parse_args()
    trials = [Trial(cores[options.core], operation, variant, f"-{level}")
              for operation in CASES if operation in options.operations
              for variant in VARIANTS if operation in variant.operations
              for level in dict.fromkeys(options.levels)]
    with tempfile.TemporaryDirectory() as folder:
        results = measure_rivals(trials, Path(folder))
    trials.sort(key=lambda trial: (trial.operation, results[trial].cycles))
    print(table(["Operation", "Build"], ["Cycles", "Bytes", "Stack", "Heap"],
                ([trial.operation, trial.title, *results[trial]] for trial in trials)))


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(f"error: {failure}")
