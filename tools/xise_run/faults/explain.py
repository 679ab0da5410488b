# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Words the message for a program that a signal has ended."""

import signal

from ..installation import Installation
from ..isa.arc import ArcIsa
from ..isa.riscv import Isa
from ..program.elf import Program
from ..program.sources import locate
from ..program.symbols import Symbols
from ..qemu.report import Stop
from .arc import diagnose_arc, examine_arc
from .fault import ILLEGAL, STACK_OVERFLOW, ArcFault, Diagnosis, RiscvFault
from .memory import explain_fetch
from .riscv import diagnose_riscv, examine_riscv


def location(symbols: Symbols, address: int) -> str:
    function = symbols.function_at(address)
    return f"at {address:#x} in {function}" if function else f"at {address:#x}"


def diagnose(fault: ArcFault | RiscvFault) -> Diagnosis:
    number, address = fault.stop.signal, fault.stop.address
    if address is None:
        if number == signal.SIGABRT:
            return Diagnosis("abort", "the program called abort(), or an assertion failed")
        return Diagnosis("stopped", f"the program or another process sent signal {number} "
                         f"({signal.strsignal(number)})")
    at = fault.stop.instruction.address
    if number == signal.SIGSEGV and fault.stop.pc != at:
        return explain_fetch(fault, address)
    if (number == signal.SIGILL and any(segment.maps(at) for segment in fault.program.memory)
            and not any(segment.holds(at) for segment in fault.program.memory)):
        return Diagnosis(ILLEGAL, "this address is outside the program's code: it ran past the "
                         "end without calling exit, or jumped through a bad pointer")
    if isinstance(fault, RiscvFault):
        return diagnose_riscv(fault, address)
    return diagnose_arc(fault, address)


def explain(installation: Installation, program: Program, isa: Isa | ArcIsa, stop: Stop) -> str:
    """What happened and where, the instruction, and the likely cause."""
    fault: ArcFault | RiscvFault = (
        examine_arc(installation, program, isa, stop) if isinstance(isa, ArcIsa)
        else examine_riscv(installation, program, isa, stop))
    diagnosis = diagnose(fault)

    where = location(fault.symbols, stop.instruction.address)
    (source, *_), = locate(installation, program.path, [stop.instruction.address]).values()
    if source.line:
        where += f" ({source})"
    # The instruction that happens to hit the stack's limit is not the cause, so it is not shown.
    if diagnosis.title == STACK_OVERFLOW:
        return f"{STACK_OVERFLOW} {where}: {diagnosis.cause}"
    text = diagnosis.text or fault.text
    return (f"{diagnosis.title} {where}\n"
            f"  instruction: {f'{text} ({fault.encoding})' if text else fault.encoding}\n"
            f"  cause: {diagnosis.cause}")
