# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What the explanations of a fault work from, and what they give."""

from typing import NamedTuple

from .disassembler import Disassembler
from .elf import Program
from .isa import Isa
from .report import Stop
from .symbols import Symbols


class Fault(NamedTuple):
    program: Program
    symbols: Symbols
    isa: Isa
    disassembler: Disassembler
    stop: Stop
    # The instruction in assembly, if the program's extensions have it.
    text: str | None


class Diagnosis(NamedTuple):
    title: str
    cause: str
    # The instruction in assembly, if it took another extension to read it.
    text: str | None = None
