# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Collects standard input, of which every run of a sweep gets a copy.

A script's input may stay open for ever. So while it is silent, a trial run on a silent pipe shows
whether the program needs it at all.
"""

import contextlib
import errno
import os
import select
import time
from collections.abc import Iterator
from io import BufferedRandom

from ..errors import RunError
from ..outputs import STANDARD_INPUT, say
from ..qemu.interrupts import release_interrupts
from ..qemu.process import Emulator, Streams, hold_signals, memory_file
from ..run import Run

MAX_INPUT = 256 << 20
# In seconds: how often the trial is looked at, and when the user is told what the wait is for.
PAUSE, PATIENCE = 0.05, 2


def is_readable() -> bool:
    return bool(select.select([STANDARD_INPUT], [], [], PAUSE)[0])


@contextlib.contextmanager
def trial(run: Run, settings: list[str]) -> Iterator[Emulator]:
    reader, writer = os.pipe()
    with open(reader, "rb"), open(writer, "wb"), open(os.devnull, "wb") as sink:
        hold_signals()
        release_interrupts()
        emulator = Emulator(run, settings, streams=Streams(reader, sink.fileno(), sink.fileno()))
        try:
            yield emulator
        finally:
            emulator.finish(None)


def chunks(run: Run, settings: list[str]) -> Iterator[bytes]:
    emulator, deadline = None, time.monotonic() + PATIENCE
    with contextlib.ExitStack() as stack:
        while not os.isatty(STANDARD_INPUT):
            if is_readable():
                if not (chunk := os.read(STANDARD_INPUT, 1 << 20)):
                    return
                yield chunk
            elif not emulator:
                emulator = stack.enter_context(trial(run, settings))
            elif emulator.has_ended():
                return
            elif time.monotonic() > deadline:
                say("xise-run: waiting for the end of standard input, which every run gets; if "
                    "the program reads none, add < /dev/null")
                deadline = float("inf")


def read_input(run: Run, settings: list[str]) -> BufferedRandom:
    """A terminal, or a stream that is closed, counts as empty."""
    content = bytearray()
    try:
        for chunk in chunks(run, settings):
            content += chunk
            if len(content) > MAX_INPUT:
                raise RunError("--sweep: standard input, which every run gets, is over the limit "
                               f"of {MAX_INPUT >> 20} MiB")
    except OSError as error:
        if error.errno != errno.EBADF:
            raise RunError(f"--sweep: cannot read standard input: {error.strerror}") from error
    return memory_file("input", bytes(content))
