# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The points of a sweep: every combination of its axes' values."""

import copy
import itertools
import math
from typing import NamedTuple

from ..errors import RunError
from ..options import MAX_RUNS, SLICES_NAME
from ..outputs import say
from ..qemu.catalog import COSTS
from ..qemu.model import row_cost, setting_for
from ..run import Run
from .axes import Axis


class Point(NamedTuple):
    # By the axes' labels.
    values: dict[str, str]
    run: Run
    # Lines for QEMU, which follow those of --model.
    settings: list[str]

    def __str__(self) -> str:
        return ", ".join(f"{label}={value}" for label, value in self.values.items())


def cost_without_sweep(run: Run, row: str) -> tuple[int, int]:
    if run.model and row in run.model.values:
        return row_cost(run.model.values[row])
    issue, latency = run.instructions[row].cost if row in run.instructions else COSTS[run.core][row]
    return issue, latency


def make_point(run: Run, axes: list[Axis], values: tuple[str, ...]) -> Point | None:
    """None if it asks for a latency below the issue cycles."""
    point = Point({axis.label: value for axis, value in zip(axes, values)}, copy.copy(run), [])
    parts: dict[str, dict[str, int]] = {}
    for axis, value in zip(axes, values):
        if axis.name == SLICES_NAME:
            point.run.options = run.options._replace(malu_slices=int(value))
        elif axis.part:
            parts.setdefault(axis.name, {})[axis.part] = int(value)
        else:
            point.settings.append(setting_for(axis.name, value, run.instructions))
    for row, given in parts.items():
        issue, latency = cost_without_sweep(run, row)
        issue = given.get("issue", issue)
        latency = given.get("latency", max(latency, issue))
        if latency < issue:
            return None
        point.settings.append(setting_for(row, f"{issue}/{latency}", run.instructions))
    return point


def points_of(run: Run, axes: list[Axis]) -> list[Point]:
    """The last axis changes fastest."""
    count = math.prod(len(axis.values) for axis in axes)
    if count > MAX_RUNS:
        raise RunError(f"--sweep: that is {count} runs, and the limit is {MAX_RUNS}")
    points = [point for values in itertools.product(*(axis.values for axis in axes))
              if (point := make_point(run, axes, values))]
    if not points:
        raise RunError("--sweep: every latency is below its row's issue cycles")
    if len(points) < count:
        say(f"xise-run: leaving out {count - len(points)} of {count} runs, in which a latency is "
            "below its row's issue cycles")
    return points
