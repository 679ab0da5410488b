# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Words the message for a program that a signal has ended."""

import signal

from .disassembler import Disassembler
from .elf import Program
from .fault import Diagnosis, Fault
from .illegal import explain_illegal
from .installation import Installation
from .isa import Isa
from .memory import explain_misaligned, explain_unmapped
from .report import Stop
from .symbols import Symbols


def location(symbols: Symbols, address: int) -> str:
    function = symbols.function_at(address)
    return f"at {address:#x} in {function}" if function else f"at {address:#x}"


def diagnose(fault: Fault) -> Diagnosis:
    number, address = fault.stop.signal, fault.stop.address
    if address is None:
        if number == signal.SIGABRT:
            return Diagnosis("abort", "the program called abort(), or an assertion failed")
        return Diagnosis("stopped", f"the program or another process sent signal {number} "
                         f"({signal.strsignal(number)})")
    if number == signal.SIGILL:
        return explain_illegal(fault)
    if number == signal.SIGTRAP:
        return Diagnosis("breakpoint", "the program reached an ebreak, as __builtin_debugtrap() "
                         "or GCC's __builtin_trap() make, and no debugger is attached")
    if number == signal.SIGBUS:
        return explain_misaligned(fault, address)
    return explain_unmapped(fault, address)


def explain(installation: Installation, program: Program, isa: Isa, stop: Stop) -> str:
    """What happened and where, the instruction, and the likely cause."""
    symbols, disassembler = Symbols(program), Disassembler(installation, isa)
    instruction = stop.instruction
    fault = Fault(program, symbols, isa, disassembler, stop, disassembler.text(instruction.code))
    diagnosis = diagnose(fault)

    where = location(symbols, instruction.address)
    if line := disassembler.source_line(program.path, instruction.address):
        where += f" ({line})"
    encoding = f"0x{instruction.encoding:0{2 * len(instruction.code)}x}"
    text = diagnosis.text or fault.text
    return (f"{diagnosis.title} {where}\n"
            f"  instruction: {f'{text} ({encoding})' if text else encoding}\n"
            f"  cause: {diagnosis.cause}")
