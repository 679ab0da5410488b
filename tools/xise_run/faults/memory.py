# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Finds out why an access or a jump faulted, on any target."""

import signal
from typing import NamedTuple

from ..program.elf import PAGE, PF_W
from ..qemu.stop import MemoryOperand
from .fault import STACK_OVERFLOW, Diagnosis, Fault


class Pointer(NamedTuple):
    """Where an instruction takes an address from."""

    # None for a constant.
    register: str | None
    address: int
    # It is included in the address.
    offset: int = 0

    def __str__(self) -> str:
        if self.register is None:
            return f"{self.address:#x}"
        term = f" {'-' if self.offset < 0 else '+'} {abs(self.offset)}" if self.offset else ""
        return f"{self.register}{term} = {self.address:#x}"


def stack_overflow(fault: Fault, address: int) -> str | None:
    """The cause, if the address is in a frame that has left the stack."""
    sp = fault.stop.sp
    if address < max(sp - PAGE, PAGE):
        return None
    stack = fault.symbols.stack()
    if stack is not None and address < stack.start:
        return (f"sp is {sp:#x}, and the stack of {len(stack)} bytes ends at {stack.start:#x}: "
                "look for deep recursion or large local variables")
    if not fault.stop.stack_has_room:
        return (f"sp is {sp:#x}, outside the stack: look for deep recursion, large local "
                "variables or code that overwrites sp")
    return None


def explain_address(fault: Fault, address: int, subject: str, verb: str) -> Diagnosis:
    if address < PAGE:
        return Diagnosis("null pointer", f"{subject} {verb} a null pointer")
    if cause := stack_overflow(fault, address):
        return Diagnosis(STACK_OVERFLOW, cause)
    if any(segment.maps(address) and not segment.flags & PF_W for segment in fault.program.memory):
        name = fault.symbols.covering(address)
        return Diagnosis("write to read-only memory", f"{subject} {verb} "
                         + (f"{name}, which is read-only" if name else "code or constant data"))
    return Diagnosis("bad address", f"{subject} {verb} memory that is unmapped or protected")


def access_text(fault: Fault, address: int) -> str:
    where = f" in the body of {fault.own.name}" if fault.own else ""
    return f"the access to {address:#x}{where}"


def explain_access(fault: Fault, address: int) -> Diagnosis:
    return explain_address(fault, address, access_text(fault, address),
                           "goes through" if address < PAGE else "reaches")


def explain_misaligned_atomic(address: int) -> Diagnosis:
    return Diagnosis("misaligned address",
                     f"{address:#x} is not aligned to the size of this atomic access")


def explain_operand(fault: Fault, address: int, operand: MemoryOperand,
                    pointer: Pointer) -> Diagnosis:
    """Explains the fault of an extension's instruction, which has `pointer` for the operand."""
    # The last step of a partial mmul writes to the address that the first step latched.
    origin = (str(pointer) if pointer.address == operand.address
              else f"{operand.address:#x}, from the first step")
    subject = f"{operand.role} ({origin})"
    if fault.stop.signal == signal.SIGBUS:
        return Diagnosis("misaligned address",
                         f"{subject} is not aligned to {operand.alignment} bytes")
    return explain_address(fault, address, f"{subject}, of {operand.size} bytes,",
                           "is" if address < PAGE else "reaches")


def explain_fetch(fault: Fault, address: int) -> Diagnosis:
    stop = fault.stop
    if stop.instruction.kind != "jump" and stop.pc == (stop.instruction.address
                                                       + len(stop.instruction.code)):
        return Diagnosis("end of code", f"the program ran on to {address:#x}, past the end of its "
                         "code, without calling exit")
    if address < PAGE:
        problem = "a null function pointer, or a return address that was never set"
    elif name := fault.symbols.covering(address):
        problem = f"in {name}, which is not code"
    else:
        problem = "not code: a bad function pointer, or a return address that was overwritten"
    return Diagnosis("jump to a bad address", f"the target {address:#x} is {problem}")
