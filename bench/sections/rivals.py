"""The fastest of libsodium, BearSSL and Mbed TLS for each operation, on the bare cores."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from figures.results import Row, Rows
from measuring.contenders import CONTENDERS, CORES
from measuring.operations import OPERATIONS
from measuring.rival_builds import measure_rivals
from measuring.rivals import LIBRARIES
from measuring.section import Section


def measure(cores: Sequence[str]) -> Rows:
    trials = [trial for trial in CONTENDERS if str(trial.core) in cores]
    with tempfile.TemporaryDirectory() as folder:
        costs = measure_rivals(trials, Path(folder))
    trials.sort(key=lambda trial: list(OPERATIONS).index(trial.operation))
    return {core: {trial.operation: {"variant": trial.title, **costs[trial]._asdict()}
                   for trial in trials if str(trial.core) == core} for core in cores}


def method() -> Row:
    return {library.title: {"version": library.pin.version} for library in LIBRARIES}


# There is no sample, as it would download the libraries.
SECTION = Section([str(core) for core in CORES], [], measure, method)
