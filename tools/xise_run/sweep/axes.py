# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The arguments of --sweep: what each changes, and the values that it takes."""

import re
from typing import NamedTuple

from ..errors import RunError
from ..options import MAX_RUNS, SLICES_NAME, slices
from ..qemu.catalog import FOR_USERS, PARAMETERS, ROWS
from ..qemu.model import USER_ROWS, model_name, number, setting_for
from ..run import Run

RANGE = re.compile(r"([0-9]{1,9})\.\.([0-9]{1,9})(?::(x?)([0-9]{1,9}))?")
PARTS = ("issue", "latency")


class Axis(NamedTuple):
    # As the user has written it.
    label: str
    # A row, a parameter or malu-slices.
    name: str
    # "issue" or "latency" if only that number of a row changes.
    part: str | None
    values: list[str]


def expand_range(text: str) -> list[str]:
    if not (match := RANGE.fullmatch(text)):
        raise ValueError(f"{text!r} is no range: write FIRST..LAST, FIRST..LAST:STEP or "
                         "FIRST..LAST:xFACTOR, with whole numbers")
    value, last, multiplies, step = int(match[1]), int(match[2]), match[3], int(match[4] or 1)
    if last < value:
        raise ValueError(f"the range {text} is empty: write the smaller number first")
    values: list[str] = []
    while value <= last:
        values.append(str(value))
        following = value * step if multiplies else value + step
        if following <= value:
            raise ValueError(f"the range {text} never gets past {value}")
        if len(values) > MAX_RUNS:
            raise ValueError(f"the range {text} has more values than the limit of {MAX_RUNS} runs")
        value = following
    return values


def expand(text: str) -> list[str]:
    """The values in a list of values and ranges, each once."""
    items = [item.strip() for item in text.split(",")]
    if not all(items):
        raise ValueError("a value is missing")
    return list(dict.fromkeys(value for item in items
                              for value in (expand_range(item) if ".." in item else [item])))


def resolve(run: Run, label: str) -> tuple[str, str | None]:
    """The name in the model, and the part."""
    name = model_name(label, run.instructions)
    stem, _, part = label.rpartition(".")
    if name not in ROWS and stem and part.lower() in PARTS:
        name = model_name(stem, run.instructions)
        if name in PARAMETERS or name == SLICES_NAME:
            raise ValueError(f"{name} is one number, so leave out .{part}")
        return name, part.lower()
    return name, None


def check_use(run: Run, name: str) -> None:
    """Refuses what cannot change the program's cycles."""
    if name in USER_ROWS and name not in run.instructions:
        raise ValueError(f"{run.program.path} defines no instruction with this number"
                         if FOR_USERS in run.isa.extensions else f"xuser is off in {run.isa}")
    if name in PARAMETERS and run.isa.architecture not in PARAMETERS[name]["targets"]:
        raise ValueError(f"it has no effect on {run.isa}")
    if name == SLICES_NAME and "xmalu" not in run.isa.extensions:
        raise ValueError(f"{run.isa} has no MALU")
    if name == SLICES_NAME and run.options.malu_slices:
        raise ValueError(f"--{SLICES_NAME} sets it too")


def check_value(run: Run, axis: Axis, value: str) -> None:
    if axis.name == SLICES_NAME:
        slices(value)
        return
    if axis.part:
        number(value, 1)
    setting_for(axis.name, value, run.instructions)


def parse_axis(run: Run, text: str, earlier: list[Axis]) -> Axis:
    label, equals, values = (part.strip() for part in text.partition("="))
    if not equals or not label:
        raise RunError(f"--sweep: {text!r} is not of the form NAME=VALUES, as in load=1..4")
    try:
        axis = Axis(label, *resolve(run, label), expand(values))
        check_use(run, axis.name)
        for value in axis.values:
            check_value(run, axis, value)
        for other in earlier:
            if other.name == axis.name and {other.part, axis.part} != set(PARTS):
                raise ValueError(f"--sweep {other.label} changes it too")
    except ValueError as error:
        raise RunError(f"--sweep {label}: {error}") from error
    return axis


def parse_axes(run: Run) -> list[Axis]:
    axes: list[Axis] = []
    for text in run.options.sweep:
        axes.append(parse_axis(run, text, axes))
    return axes
