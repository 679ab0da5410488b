# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The course of a sweep, from its options to its exit status."""

import os
import signal

from ..ending import explain_end, status_of
from ..options import SEED_BITS
from ..outputs import STANDARD_OUTPUT, Output, say, write_each
from ..qemu.process import Outcome
from ..run import Run
from .axes import parse_axes
from .grid import points_of
from .parallel import Runner
from .results import Result, format_json, format_table

# How many of its last lines on standard error are shown for a run that fails.
ERROR_LINES = 10


def tell_failure(result: Result, outcome: Outcome, others: int) -> None:
    for line in result.stderr.decode(errors="replace").splitlines()[-ERROR_LINES:]:
        say(line)
    end = explain_end(result.point.run, outcome) or f"the program's exit status is {result.status}"
    say(f"xise-run: with {result.point}: {end}")
    if others:
        say(f"xise-run: {others} more run{'s' * (others > 1)} failed")


def sweep(run: Run, json: Output | None) -> int:
    """Returns the status of the first run that fails, or else 0."""
    if run.options.seed is None:
        # All points get the same entropy, so that only the model differs between them.
        run.options = run.options._replace(seed=int.from_bytes(os.urandom(SEED_BITS // 8)))
    axes = parse_axes(run)
    points = points_of(run, axes)
    runner = Runner(points)
    finished = sorted(runner, key=lambda one: one.position)
    results = [Result(points[position], status_of(points[position].run, outcome), outcome.report,
                      stdout, stderr) for position, outcome, stdout, stderr in finished]

    texts = [(json, format_json([axis.label for axis in axes], results))] if json else []
    if results and not (json and json.descriptor == STANDARD_OUTPUT):
        texts.append((Output("-"), format_table(run, results)))
    write_each(texts)

    failures = [(result, one.outcome) for result, one in zip(results, finished) if result.status]
    if failures:
        tell_failure(*failures[0], len(failures) - 1)
    if runner.interrupt:
        # The signal is blocked. It ends xise-run when main unblocks it.
        signal.raise_signal(runner.interrupt)
        say(f"xise-run: interrupted after {len(results)} of {len(points)} runs")
        return 128 + runner.interrupt
    return failures[0][0].status if failures else 0
