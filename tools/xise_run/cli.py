# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs a program, and turns its end into messages, files and an exit status.

Starting takes most of a short run, so what few runs need is imported where it is used.
"""

import errno
import os

from .ending import EXIT_ERROR, EXIT_LEAK, explain_end, status_of
from .errors import RunError
from .installation import Installation
from .lean import TYPE_CHECKING, signal
from .options import parse_options
from .outputs import Output, check_outputs, say
from .qemu.interrupts import release_interrupts
from .qemu.process import Outcome, emulate, out_of_the_way
from .qemu.settings import settings_for, trace_heading
from .run import Run

if TYPE_CHECKING:
    from .results.verdict import Verdict


def start(run: Run, trace: Output | None) -> Outcome:
    """Runs the program to its end."""
    trace_descriptor = out_of_the_way(trace.descriptor) if trace else None
    settings = list(settings_for(run, trace_descriptor))
    server = None
    if run.options.gdb is not None:
        from .qemu.debugger import listen
        listening, address = listen(run.options.gdb)
        server = out_of_the_way(listening)
        os.close(listening)
        say(f"xise-run: waiting for GDB: target remote {address}")
    if run.model:
        say(f"xise-run: the cycles are those of {run.core_text}")
    if trace:
        trace.write(trace_heading(run))
    return emulate(run, settings, trace_descriptor, server)


def tell_end(run: Run, outcome: Outcome) -> int:
    """Explains a fault, a timeout or an interrupt, if any, and returns the exit status."""
    if outcome.interrupt:
        # The signal is blocked. It ends xise-run when main unblocks it, after the reports.
        signal.raise_signal(outcome.interrupt)
    status = status_of(run, outcome)
    if message := explain_end(run, outcome):
        say(f"xise-run: {message}")
    return status


def tell_verdict(run: Run, verdict: "Verdict") -> None:
    from .results.leaks import format_place
    for place in verdict.places:
        say(f"xise-run: {format_place(run, place)}")
    say(f"xise-run: {verdict.summary}")


def execute(run: Run, files: list[Output]) -> int:
    """Adds each file that it opens to `files`."""
    def output(path: str | None) -> Output:
        files.append(Output(path))
        return files[-1]

    options = run.options
    annotated = run.functions.named("--annotate", options.annotate) if options.annotate else []
    check_outputs(options)
    callgrind, flame_graph, json = (output(path) if path else None for path in
                                    (options.callgrind, options.flame_graph, options.json))
    trace = output(options.trace_file) if options.traces else None
    if options.sweep:
        from .sweep.course import sweep
        return sweep(run, json)

    outcome = start(run, trace)
    status, report = tell_end(run, outcome), outcome.report
    if report is None:
        return status
    verdict = None
    if report.check:
        from .results.verdict import judge
        verdict = judge(run, report, report.check)
        tell_verdict(run, verdict)
        if run.has_finished(report):
            status = {"leak": EXIT_LEAK, "error": EXIT_ERROR}.get(verdict.outcome, status)
    if options.stats:
        from .results.stats import format_stats
        say(format_stats(run, report))
    if report.samples:
        from .results.profile_outputs import ProfileOutputs
        ProfileOutputs(annotated, callgrind, flame_graph, json).write(run, report, report.samples,
                                                                      verdict, status)
    if trace and report.trace_error not in (0, errno.EPIPE):
        raise trace.error(report.trace_error)
    return status


def main(installation: Installation, arguments: list[str]) -> int:
    # Ctrl-C ends xise-run without a traceback.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    files: list[Output] = []
    try:
        return execute(Run(installation, parse_options(arguments, installation.version)), files)
    except RunError as error:
        say(f"xise-run: error: {error}")
        return EXIT_ERROR
    finally:
        for file in files:
            file.remove_if_unused()
        release_interrupts()
