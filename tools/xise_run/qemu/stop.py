# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The parts of QEMU's report about a signal that ended a process, and the whole machine's end."""

from ..lean import Any, NamedTuple, signal


class Operand(NamedTuple):
    is_register: bool
    # The register's number, or the constant.
    value: int


class Apex(NamedTuple):
    """An extension's instruction on ARC, as the emulator has decoded it."""

    extension: str
    # As in the catalog.
    name: str
    operands: list[Operand]


class Instruction(NamedTuple):
    address: int
    kind: str
    # On RISC-V these are the bytes of the longest instruction, until Stop.cut() drops the rest.
    code: bytes
    apex: Apex | None

    @property
    def encoding(self) -> int:
        return int.from_bytes(self.code, "little")


class MemoryOperand(NamedTuple):
    """The operand in memory on which an extension's instruction has faulted."""

    # As in "the source".
    role: str
    # Its address is from the instruction's operand at this position, which on RISC-V is this
    # register. On ARC it may instead be from the control register with this name.
    position: int
    register: int
    control: str
    # It is included in the address.
    offset: int
    address: int
    size: int
    alignment: int


class Refusal(NamedTuple):
    """Why an instruction is illegal, where QEMU knows that."""

    # A keyword of target/arc/exception.c, and a number that goes with it.
    reason: str
    number: int
    # Or else the whole sentence, from an extension's unit.
    cause: str


class WindowAccess(NamedTuple):
    window: int
    pointer: int
    address: int
    is_write: bool


class Stop(NamedTuple):
    """The machine's state when a signal ended the program."""

    signal: int
    # The address that faulted; None if the signal was sent by a process.
    address: int | None
    pc: int
    sp: int
    stack_has_room: bool
    registers: list[int]
    # The instruction that started last. After a jump to a bad address, that is the jump.
    instruction: Instruction
    operand: MemoryOperand | None
    refusal: Refusal | None
    # The last access through a window that the instruction began before it faulted.
    window_access: WindowAccess | None

    @property
    def is_illegal(self) -> bool:
        return self.signal == signal.SIGILL and self.address is not None

    def cut(self, length: int) -> "Stop":
        """A copy that keeps only the first `length` bytes of the instruction's code."""
        code = self.instruction.code[:length]
        return self._replace(instruction=self.instruction._replace(code=code))


class Trap(NamedTuple):
    """One that the whole machine has entered, and not handled."""

    # "fault", "call" or "interrupt".
    kind: str
    # As in "mcause" and 2.
    cause_name: str
    cause: int
    pc: int
    handler: int
    # RISC-V's mstatus just after the trap, or ARC's status32 just before it.
    status: int
    # For a fault: the state just then, with the signal that a process would have got.
    stop: Stop | None


class MachineEnd(NamedTuple):
    # A keyword of xise/machine/run.c.
    ending: str
    pc: int
    # The errno of a failure to write the UART's output, or 0.
    output_error: int
    # The traps that are to blame, the outer one first.
    traps: list[Trap]
    # Where the last fault came, handled or not, and how often in a row.
    last_fault_pc: int
    last_fault_count: int


def parse_instruction(data: dict[str, Any]) -> Instruction:
    apex = data.get("apex")
    return Instruction(data["address"], data["kind"], bytes(data["bytes"][:data.get("length")]),
                       apex and Apex(apex["extension"], apex["name"],
                                     [Operand(**operand) for operand in apex["operands"]]))


def parse_stop(data: dict[str, Any] | None) -> Stop | None:
    if not data:
        return None
    operand, refusal, access = data.get("operand"), data.get("refusal"), data.get("window_access")
    return Stop(data["number"], data.get("address"), data["pc"], data["sp"],
                data["stack_has_room"], data["registers"], parse_instruction(data["instruction"]),
                MemoryOperand(**operand) if operand else None,
                Refusal(**refusal) if refusal else None,
                WindowAccess(**access) if access else None)


def parse_machine_end(data: dict[str, Any]) -> MachineEnd:
    return MachineEnd(data["ending"], data["pc"], data["output_error"], [
        Trap(trap["kind"], trap["cause_name"], trap["cause"], trap["pc"], trap["handler"],
             trap["status"], parse_stop(trap.get("signal"))) for trap in data["traps"]],
        data["last_fault_pc"], data["last_fault_count"])
