# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Starts QEMU on a program and waits for it."""

import contextlib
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
from .command import Files, command, qemu_of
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


class Streams(NamedTuple):
    """The program's standard streams, as descriptors. With None it gets xise-run's."""

    stdin: int | None = None
    stdout: int | None = None
    stderr: int | None = None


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


def hold_signals() -> set[int]:
    """Blocks SIGCHLD and the interrupts, so that `wait` can take them. Returns the interrupts."""
    # With SIGCHLD ignored, as a parent may leave it, the kernel would drop QEMU's status.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGCHLD})
    return hold_interrupts()


class Emulator:
    """QEMU, from its start. Call `hold_signals` first.

    The program sees the same file name, environment, stack and random bytes on every run.
    """

    def __init__(self, run: Run, settings: list[str], trace: int | None = None,
                 gdb_server: int | None = None, streams: Streams = Streams()) -> None:
        """Closes the descriptors `trace` and `gdb_server` once QEMU has inherited them."""
        handed_over = [descriptor for descriptor in (trace, gdb_server) if descriptor is not None]
        text, parent = "".join(line + "\n" for line in settings), os.getpid()
        try:
            self._report = memory_file("report")
            with (memory_file("program", run.program.image) as program,
                  memory_file("settings", f"program {path_of(program)}\n{text}".encode(
                      errors="replace")) as requests):
                files = Files(path_of(program), path_of(requests), path_of(self._report))
                self._process = subprocess.Popen(
                    command(run, files, gdb_server),
                    env=dict[str, str](), preexec_fn=lambda: prepare_child(parent),
                    stdin=streams.stdin, stdout=streams.stdout, stderr=streams.stderr,
                    pass_fds=(program.fileno(), self._report.fileno(), requests.fileno(),
                              *handed_over))
        except OSError as error:
            raise RunError(f"cannot start {qemu_of(run)}: {error.strerror}") from error
        for descriptor in handed_over:
            os.close(descriptor)
        self.deadline = time.monotonic() + (run.options.timeout or math.inf)

    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def is_over(self) -> bool:
        """Whether it has ended, or its time is up."""
        return self.has_ended() or time.monotonic() >= self.deadline

    def finish(self, interrupt: int | None) -> Outcome:
        """Stops it if it still runs."""
        timed_out = not self.has_ended() and not interrupt
        self._process.terminate()
        self.deadline = time.monotonic() + GRACE_SECONDS
        wait([self], set())
        self._process.kill()
        with self._report as report:
            return Outcome(self._process.wait(), timed_out, interrupt, parse_report(report.read()))


def wait(emulators: list[Emulator], interrupts: set[int]) -> int | None:
    """Waits until one is over or an interrupt comes, and returns the interrupt's signal."""
    while not any(emulator.is_over() for emulator in emulators):
        left = min(emulator.deadline for emulator in emulators) - time.monotonic()
        info = signal.sigtimedwait({signal.SIGCHLD, *interrupts}, min(max(left, 0), LONGEST_WAIT))
        if info and info.si_signo in interrupts:
            return info.si_signo
    # A terminal's Ctrl-C goes to QEMU too, which may have been the faster.
    return min(interrupts.intersection(signal.sigpending()), default=None)


def emulate(run: Run, settings: list[str], trace: int | None, gdb_server: int | None) -> Outcome:
    """One run, on xise-run's own standard streams."""
    interrupts = hold_signals()
    with contextlib.ExitStack() as stack:
        if run.options.machine:
            from ..machine.terminal import serial_terminal
            stack.enter_context(serial_terminal())
        emulator = Emulator(run, settings, trace, gdb_server)
        outcome = emulator.finish(wait([emulator], interrupts))
    if not outcome.interrupt:
        release_interrupts()
    return outcome
