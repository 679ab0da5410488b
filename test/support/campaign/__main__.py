"""Runs random programs on fresh seeds, and keeps a reduced case of each that fails.

The same command goes on after an interruption.
"""

import argparse
import fcntl
import os
import shlex
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.toolchain import ROOT

from . import failure
from .case import PASSED, SKIPPED
from .kinds import KINDS
from .log import Log

# Some of Csmith's programs never end.
HOST_SECONDS, TARGET_SECONDS = 1, 600
JOBS = len(os.sched_getaffinity(0))


def at_least(lowest):
    def number(text):
        if not text.isdecimal() or int(text) < lowest:
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {lowest} up")
        return int(text)
    return number


def parse_options():
    parser = argparse.ArgumentParser(prog="./x campaign", description=__doc__)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"of {', '.join(KINDS)} (all)")
    parser.add_argument("--programs", type=at_least(1), default=1000, help="of each kind (1000)")
    parser.add_argument("--first", type=at_least(0), help="the first seed (a random one)")
    parser.add_argument("--folder", type=Path, default=ROOT / "build/campaign",
                        help="for the log and the failures (build/campaign)")
    parser.add_argument("--flags", type=shlex.split, default=[],
                        help="more flags for the compiler under test, as in --flags=-g")
    parser.add_argument("--no-reduce", action="store_true", help="leave that to a later run")
    options = parser.parse_intermixed_args()
    for kind in options.kinds:
        if kind not in KINDS:
            parser.error(f"'{kind}' is not a kind of program; those are {', '.join(KINDS)}")
    options.kinds, options.folder = dict.fromkeys(options.kinds or KINDS), options.folder.resolve()
    return options


def run_one(name, seed, options):
    kind = KINDS[name]
    with tempfile.TemporaryDirectory() as work:
        files, verdicts = kind.check(
            seed, Path(work), [[*compiler, *options.flags] for compiler in kind.compilers(seed)],
            HOST_SECONDS, TARGET_SECONDS)
        for compiler, verdict in verdicts:
            if verdict.outcome != PASSED:
                failure.keep(options.folder / f"{name}-{seed}", Path(work), files, kind.reference,
                             compiler, verdict, kind.run_flags)
                print(f"{name} {seed}: {verdict.outcome}: {verdict.detail}", flush=True)
                return verdict.outcome
    return PASSED if verdicts else SKIPPED


def run_seeds(name, seeds, log, options):
    missing = [seed for seed in seeds if (name, seed) not in log.outcomes]
    pool = ThreadPoolExecutor(JOBS)
    try:
        for seed, outcome in zip(missing, pool.map(lambda s: run_one(name, s, options), missing)):
            log.add(name, seed, outcome)
            if (seed - log.first) % 100 == 99:
                print(f"{name}: {seed - log.first + 1} seeds done", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)


def run_kind(name, log, options):
    """Returns the outcome of each seed. One that is skipped does not count as a program."""
    seeds, due = range(log.first, log.first), options.programs
    while due:
        seeds = range(log.first, seeds.stop + due)
        run_seeds(name, seeds, log, options)
        due = options.programs - sum(log.outcomes[name, seed] != SKIPPED for seed in seeds)
    return {seed: log.outcomes[name, seed] for seed in seeds}


def main():
    options = parse_options()
    options.folder.mkdir(parents=True, exist_ok=True)
    try:
        fcntl.flock(os.open(options.folder, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        sys.exit(f"error: another campaign is running in {options.folder}")
    log, failures = Log(options.folder / "log", options.first), []
    for name in options.kinds:
        outcomes = run_kind(name, log, options)
        counts = sorted(Counter(outcomes.values()).items())
        print(f"{name}, seeds {min(outcomes)} to {max(outcomes)}:",
              ", ".join(f"{count} {outcome}" for outcome, count in counts), flush=True)
        failures += [options.folder / f"{name}-{seed}" for seed, outcome in outcomes.items()
                     if outcome not in (PASSED, SKIPPED)]
    for folder in failures:
        print(f"{folder}:", "kept" if options.no_reduce else failure.reduce(folder, JOBS),
              flush=True)
    return bool(failures)


try:
    sys.exit(main())
except KeyboardInterrupt:
    sys.exit("interrupted; the same command goes on from here")
except OSError as error:
    sys.exit(f"error: {error.filename}: {error.strerror}")
