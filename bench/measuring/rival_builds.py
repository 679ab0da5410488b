"""Fetches, compiles and measures the other libraries."""

import re
from collections import ChainMap
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from builds import Build
from common import PROGRAMS, Failure, in_parallel, run
from measuring.harness import Cost, measure
from measuring.rivals import Variant
# Importing rivals has put scripts/ on the path.
from upstream import pins, unpack
from upstream.process import SetupError


class Trial(NamedTuple):
    """One operation of one build."""
    core: Build
    operation: str
    variant: Variant
    level: str

    @property
    def title(self) -> str:
        return " ".join(filter(None, [self.variant.library.title, self.variant.name, self.level]))


def fetch(pin: pins.Pin, folder: Path) -> Path:
    try:
        return unpack.fetch(pin, folder)
    except (SetupError, OSError) as error:
        raise Failure(str(error)) from None


def compile_commands(trial: Trial, source: Path) -> list[tuple[str, ...]]:
    library = trial.variant.library
    files = [PROGRAMS / f"library/{name}.c" for name in library.wrappers]
    for name in trial.variant.files:
        found = list(source.rglob(f"{name}.c"))
        if len(found) != 1:
            raise Failure(f"{library.title} has {len(found)} files named {name}.c, not one")
        files += found
    return [(*trial.core.compiler, trial.level, "-w", "-DNDEBUG", "-ffunction-sections",
             "-fdata-sections", *library.flags, *(f"-I{source / path}" for path in library.include),
             *(f"-D{macro}" for macro in trial.variant.macros), "-c", str(file)) for file in files]


def measure_rivals(trials: Sequence[Trial], folder: Path) -> dict[Trial, Cost]:
    libraries = dict.fromkeys(trial.variant.library for trial in trials)
    sources = {library: fetch(library.pin, folder) for library in libraries}
    commands = {trial: compile_commands(trial, sources[trial.variant.library]) for trial in trials}
    # Trials share the objects that they have in common.
    distinct = dict.fromkeys(command for needed in commands.values() for command in needed)
    objects = {command: folder / f"{number}.o" for number, command in enumerate(distinct)}
    in_parallel(lambda command: run(*command, "-o", objects[command]), objects)

    # The trials of one build share a program, unless it has a heap, whose peak is the program's.
    programs: dict[object, list[Trial]] = {}
    for trial in trials:
        has_heap = "pool" in trial.variant.library.wrappers
        key = (trial.core, trial.variant, trial.level, has_heap and trial.operation)
        programs.setdefault(key, []).append(trial)

    def run_program(together: list[Trial]) -> dict[Trial, Cost]:
        first = together[0]
        figures = measure(first.core, [objects[command] for command in commands[first]],
                          rf"{re.escape(str(folder))}/\d+\.o",
                          [trial.operation for trial in together], first.title)
        return {trial: figures[trial.operation] for trial in together}

    return dict(ChainMap(*in_parallel(run_program, programs.values())))
