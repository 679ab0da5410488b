# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Asks xise-llvm-objdump for the instructions of a program."""

import os
import re
from typing import NamedTuple

from ..installation import Installation
from ..isa.arc import ArcIsa
from ..isa.riscv import Isa
from ..program.elf import Program
from ..qemu.stop import Instruction
from ..tool import run_tool

# An address, the encoding in groups of bytes, and the instruction.
LINE = re.compile(r"^ *([0-9a-f]+):\s((?:[0-9a-f]{4,8} )+) *\t(.*)$", re.MULTILINE)
UNKNOWN = "<unknown>"


class Listed(NamedTuple):
    code: bytes
    text: str


def list_program(installation: Installation, program: Program, isa: Isa | ArcIsa,
                 *options: str) -> dict[int, Listed]:
    """The instructions by address. There are none if the file has no sections."""
    # On ARC it knows every extension unasked.
    if not isinstance(isa, ArcIsa):
        options += ("--mattr=" + ",".join(f"+{name}" for name in sorted(isa.extensions)),)
    output = run_tool([installation.tool("llvm-objdump"), "--disassemble", "--disassemble-zeroes",
                       *options, os.path.abspath(program.path)])
    return {int(address, 16): Listed(b"".join(bytes.fromhex(group)[::-1] for group in code.split()),
                                     " ".join(text.split()))
            for address, code, text in LINE.findall(output or "")}


def list_instruction(installation: Installation, program: Program, isa: Isa | ArcIsa,
                     instruction: Instruction) -> Listed | None:
    """None if it has no text, or the file has other bytes at its address."""
    address, code = instruction.address, instruction.code
    listed = list_program(installation, program, isa, "--disassemble-all",
                          f"--start-address={address}",
                          f"--stop-address={address + len(code)}").get(address)
    return listed if listed and listed.code.startswith(code) and listed.text != UNKNOWN else None
