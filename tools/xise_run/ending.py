# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""How a run has ended: its exit status, and a message unless the program ended itself."""

import errno
import os

from .errors import RunError
from .lean import signal
from .machine.firmware import check_fault
from .program.symbols import Symbols
from .qemu.process import Outcome
from .qemu.report import Report
from .run import Run

EXIT_LEAK = 123
EXIT_TIMEOUT = 124
EXIT_ERROR = 125


def status_of(run: Run, outcome: Outcome) -> int:
    if outcome.interrupt:
        return 128 + outcome.interrupt
    if outcome.timed_out:
        return EXIT_TIMEOUT
    if outcome.status < 0:
        return 128 - outcome.status
    report = outcome.report
    if report and gdb_ended(run, report):
        return 128 + signal.SIGKILL
    if report is None or run.options.machine and not report.machine:
        raise RunError(f"the emulator could not run {run.program.path} to its end "
                       f"(status {outcome.status})")
    if report.machine and report.machine.output_error not in (0, errno.EPIPE):
        raise RunError("cannot write the UART's output to standard output: "
                       + os.strerror(report.machine.output_error))
    if report.stop and not report.machine:
        check_fault(run, report.stop)
    return outcome.status


def gdb_ended(run: Run, report: Report) -> bool:
    return run.options.gdb is not None and not (report.stop or report.machine or report.has_exited)


def progress(run: Run, report: Report | None, lead: str) -> str:
    """How far a program that was stopped has come, if that is known."""
    if not (report and report.stop and report.instructions):
        return ""
    from .faults.explain import location
    symbols = Symbols(run.program)
    text = f" {lead} {report.cycles} cycles, {location(symbols, report.stop.instruction.address)}"
    if report.machine and report.machine.last_fault_count > 1:
        text += (f"\n  trap: the instruction {location(symbols, report.machine.last_fault_pc)} has "
                 f"faulted {report.machine.last_fault_count} times; does its handler return "
                 "without removing the cause?")
    return text


def explain_end(run: Run, outcome: Outcome) -> str | None:
    """The message for a fault, a timeout or an interrupt, if any."""
    report, status = outcome.report, outcome.status
    if outcome.interrupt:
        return f"interrupted{progress(run, report, 'after')}"
    if outcome.timed_out:
        return f"timed out after {run.options.timeout:g} s{progress(run, report, 'and')}"
    if status < 0:
        return f"the emulator was killed by signal {-status} ({signal.strsignal(-status)})"
    if report and gdb_ended(run, report):
        return "GDB ended the program"
    # SIGPIPE only means that a reader such as head has closed the pipe, so it gets no message.
    if report and report.stop and report.stop.signal != signal.SIGPIPE:
        from .faults.explain import explain
        return explain(run, report.stop)
    if report and report.machine and not report.has_exited:
        from .machine.traps import explain_machine_end
        return explain_machine_end(run, report.machine, status)
    return None
