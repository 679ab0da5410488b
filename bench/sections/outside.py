"""Other people's code, beside GCC on both targets, and on em9d beside em."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from common import run
from figures.results import Row, Rows
from measuring import outside_builds as builds
from measuring.outside_code import TUNED, WORKLOADS
from measuring.outside_runs import Workshop
from measuring.section import Section


def measure(names: Sequence[str]) -> Rows:
    with tempfile.TemporaryDirectory() as folder:
        return Workshop(Path(folder), Path(folder, "store")).measure(names)


def method() -> Row:
    row: Row = {workload.pin.name: {"version": workload.pin.version}
                for workload in WORKLOADS.values()}
    for subject, (core, level) in builds.SUBJECTS.items():
        row[subject] = {"flags": " ".join([level, *core])}
        if subject in builds.GCC_FLAGS:
            row[f"gcc {subject}"] = {
                "version": run(*builds.gcc_for(subject), "-dumpfullversion").strip(),
                "flags": "; ".join(f"{level} {flags}" for flags in builds.GCC_FLAGS[subject])}
    return row


SECTION = Section(list(TUNED), ["cmsis/fir_q31+unroll", "cmsis/dot_prod_q15"], measure, method)
