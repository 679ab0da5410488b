# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The table and the JSON of a sweep."""

import json
from typing import NamedTuple

from ..qemu.report import Report
from ..results.json_output import Object, run_object
from ..results.profile import Profile
from ..results.profile_text import table
from ..run import Run
from .grid import Point

MAX_OUTPUT_COLUMNS = 60


class Result(NamedTuple):
    point: Point
    status: int
    # None if the emulator was killed.
    report: Report | None
    stdout: bytes
    stderr: bytes


def first_difference(outputs: set[bytes]) -> int:
    """The start of the first line in which they differ."""
    first, last = min(outputs), max(outputs)
    common = next((at for at, (a, b) in enumerate(zip(first, last)) if a != b), len(first))
    return first.rfind(b"\n", 0, common) + 1


def line_at(output: bytes, start: int) -> str:
    line = output[start:].partition(b"\n")[0].decode(errors="replace")
    line = "".join(letter if letter.isprintable() else " " for letter in line)
    return line if len(line) <= MAX_OUTPUT_COLUMNS else line[:MAX_OUTPUT_COLUMNS - 3] + "..."


def figures(result: Result, base: int | None) -> list[str]:
    if not (report := result.report):
        return [""] * 4
    return [str(report.cycles), f"{report.cycles / base:.3f}" if base and not result.status else "",
            str(report.stalls), str(report.instructions)]


def format_table(run: Run, results: list[Result]) -> str:
    good = [result for result in results if result.report and not result.status]
    base = next((result.report.cycles for result in good if result.report), None)
    rows = [[*results[0].point.values, "cycles", "ratio", "stalls", "instructions"],
            *([*result.point.values.values(), *figures(result, base)] for result in results)]
    if len(good) < len(results):
        for row, cell in zip(rows, ["status", *(str(result.status) for result in results)]):
            row.append(cell)
    figure_count = len(rows[0])
    if len(outputs := {result.stdout for result in good}) > 1:
        start = first_difference(outputs)
        for row, cell in zip(rows, ["output", *(line_at(result.stdout, start)
                                                for result in results)]):
            row.append(cell)
    return "".join(line + "\n" for line in (f"core: {run.core_text}", *table(rows, figure_count)))


def result_object(result: Result) -> Object:
    run, report = result.point.run, result.report
    values = {label: int(value) if value.isdigit() else value
              for label, value in result.point.values.items()}
    counts = (run_object(run, report, Profile(run.functions, report.samples), None, result.status)
              if report and report.samples else {"status": result.status})
    return {"values": values, **counts, "stdout": result.stdout.decode(errors="replace"),
            "stderr": result.stderr.decode(errors="replace")}


def format_json(labels: list[str], results: list[Result]) -> str:
    return json.dumps({"sweep": labels, "runs": [result_object(result) for result in results]},
                      indent=1) + "\n"
