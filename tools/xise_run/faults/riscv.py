# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Explains the faults of a RISC-V program."""

import re
import signal

from ..disassembly.riscv import REGISTERS, Disassembler
from ..installation import Installation
from ..isa.riscv import Isa
from ..program.elf import Program
from ..program.symbols import Symbols
from ..qemu.stop import MemoryOperand, Stop
from .fault import Diagnosis, RiscvFault
from .memory import Pointer, explain_access, explain_misaligned_atomic, explain_operand
from .riscv_illegal import explain_illegal
from .user import find_instruction, riscv_number, riscv_text

# A 64-bit host reports no address for a fault at or above this one.
HOST_ADDRESS_LIMIT = 1 << 47


def pointer_of(fault: RiscvFault, operand: MemoryOperand) -> Pointer:
    address = (fault.stop.registers[operand.register] + operand.offset) % (1 << fault.isa.bits)
    return Pointer(REGISTERS[operand.register], address, operand.offset)


def accessed_address(fault: RiscvFault, reported: int) -> int:
    match = re.search(r"(-?\d*)\((\w+)\)", fault.text or "")
    if match and match[2] in REGISTERS:
        base = fault.stop.registers[REGISTERS.index(match[2])]
        address = (base + int(match[1] or 0)) % (1 << fault.isa.bits)
        if address >= HOST_ADDRESS_LIMIT:
            return address
    return reported


def explain_misaligned(fault: RiscvFault, address: int) -> Diagnosis:
    if fault.stop.instruction.kind in ("jump", "branch"):
        return Diagnosis("jump to a bad address", "the target is not a multiple of 4, and the "
                         f"c extension is off in {fault.isa}")
    return explain_misaligned_atomic(address)


def diagnose_riscv(fault: RiscvFault, address: int) -> Diagnosis:
    if fault.stop.signal == signal.SIGILL:
        return explain_illegal(fault)
    if fault.stop.signal == signal.SIGTRAP:
        return Diagnosis("breakpoint", "the program reached an ebreak, as __builtin_debugtrap() "
                         "or GCC's __builtin_trap() make, and no debugger is attached")
    if operand := fault.stop.operand:
        return explain_operand(fault, address, operand, pointer_of(fault, operand))
    if fault.stop.signal == signal.SIGBUS:
        return explain_misaligned(fault, address)
    return explain_access(fault, accessed_address(fault, address))


def examine_riscv(installation: Installation, program: Program, isa: Isa, stop: Stop) -> RiscvFault:
    stop = stop.cut(4 if stop.instruction.encoding & 3 == 3 else 2)
    instruction, disassembler = stop.instruction, Disassembler(installation, isa)
    number = riscv_number(instruction.encoding)
    own = find_instruction(installation, program, number)
    # Only the program's notes can name one of its own instructions.
    text = (disassembler.text(instruction.code) if number is None
            else riscv_text(own, instruction.encoding) if own else None)
    return RiscvFault(program, Symbols(program), stop, text,
                      f"0x{instruction.encoding:0{2 * len(instruction.code)}x}", own,
                      isa, disassembler)
