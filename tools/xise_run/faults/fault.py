# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What the explanations of a fault work from, and what they give."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..disassembly.riscv import Disassembler
from ..isa.arc import ArcIsa
from ..isa.riscv import Isa
from ..program.elf import Program
from ..program.symbols import Symbols
from ..qemu.instructions import UserInstruction
from ..qemu.stop import Stop, Trap

ILLEGAL = "illegal instruction"
STACK_OVERFLOW = "stack overflow"


@dataclass(frozen=True)
class Fault:
    program: Program
    symbols: Symbols
    stop: Stop
    # The instruction in assembly, if the program's extensions have it.
    text: str | None
    # Its encoding, as the target's tools write it.
    encoding: str
    # Its definition, if it is one of the program's own.
    own: UserInstruction | None
    # On the whole machine, the trap that it has caused.
    trap: Trap | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class RiscvFault(Fault):
    isa: Isa
    disassembler: Disassembler


@dataclass(frozen=True)
class ArcFault(Fault):
    isa: ArcIsa


class Diagnosis(NamedTuple):
    title: str
    cause: str
    # The instruction in assembly, if disassembling it needed an extension that is off.
    text: str | None = None
