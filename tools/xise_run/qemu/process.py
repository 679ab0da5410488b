# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Starts QEMU on a program and waits for it."""

import fcntl
import os
import time
from io import BufferedRandom

from ..errors import RunError
from ..lean import NamedTuple, signal
from ..run import Run
from .command import Files, command, qemu_of
from .interrupts import hold_interrupts, release_interrupts
from .report import Report, parse_report

# Far from the descriptors that a program uses by number.
FIRST_DESCRIPTOR = 200
# The time that QEMU gets to write its report after a timeout or an interrupt.
GRACE_SECONDS = 2
# In seconds. sigtimedwait rejects an infinite or very long timeout.
LONGEST_WAIT = 3600
# QEMU gets their default actions, even if Python or xise-run's parent has them ignored.
DEFAULT_SIGNALS = (signal.SIGPIPE, signal.SIGXFSZ, signal.SIGTERM, signal.SIGABRT)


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


def spawn(words: list[str], streams: Streams, kept: list[int]) -> int:
    """Starts a process with no environment, and only the descriptors `kept` beside its streams.

    The module subprocess would take longer to import than QEMU takes to start.
    """
    # A stream's descriptor may have the number of another stream.
    sources = {number: out_of_the_way(given) for number, given in enumerate(streams)
               if given is not None}
    try:
        others = {*map(int, os.listdir("/proc/self/fd"))}.difference(range(len(streams)), kept)
        # Duplicating a descriptor to its own number makes it inheritable.
        actions = [*((os.POSIX_SPAWN_DUP2, source, number) for number, source in sources.items()),
                   *((os.POSIX_SPAWN_DUP2, number, number) for number in kept),
                   *((os.POSIX_SPAWN_CLOSE, number) for number in others)]
        return os.posix_spawn(words[0], words, dict[str, str](), file_actions=actions,
                              setsigmask=(), setsigdef=DEFAULT_SIGNALS)
    finally:
        for source in sources.values():
            os.close(source)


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
        text = "".join(line + "\n" for line in (f"parent {os.getpid()}", *settings))
        self._status: int | None = None
        try:
            self._report = memory_file("report")
            with (memory_file("program", run.program.image) as program,
                  memory_file("settings", f"program {path_of(program)}\n{text}".encode(
                      errors="replace")) as requests):
                files = Files(path_of(program), path_of(requests), path_of(self._report))
                self._pid = spawn(command(run, files, gdb_server), streams,
                                  [program.fileno(), self._report.fileno(), requests.fileno(),
                                   *handed_over])
        except OSError as error:
            raise RunError(f"cannot start {qemu_of(run)}: {error.strerror}") from error
        for descriptor in handed_over:
            os.close(descriptor)
        self.deadline = time.monotonic() + (run.options.timeout or float("inf"))

    def _poll(self, flags: int) -> int | None:
        """Its status as in Outcome, if it has ended."""
        if self._status is None:
            pid, status = os.waitpid(self._pid, flags)
            self._status = os.waitstatus_to_exitcode(status) if pid else None
        return self._status

    def _send(self, number: int) -> None:
        if not self.has_ended():
            os.kill(self._pid, number)

    def has_ended(self) -> bool:
        return self._poll(os.WNOHANG) is not None

    def is_over(self) -> bool:
        """Whether it has ended, or its time is up."""
        return self.has_ended() or time.monotonic() >= self.deadline

    def finish(self, interrupt: int | None) -> Outcome:
        """Stops it if it still runs."""
        timed_out = not self.has_ended() and not interrupt
        self._send(signal.SIGTERM)
        self.deadline = time.monotonic() + GRACE_SECONDS
        wait([self], set())
        self._send(signal.SIGKILL)
        status = self._poll(0)
        assert status is not None
        with self._report as report:
            return Outcome(status, timed_out, interrupt, parse_report(report.read()))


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

    def run_to_end() -> Outcome:
        emulator = Emulator(run, settings, trace, gdb_server)
        return emulator.finish(wait([emulator], interrupts))

    if run.options.machine:
        from ..machine.terminal import serial_terminal
        with serial_terminal():
            outcome = run_to_end()
    else:
        outcome = run_to_end()
    if not outcome.interrupt:
        release_interrupts()
    return outcome
