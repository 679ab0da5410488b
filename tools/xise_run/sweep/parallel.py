# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs the points of a sweep side by side, each on the same input."""

import os
import tempfile
from collections.abc import Iterator
from io import BufferedRandom
from typing import NamedTuple

from ..errors import RunError
from ..options import MAX_JOBS
from ..qemu.process import Emulator, Outcome, Streams, hold_signals, path_of, wait
from ..qemu.settings import settings_for
from .grid import Point
from .input import read_input


class Finished(NamedTuple):
    position: int
    outcome: Outcome
    # What the program has written.
    stdout: bytes
    stderr: bytes


class Job:
    def __init__(self, position: int, point: Point, settings: list[str],
                 given: BufferedRandom) -> None:
        self._position = position
        try:
            self._outputs = tempfile.TemporaryFile(), tempfile.TemporaryFile()
            # Opened anew, it has a position of its own.
            with open(path_of(given), "rb") as stdin:
                self.emulator = Emulator(point.run, [*settings, *point.settings], streams=Streams(
                    stdin.fileno(), *(file.fileno() for file in self._outputs)))
        except OSError as error:
            raise RunError(f"--sweep: cannot keep a run's output: {error.strerror}") from error

    def finish(self) -> Finished:
        outcome = self.emulator.finish(None)
        with self._outputs[0] as stdout, self._outputs[1] as stderr:
            stdout.seek(0)
            stderr.seek(0)
            return Finished(self._position, outcome, stdout.read(), stderr.read())


class Runner:
    def __init__(self, points: list[Point]) -> None:
        self._points = points
        # The signal that has stopped the sweep, if any.
        self.interrupt: int | None = None

    def __iter__(self) -> Iterator[Finished]:
        """The runs as they end. Those that an interrupt stops are dropped."""
        run = self._points[0].run
        width = run.options.jobs or min(len(os.sched_getaffinity(0)), MAX_JOBS)
        settings, waiting = list(settings_for(run, None)), list(enumerate(self._points))[::-1]
        jobs: list[Job] = []
        with read_input(run, [*settings, *self._points[0].settings]) as given:
            interrupts = hold_signals()
            while (waiting or jobs) and not self.interrupt:
                while waiting and len(jobs) < width:
                    jobs.append(Job(*waiting.pop(), settings, given))
                self.interrupt = wait([job.emulator for job in jobs], interrupts)
                for job in [job for job in jobs if self.interrupt or job.emulator.is_over()]:
                    jobs.remove(job)
                    finished = job.finish()
                    if not self.interrupt:
                        yield finished
