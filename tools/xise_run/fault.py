# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What the explanations of a fault work from, and what they give."""

from dataclasses import dataclass
from typing import NamedTuple

from .apex import Apex
from .arc_isa import ArcIsa
from .disassembler import Disassembler
from .elf import Program
from .isa import Isa
from .report import Stop
from .symbols import Symbols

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


@dataclass(frozen=True)
class RiscvFault(Fault):
    isa: Isa
    disassembler: Disassembler


@dataclass(frozen=True)
class ArcFault(Fault):
    isa: ArcIsa
    # The instruction, if it is in the APEX space.
    apex: Apex | None


class Diagnosis(NamedTuple):
    title: str
    cause: str
    # The instruction in assembly, if it took another extension to read it.
    text: str | None = None
