# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Explains the faults of an ARC program."""

import signal

from ..disassembly.arc import apex_text, halves, operand_text
from ..disassembly.listing import list_instruction
from ..installation import Installation
from ..isa.arc import ArcIsa
from ..program.elf import Program
from ..program.symbols import Symbols
from ..qemu.stop import Apex, MemoryOperand, Stop
from .arc_illegal import explain_illegal
from .fault import ArcFault, Diagnosis
from .memory import Pointer, explain_access, explain_misaligned_atomic, explain_operand
from .user import apex_number, find_instruction
from .xy import explain_xy_access

# The registers of the emulator's report, in its order.
REPORTED = [*range(32), 58, 59, 60, 63]


def pointer_of(stop: Stop, apex: Apex, operand: MemoryOperand) -> Pointer:
    if operand.control:
        return Pointer(operand.control, operand.address)
    base = apex.operands[operand.position]
    if not base.is_register:
        return Pointer(None, (base.value + operand.offset) % 2**32)
    value = stop.registers[REPORTED.index(base.value)]
    return Pointer(operand_text(base), (value + operand.offset) % 2**32, operand.offset)


def diagnose_arc(fault: ArcFault, address: int) -> Diagnosis:
    if fault.stop.signal == signal.SIGILL:
        return explain_illegal(fault)
    if fault.stop.signal == signal.SIGTRAP:
        return Diagnosis("breakpoint", "the program reached a brk, a swi or a trap_s that is no "
                         "system call, and no debugger is attached")
    if (apex := fault.stop.instruction.apex) and (operand := fault.stop.operand):
        return explain_operand(fault, address, operand, pointer_of(fault.stop, apex, operand))
    if fault.stop.signal == signal.SIGBUS:
        return explain_misaligned_atomic(address)
    return explain_xy_access(fault, address) or explain_access(fault, address)


def examine_arc(installation: Installation, program: Program, isa: ArcIsa, stop: Stop) -> ArcFault:
    instruction = stop.instruction
    code, text = list_instruction(installation, program, isa, instruction) or (
        instruction.code, apex_text(instruction.apex) if instruction.apex else None)
    own = find_instruction(installation, program, apex_number(instruction.code))
    return ArcFault(program, Symbols(program), stop, text, halves(code), own, isa)
