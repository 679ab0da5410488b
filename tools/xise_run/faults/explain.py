# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Words the message for a signal that has ended a process, or a fault on the whole machine."""

import dataclasses
import signal

from ..isa.arc import ArcIsa
from ..program.symbols import Symbols
from ..qemu.stop import Stop, Trap
from ..run import Run
from .arc import diagnose_arc, examine_arc
from .arc_machine import explain_machine_exception
from .fault import ILLEGAL, STACK_OVERFLOW, ArcFault, Diagnosis, RiscvFault
from .memory import explain_fetch
from .riscv import diagnose_riscv, examine_riscv


def location(symbols: Symbols, address: int) -> str:
    function = symbols.function_at(address)
    return f"at {address:#x} in {function}" if function else f"at {address:#x}"


def source_location(run: Run, address: int) -> str:
    """The same, with the source line if that is known."""
    source = run.locate([address])[address][0]
    return location(Symbols(run.program), address) + (f" ({source})" if source.line else "")


def diagnose(fault: ArcFault | RiscvFault) -> Diagnosis:
    number, address = fault.stop.signal, fault.stop.address
    if address is None:
        if number == signal.SIGABRT:
            return Diagnosis("abort", "the program called abort(), or an assertion failed")
        return Diagnosis("stopped", f"the program or another process sent signal {number} "
                         f"({signal.strsignal(number)})")
    if isinstance(fault, ArcFault) and (diagnosis := explain_machine_exception(fault, address)):
        return diagnosis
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


def explain(run: Run, stop: Stop, trap: Trap | None = None) -> str:
    """What happened and where, the instruction, and the likely cause."""
    installation, program, isa = run.installation, run.program, run.isa
    fault: ArcFault | RiscvFault = (
        examine_arc(installation, program, isa, stop) if isinstance(isa, ArcIsa)
        else examine_riscv(installation, program, isa, stop))
    diagnosis = diagnose(dataclasses.replace(fault, trap=trap))

    where = source_location(run, stop.instruction.address)
    # The instruction that happens to hit the stack's limit is not the cause, so it is not shown.
    if diagnosis.title == STACK_OVERFLOW:
        return f"{STACK_OVERFLOW} {where}: {diagnosis.cause}"
    text = diagnosis.text or fault.text
    return (f"{diagnosis.title} {where}\n"
            f"  instruction: {f'{text} ({fault.encoding})' if text else fault.encoding}\n"
            f"  cause: {diagnosis.cause}")
