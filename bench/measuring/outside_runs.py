"""Fetches, builds and runs workloads of the outside code. Each must print what the host's does."""

import hashlib
import os
import re
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from common import Failure, in_parallel, run
from figures.results import Row, Rows
from measuring import outside_builds as builds
from measuring.outside_builds import HOST, Build, Flags
from measuring.outside_code import FOLDER, WORKLOADS, Workload
from measuring.rival_builds import fetch
# Importing the workloads has put scripts/ on the path.
from upstream import pins

CYCLES = re.compile(r"(?m)^cycles (\d+)\n")


class Trial(NamedTuple):
    """One build of one workload, with the commands that compile its files."""
    row: str
    build: Build
    library: list[Flags]
    others: list[Flags]


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


@cache
def version(compiler: str) -> str:
    return run(compiler, "--version")


@cache
def find_file(source: Path, name: str) -> Path:
    found = sorted(source.rglob(f"{name}.c"), key=lambda path: len(path.parts))
    if not found:
        raise Failure(f"{source} has no file {name}.c")
    return found[0]


def subjects_of(row: str) -> list[str]:
    """All that a row has. Where rows share a library, only the first has its size."""
    def library(workload: Workload) -> object:
        return workload.files, workload.flags, workload.library_flags

    workload = WORKLOADS[row]
    first = next(name for name, other in WORKLOADS.items() if library(other) == library(workload))
    return [subject for subject, (_, level) in builds.SUBJECTS.items()
            if (subject != builds.PINNED or workload.has_pins) and (level != "-Os" or row == first)]


class Workshop:
    """Builds in `folder`. The sources and GCC's objects go to `store`, which may outlast it.

    With `keeps_assembly`, each program has a folder beside it with its files' assembly.
    """

    def __init__(self, folder: Path, store: Path, keeps_assembly: bool = False):
        self.folder, self.store, self.keeps_assembly = folder, store, keeps_assembly
        self.programs = folder / "programs"
        self.our_files = digest(*(path.read_bytes() for path in sorted(FOLDER.glob("*.[ch]"))))
        store.mkdir(parents=True, exist_ok=True)

    def source(self, pin: pins.Pin) -> Path:
        path = self.store / f"{pin.name}-{digest(pin, os.environ.get(pin.override_variable))}"
        if not path.exists():
            with tempfile.TemporaryDirectory(dir=self.store) as partial:
                fetched = fetch(pin, Path(partial))
                # Another run may have been faster.
                if not path.exists():
                    fetched.rename(path)
        return path

    def plan(self, row: str, build: Build) -> Trial:
        workload = WORKLOADS[row]
        source = self.source(workload.pin)
        common = (*build.compiler, "-w", f"-I{FOLDER}", *workload.flags,
                  *(f"-I{source / path}" for path in workload.include))
        return Trial(
            row, build,
            [(*common, *workload.library_flags, str(find_file(source, name)))
             for name in workload.files],
            [*((*common, str(find_file(source, name))) for name in workload.tables),
             (*common, *workload.caller_flags, *build.caller_flags,
              str(FOLDER / f"{workload.caller}.c")),
             (*build.linker, "-O2", str(FOLDER / "harness.c"))])

    def product(self, command: Flags, suffix: str = ".o") -> Path:
        """The object or the assembly that a command gives, which is made only once."""
        if command[0] == "xise-clang":
            path = self.folder / f"{Path(command[-1]).stem}-{digest(command)}{suffix}"
        else:
            path = self.store / (digest(command, version(command[0]), self.our_files) + suffix)
        if not path.exists():
            partial = path.with_suffix(f".{os.getpid()}{suffix}")
            run(*command, "-c" if suffix == ".o" else "-S", "-o", partial)
            partial.rename(path)
        return path

    def compile(self, trials: Iterable[Trial]) -> None:
        jobs: dict[tuple[Flags, str], None] = {}
        for trial in trials:
            jobs |= {(command, ".o"): None for command in trial.library + trial.others}
            if self.keeps_assembly and trial.build != HOST:
                jobs |= {(command, ".s"): None for command in trial.library}
        in_parallel(lambda job: self.product(*job), jobs)

    def link(self, trial: Trial) -> Path:
        place = self.programs / trial.build.name.replace(" -", " ").replace(" ", "-")
        program = place / f"{trial.row.replace('/', '-')}.elf"
        place.mkdir(parents=True, exist_ok=True)
        run(*trial.build.linker, *map(self.product, trial.library + trial.others),
            *trial.build.archives, "-lm", "-o", program)
        if self.keeps_assembly and trial.build != HOST:
            program.with_suffix("").mkdir(exist_ok=True)
            if data := self.input(trial.row):
                program.with_suffix(".input").write_bytes(data)
            for command in trial.library:
                shutil.copy(self.product(command, ".s"),
                            program.with_suffix("") / f"{Path(command[-1]).stem}.s")
        return program

    def input(self, row: str) -> bytes:
        workload = WORKLOADS[row]
        return (self.source(workload.pin) / workload.input).read_bytes() if workload.input else b""

    def expected(self, trial: Trial) -> str:
        """What a build for the host prints."""
        output = run(self.link(trial), stdin=self.input(trial.row))
        if WORKLOADS[trial.row].verdict not in output:
            raise Failure(f"{trial.row} fails its own check on the host:\n{output}")
        return CYCLES.sub("", output)

    def size(self, trial: Trial) -> int:
        """The library's code and constants after a link, which shortens RISC-V's calls."""
        with tempfile.TemporaryDirectory() as folder:
            image = Path(folder, "image")
            run(*trial.build.linker, "-nostdlib", "-Wl,--unresolved-symbols=ignore-all,-e,0",
                *map(self.product, trial.library), "-o", image)
            sections = run("xise-size", "-A", image)
        return sum(map(int, re.findall(r"(?m)^\.(?:text|s?rodata)\S* +(\d+)", sections)))

    def figure(self, trial: Trial, expected: str) -> int | None:
        """The cycles or bytes. It is None if GCC has used an instruction that the core lacks."""
        done = subprocess.run(["xise-run", "--timeout", "60", self.link(trial)],
                              input=self.input(trial.row), capture_output=True)
        if done.returncode == 128 + signal.SIGILL and trial.build.is_for_hs:
            return None
        output = done.stdout.decode(errors="replace")
        if done.returncode != 0 or CYCLES.sub("", output) != expected:
            raise Failure(f"{trial.row}, built as {trial.build.name}, does not give the host's "
                          f"result:\n{output}{done.stderr.decode(errors='replace')}".rstrip())
        return self.size(trial) if trial.build.is_for_size else int(CYCLES.findall(output)[0])

    def measure(self, rows: Sequence[str], subjects: Sequence[str] = tuple(builds.SUBJECTS),
                our_flags: Sequence[str] = ()) -> Rows:
        entrants = {subject: [builds.ours(subject, our_flags), *builds.rivals(subject)]
                    for subject in subjects}
        hosts = [self.plan(row, HOST) for row in rows]
        trials = [(subject, self.plan(row, build)) for row in rows for subject in subjects_of(row)
                  for build in entrants.get(subject, [])]
        self.compile([*hosts, *(trial for _, trial in trials)])
        expected = dict(zip(rows, in_parallel(self.expected, hosts)))
        figures = in_parallel(lambda job: self.figure(job[1], expected[job[1].row]), trials)

        measured: dict[str, Row] = {row: {} for row in rows}
        for (subject, trial), figure in zip(trials, figures):
            if figure is not None:
                quantity = "code_bytes" if trial.build.is_for_size else "cycles"
                entry = measured[trial.row].setdefault(
                    subject if trial.build.is_ours else f"gcc {subject}", {quantity: figure})
                entry[quantity] = min(int(entry[quantity]), figure)
        return measured
