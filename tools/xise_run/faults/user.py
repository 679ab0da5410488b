# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Explains the faults of a program's own instructions, on any target."""

from ..disassembly.riscv import REGISTERS
from ..errors import RunError
from ..installation import Installation
from ..isa.arc import ArcIsa
from ..isa.riscv import Isa
from ..program.elf import Program
from ..qemu.catalog import FOR_USERS, UNITS
from ..qemu.instructions import UserInstruction, read_instructions, row_of
from .extensions import needs_zero, off_in

OPS = UNITS[FOR_USERS]["ops"]
APEX_OPCODE = 7
# The bits of a RISC-V encoding that are the same for all numbers.
OPCODE_AND_FUNCT3 = 0x707F
# The lowest bit of each register field.
REGISTER_FIELDS = {"rd": 7, "rs1": 15, "rs2": 20}


def riscv_number(encoding: int) -> int | None:
    """None unless the encoding is in the space of xuser. The number may be too large."""
    return None if (encoding ^ OPS[0]["riscv"]) & OPCODE_AND_FUNCT3 else encoding >> 25


def apex_number(code: bytes) -> int | None:
    """The same for ARC, whose first half has the major opcode and the sub-opcode."""
    half = int.from_bytes(code[:2], "little")
    return next((number for number, op in enumerate(OPS)
                 if (half >> 11, half & 0x3F) == (APEX_OPCODE, op["apex_sub_opcode"])), None)


def find_instruction(installation: Installation, program: Program,
                     number: int | None) -> UserInstruction | None:
    """Without xuser the program has started even if its notes are bad, and then defines none."""
    if number is None:
        return None
    try:
        return read_instructions(installation, program).get(row_of(number))
    except RunError:
        return None


def riscv_text(instruction: UserInstruction, encoding: int) -> str:
    def operand(kind: str, value: int) -> str:
        return {"crf": f"c{value}", "constant": str(value)}.get(kind, REGISTERS[value])

    operands = (operand(kind, encoding >> bit & 31)
                for kind, bit in zip(instruction.fields, REGISTER_FIELDS.values())
                if kind != "none")
    return f"user.{instruction.name} {', '.join(operands)}".strip()


def why_unavailable(instruction: UserInstruction | None, number: int, isa: Isa | ArcIsa,
                    flag: str) -> str | None:
    """None if the core has the instruction. `flag` is the compiler option that adds extensions."""
    if number >= len(OPS):
        return (f"it is reserved: it would be your own instruction number {number}, and the "
                f"numbers are 0 to {len(OPS) - 1}")
    if not instruction:
        return (f"it is your own instruction number {number}, which the program does not define: "
                "compile a file with its XISE_INSTRUCTION, and keep the section .note.xise")
    for name in (FOR_USERS, *(["xcrf"] if "crf" in instruction.fields else [])):
        if name not in isa.extensions:
            return f"{instruction.name} {off_in(isa, name, flag)}"
    return None


def why_reserved(instruction: UserInstruction, encoding: int) -> str | None:
    """For a RISC-V encoding."""
    stray = [name for kind, (name, bit) in zip(instruction.fields, REGISTER_FIELDS.items())
             if kind == "none" and encoding >> bit & 31]
    return needs_zero(f"user.{instruction.name}", stray) if stray else None
