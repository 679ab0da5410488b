# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Explains the faults of a RISC-V program."""

import re
import signal

from .disassembler import REGISTERS, Disassembler
from .elf import Program
from .fault import Diagnosis, RiscvFault
from .illegal import explain_illegal
from .installation import Installation
from .isa import Isa
from .memory import (CRF_ACCESSES, Pointer, explain_access, explain_crf_access,
                     explain_misaligned_atomic, explain_mmul)
from .report import Stop
from .symbols import Symbols

# The lowest bit of the register field of each of mmul's operands.
MMUL_FIELDS = (7, 15, 20, 27)
# From here on a 64-bit host faults without saying where.
HOST_ADDRESS_LIMIT = 1 << 47


def mmul_pointer(fault: RiscvFault) -> Pointer:
    register = fault.stop.instruction.encoding >> MMUL_FIELDS[fault.stop.mmul_operand.position] & 31
    return Pointer(REGISTERS[register], fault.stop.registers[register])


def crf_pointer(fault: RiscvFault) -> Pointer:
    instruction = fault.stop.instruction
    encoding = instruction.encoding
    low_bits = encoding >> (20 if instruction.kind == "crf.ld" else 7) & 31
    offset = ((encoding >> 25 << 5 | low_bits) ^ 0x800) - 0x800
    register = encoding >> 15 & 31
    address = (fault.stop.registers[register] + offset) % (1 << fault.isa.bits)
    return Pointer(REGISTERS[register], address, offset)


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
    if fault.stop.instruction.kind == "mmul":
        return explain_mmul(fault, address, mmul_pointer(fault))
    if fault.stop.instruction.kind in CRF_ACCESSES:
        return explain_crf_access(fault, address, crf_pointer(fault))
    if fault.stop.signal == signal.SIGBUS:
        return explain_misaligned(fault, address)
    return explain_access(fault, accessed_address(fault, address))


def examine_riscv(installation: Installation, program: Program, isa: Isa, stop: Stop) -> RiscvFault:
    stop = stop.cut(4 if stop.instruction.encoding & 3 == 3 else 2)
    instruction, disassembler = stop.instruction, Disassembler(installation, isa)
    return RiscvFault(program, Symbols(program), stop, disassembler.text(instruction.code),
                      f"0x{instruction.encoding:0{2 * len(instruction.code)}x}",
                      isa, disassembler)
