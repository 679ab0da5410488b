# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Explains the faults of an ARC program."""

import signal

from .agu import with_agu_names
from .apex import Apex, Operand, decode_apex
from .arc_disassembler import disassemble, halves
from .arc_illegal import explain_illegal
from .arc_isa import ArcIsa
from .elf import Program
from .fault import ArcFault, Diagnosis
from .memory import (CRF_ACCESSES, Pointer, explain_access, explain_crf_access,
                     explain_misaligned_atomic, explain_mmul)
from .report import Stop
from .symbols import Symbols
from .xy_fault import explain_xy_access

# The registers of the emulator's report, in its order.
REPORTED = [*range(32), 58, 59, 60, 63]


def pointer_from(stop: Stop, base: Operand, offset: int = 0) -> Pointer:
    if not base.is_register:
        return Pointer(None, (base.value + offset) % 2**32)
    return Pointer(str(base), (stop.registers[REPORTED.index(base.value)] + offset) % 2**32, offset)


def mmul_pointer(stop: Stop, apex: Apex) -> Pointer:
    position = stop.mmul_operand.position
    if position < len(apex.operands):
        return pointer_from(stop, apex.operands[position])
    return Pointer("mmuln", stop.mmul_operand.address)


def diagnose_arc(fault: ArcFault, address: int) -> Diagnosis:
    if fault.stop.signal == signal.SIGILL:
        return explain_illegal(fault)
    if fault.stop.signal == signal.SIGTRAP:
        return Diagnosis("breakpoint", "the program reached a brk, a swi or a trap_s that is no "
                         "system call, and no debugger is attached")
    if fault.apex and fault.stop.instruction.kind == "mmul":
        return explain_mmul(fault, address, mmul_pointer(fault.stop, fault.apex))
    if fault.apex and fault.stop.instruction.kind in CRF_ACCESSES:
        _, base, offset = fault.apex.operands
        return explain_crf_access(fault, address, pointer_from(fault.stop, base, offset.value))
    if fault.stop.signal == signal.SIGBUS:
        return explain_misaligned_atomic(address)
    return explain_xy_access(fault, address) or explain_access(fault, address)


def examine_arc(program: Program, isa: ArcIsa, stop: Stop) -> ArcFault:
    listing, apex = disassemble(program.path, stop.instruction), decode_apex(stop.instruction.code)
    text = str(apex) if apex and apex.is_known else listing.text
    text = text and with_agu_names(text, isa)
    stop = stop.cut(apex.length if apex else listing.length)
    return ArcFault(program, Symbols(program), stop, text, " ".join(halves(stop.instruction.code)),
                    isa, apex)
