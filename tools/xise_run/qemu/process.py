# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Starts QEMU on a program and waits for it."""

import ctypes
import fcntl
import math
import os
import signal
import subprocess
import time
from io import BufferedRandom
from typing import NamedTuple

from ..errors import RunError
from ..run import Run
from .interrupts import hold_interrupts, release_interrupts
from .report import Report, parse_report

PR_SET_PDEATHSIG = 1
# Far from the descriptors that a program uses by number.
FIRST_DESCRIPTOR = 200
# The time that QEMU gets to write its report after a timeout or an interrupt.
GRACE_SECONDS = 2
# In seconds. sigtimedwait rejects an infinite or very long timeout.
LONGEST_WAIT = 3600


class Outcome(NamedTuple):
    # QEMU's exit status, or minus the signal that killed it.
    status: int
    timed_out: bool
    # The signal that told xise-run to stop, if any.
    interrupt: int | None
    report: Report | None


def out_of_the_way(descriptor: int) -> int:
    """Duplicates the descriptor to a number that the guest program is unlikely to use."""
    return fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, FIRST_DESCRIPTOR)


def path_of(file: BufferedRandom) -> str:
    path = f"/proc/self/fd/{file.fileno()}"
    if not os.path.exists(path):
        raise RunError("/proc is not mounted, and the emulator gets its files through it")
    return path


def memory_file(name: str, content: bytes = b"") -> BufferedRandom:
    """An anonymous file in memory, which disappears even if xise-run is killed."""
    low = os.memfd_create(name)
    file = open(out_of_the_way(low), "r+b")
    os.close(low)
    file.write(content)
    file.seek(0)
    return file


def prepare_child(parent: int) -> None:
    """Makes QEMU die with xise-run, and resets the signal settings that it would inherit."""
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    if os.getppid() != parent:
        os._exit(1)
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    for number in (signal.SIGTERM, signal.SIGABRT):
        signal.signal(number, signal.SIG_DFL)


def wait(process: "subprocess.Popen[bytes]", timeout: float, interrupts: set[int]) -> int | None:
    """Waits for QEMU's end, the timeout or an interrupt, and returns the interrupt's signal.

    SIGCHLD and the interrupts must be blocked.
    """
    deadline = time.monotonic() + timeout
    while process.poll() is None and (left := deadline - time.monotonic()) > 0:
        info = signal.sigtimedwait({signal.SIGCHLD, *interrupts}, min(left, LONGEST_WAIT))
        if info and info.si_signo in interrupts:
            return info.si_signo
    # A terminal's Ctrl-C goes to QEMU too, which may have been the faster.
    return min(interrupts.intersection(signal.sigpending()), default=None)


def stop(process: "subprocess.Popen[bytes]") -> None:
    process.terminate()
    wait(process, GRACE_SECONDS, set())
    process.kill()
    process.wait()


def emulate(run: Run, settings: str, trace: int | None, gdb_server: int | None) -> Outcome:
    """Runs QEMU, and closes the descriptors `trace` and `gdb_server` once it has inherited them.

    The program sees the same file name, environment, stack and random bytes on every run.
    """
    qemu, argv, parent = run.installation.qemu(run.isa.architecture), run.options.argv, os.getpid()
    handed_over = [descriptor for descriptor in (trace, gdb_server) if descriptor is not None]
    # With SIGCHLD ignored, as a parent may leave it, the kernel would drop QEMU's status.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    interrupts = hold_interrupts()
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGCHLD})
    try:
        with (memory_file("program", run.program.image) as program, memory_file("report") as report,
              memory_file("settings", settings.encode(errors="replace")) as requests):
            process = subprocess.Popen(
                [qemu, "-cpu", run.qemu_cpu, "-s", "8M", "-seed", "1", "-0", argv[0],
                 "-xise-report", path_of(report), "-xise-settings", path_of(requests),
                 *([] if gdb_server is None else ["-g", f"fd={gdb_server}"]),
                 path_of(program), *argv[1:]],
                env=dict[str, str](), preexec_fn=lambda: prepare_child(parent),
                pass_fds=(program.fileno(), report.fileno(), requests.fileno(), *handed_over))
            for descriptor in handed_over:
                os.close(descriptor)
            interrupt = wait(process, run.options.timeout or math.inf, interrupts)
            timed_out = process.returncode is None and not interrupt
            stop(process)
            if not interrupt:
                release_interrupts()
            return Outcome(process.returncode, timed_out, interrupt, parse_report(report.read()))
    except OSError as error:
        raise RunError(f"cannot start {qemu}: {error.strerror}") from error
