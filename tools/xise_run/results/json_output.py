# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The file of --json."""

import json

from ..qemu.report import Report
from ..run import Run
from .leaks import Place
from .profile import Profile, Row
from .verdict import Verdict

Object = dict[str, object]


def function_object(run: Run, profile: Profile, row: Row) -> Object:
    callees: dict[int, tuple[int, int]] = {}
    for address in row.addresses:
        for call in profile.calls_from.get(address, ()):
            times, cycles = callees.get(call.function, (0, 0))
            callees[call.function] = times + call.times, cycles + call.counts.cycles
    return {"name": row.name, "address": run.functions.start(row.function), "calls": row.calls,
            "self": row.own.cycles, "inclusive": row.inclusive.cycles,
            "instructions": row.own.instructions, "stalls": row.own.stalls,
            "banks": row.own.bank_cycles, "stack": row.stack,
            "malu_cycles": row.own.malu_cycles, "slice_cycles": row.own.slice_cycles,
            "callees": [{"name": run.functions.name(function), "calls": times, "inclusive": cycles}
                        for function, (times, cycles) in callees.items()]}


def place_object(run: Run, place: Place) -> Object:
    return {"kind": place.kind, "times": place.times,
            "instruction": run.text_at(place.frames[0].address),
            "chain": [{"address": frame.address, "function": frame.location.function,
                       "file": frame.location.file or None, "line": frame.location.line or None}
                      for frame in place.frames]}


def run_object(run: Run, report: Report, profile: Profile, verdict: Verdict | None,
               status: int) -> Object:
    return {
        "program": run.program.path, "isa": str(run.isa), "core": run.core,
        "model": run.model and {"file": run.model.path, "values": run.model.values},
        "status": status, "cycles": report.cycles, "instructions": report.instructions,
        "stalls": report.stalls, "asleep": report.asleep,
        "stack": report.stack.peak, "stack_was_left": report.stack.was_left,
        "kinds": {name: tally._asdict() for name, tally in report.kinds.items()
                  if tally.instructions},
        "user_instructions": {row: own.name for row, own in run.instructions.items()},
        "xy": report.xy and report.xy._asdict(), "malu": report.malu and report.malu._asdict(),
        "functions": [function_object(run, profile, row) for row in profile.rows],
        "check": verdict and {
            "outcome": verdict.outcome, "marked_bytes": verdict.marked_bytes,
            "findings": [place_object(run, place) for place in verdict.places]},
    }


def format_json(run: Run, report: Report, profile: Profile, verdict: Verdict | None,
                status: int) -> str:
    return json.dumps(run_object(run, report, profile, verdict, status), indent=1) + "\n"
