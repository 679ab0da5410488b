# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Starts QEMU on a program and waits for it."""

import ctypes
import fcntl
import os
import signal
import subprocess
from io import BufferedRandom
from typing import NamedTuple

from .errors import RunError
from .report import Report, parse_report

PR_SET_PDEATHSIG = 1
# Far from the descriptors that a program uses by number.
FIRST_DESCRIPTOR = 200
# The time that QEMU gets to write its report after a timeout.
GRACE_SECONDS = 2


class Outcome(NamedTuple):
    # QEMU's exit status, or minus the signal that killed it.
    status: int
    timed_out: bool
    report: Report | None


def memory_file(name: str, content: bytes = b"") -> BufferedRandom:
    """A file that no ending of xise-run can leave behind."""
    low = os.memfd_create(name)
    file = open(fcntl.fcntl(low, fcntl.F_DUPFD_CLOEXEC, FIRST_DESCRIPTOR), "r+b")
    os.close(low)
    file.write(content)
    file.seek(0)
    return file


def prepare_child(parent: int) -> None:
    """Ties QEMU's life to ours, and undoes what our own parent did to the signals that we use."""
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    if os.getppid() != parent:
        os._exit(1)
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    for number in (signal.SIGTERM, signal.SIGABRT):
        signal.signal(number, signal.SIG_DFL)


def wait(process: "subprocess.Popen[bytes]", timeout: float | None) -> bool:
    """Returns whether the time ran out."""
    try:
        process.wait(timeout)
        return False
    except subprocess.TimeoutExpired:
        process.terminate()
    try:
        process.wait(GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
    return True


def emulate(qemu: str, cpu: str, image: bytes, argv: list[str], timeout: float | None) -> Outcome:
    """The program sees the same file name, environment, stack and random bytes on every run."""
    parent = os.getpid()
    # With SIGCHLD ignored, as a parent may leave it, the kernel would drop QEMU's status.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    try:
        with memory_file("program", image) as program, memory_file("report") as report:
            process = subprocess.Popen(
                [qemu, "-cpu", cpu, "-s", "8M", "-seed", "1", "-0", argv[0],
                 "-xise-report", f"/proc/self/fd/{report.fileno()}",
                 f"/proc/self/fd/{program.fileno()}", *argv[1:]],
                env=dict[str, str](), pass_fds=(program.fileno(), report.fileno()),
                preexec_fn=lambda: prepare_child(parent))
            timed_out = wait(process, timeout)
            return Outcome(process.returncode, timed_out, parse_report(report.read()))
    except OSError as error:
        raise RunError(f"cannot start {qemu}: {error.strerror}") from error
