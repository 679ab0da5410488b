# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The report that QEMU writes when a program ends (xise/report.c)."""

from ..lean import TYPE_CHECKING, NamedTuple, parse_json

# Few runs need these modules, so parse_report imports them, which keeps the start-up short.
if TYPE_CHECKING:
    from .observations import Check, Samples
    from .stop import MachineEnd, Stop


class Tally(NamedTuple):
    instructions: int
    cycles: int


class Stack(NamedTuple):
    peak: int
    # Whether sp ever pointed outside the stack.
    was_left: bool


class XyCounts(NamedTuple):
    accesses: int
    conflicts: int
    outside_banks: int


class MaluCounts(NamedTuple):
    slices: int
    # The cycles in which a group ran, and the same weighted by the slices in use.
    cycles: int
    slice_cycles: int
    # The number of groups of one operation, of two, and so on.
    groups: list[int]


class Report(NamedTuple):
    cycles: int
    instructions: int
    stalls: int
    # The cycles in which the whole machine slept.
    asleep: int
    kinds: dict[str, Tally]
    # None on a core without xy.
    xy: XyCounts | None
    # None unless the program ran malu.
    malu: MaluCounts | None
    stop: "Stop | None"
    stack: Stack
    # None for a process, and if GDB has ended the run.
    machine: "MachineEnd | None"
    # Whether it ended by its own system call, or by the finisher and not for a trap.
    has_exited: bool
    # These are there on request.
    samples: "Samples | None"
    check: "Check | None"
    # The errno of a failure to write the trace, or 0.
    trace_error: int


def parse_report(text: bytes) -> Report | None:
    """None if QEMU ended before it had written the report."""
    try:
        data = parse_json(text)
    except ValueError:
        return None
    if "signal" in data or "machine" in data:
        from .stop import parse_machine_end, parse_stop
    if "profile" in data or "check" in data:
        from .observations import parse_check, parse_samples
    return Report(data["cycles"], data["instructions"], data["stalls"], data["asleep"],
                  {name: Tally(**tally) for name, tally in data["kinds"].items()},
                  XyCounts(**data["xy"]) if "xy" in data else None,
                  MaluCounts(**data["malu"]) if "malu" in data else None,
                  parse_stop(data["signal"]) if "signal" in data else None, Stack(**data["stack"]),
                  parse_machine_end(data["machine"]) if "machine" in data else None,
                  data["has_exited"],
                  parse_samples(data["profile"]) if "profile" in data else None,
                  parse_check(data["check"]) if "check" in data else None,
                  data.get("trace_error", 0))
