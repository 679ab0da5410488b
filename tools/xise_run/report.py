# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The report that QEMU writes when a program ends (linux-user/xise-report.c)."""

import json
from signal import SIGILL
from typing import NamedTuple

from .observations import Check, Samples, parse_check, parse_samples


class Tally(NamedTuple):
    instructions: int
    cycles: int


class Stack(NamedTuple):
    peak: int
    # Whether sp was ever set to a place outside.
    was_left: bool


class Instruction(NamedTuple):
    address: int
    kind: str
    # The report has the bytes of the longest instruction there is, until Stop.cut() drops the rest.
    code: bytes

    @property
    def encoding(self) -> int:
        return int.from_bytes(self.code, "little")


class MmulOperand(NamedTuple):
    position: int
    address: int
    size: int


class Refusal(NamedTuple):
    """Why malu, or an instruction of ARC, is illegal (target/arc/exception.c)."""

    reason: str
    number: int


class WindowAccess(NamedTuple):
    window: int
    pointer: int
    address: int
    is_write: bool


class XyCounts(NamedTuple):
    accesses: int
    conflicts: int
    outside_banks: int


class MaluCounts(NamedTuple):
    slices: int
    # Those of the groups, and the same times the slices that each has used.
    cycles: int
    slice_cycles: int
    # The number of groups of one operation, of two, and so on.
    groups: list[int]


class Stop(NamedTuple):
    """The machine's state when a signal ended the program."""

    signal: int
    # The address that faulted; None if the signal was sent by a process.
    address: int | None
    pc: int
    sp: int
    stack_has_room: bool
    registers: list[int]
    # The one that started last. After a jump to a bad address, that is the jump.
    instruction: Instruction
    # Meaningful if an mmul faulted.
    mmul_operand: MmulOperand
    refusal: Refusal | None
    # The last that the instruction began, if it faulted.
    window_access: WindowAccess | None

    @property
    def is_illegal(self) -> bool:
        return self.signal == SIGILL and self.address is not None

    def cut(self, length: int) -> "Stop":
        """The same, once the instruction's length is known."""
        code = self.instruction.code[:length]
        return self._replace(instruction=self.instruction._replace(code=code))


class Report(NamedTuple):
    cycles: int
    instructions: int
    stalls: int
    kinds: dict[str, Tally]
    # None on a core without xy.
    xy: XyCounts | None
    # None unless the program ran malu.
    malu: MaluCounts | None
    stop: Stop | None
    stack: Stack
    # Whether it ended by its own system call.
    has_exited: bool
    # These are there on request.
    samples: Samples | None
    check: Check | None
    # Why the trace could not be written, or 0.
    trace_error: int


def parse_report(text: bytes) -> Report | None:
    """None if QEMU ended before it had written the report."""
    try:
        data = json.loads(text)
    except ValueError:
        return None
    stop = None
    if signal := data.get("signal"):
        instruction, operand = signal["instruction"], signal["mmul_operand"]
        code, refusal = bytes(instruction["bytes"]), signal.get("refusal")
        stop = Stop(signal["number"], signal.get("address"), signal["pc"], signal["sp"],
                    signal["stack_has_room"], signal["registers"],
                    Instruction(instruction["address"], instruction["kind"], code),
                    MmulOperand(operand["index"], operand["address"], operand["size"]),
                    Refusal(**refusal) if refusal else None,
                    WindowAccess(**data["window_access"]) if "window_access" in data else None)
    return Report(data["cycles"], data["instructions"], data["stalls"],
                  {name: Tally(**tally) for name, tally in data["kinds"].items()},
                  XyCounts(**data["xy"]) if "xy" in data else None,
                  MaluCounts(**data["malu"]) if "malu" in data else None,
                  stop, Stack(**data["stack"]), data["has_exited"],
                  parse_samples(data["profile"]) if "profile" in data else None,
                  parse_check(data["check"]) if "check" in data else None,
                  data.get("trace_error", 0))
