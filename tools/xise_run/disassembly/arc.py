# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes out what the emulator reports of an ARC instruction, as xise-llvm-objdump would."""

from ..qemu.stop import Apex, Operand

NAMES = {26: "gp", 27: "fp", 28: "sp", 29: "ilink", 31: "blink", 60: "lp_count", 63: "pcl"}


def halves(code: bytes) -> str:
    return " ".join(code[i:i + 2][::-1].hex() for i in range(0, len(code), 2))


def operand_text(operand: Operand) -> str:
    is_register, value = operand
    if is_register:
        return NAMES.get(value, f"r{value}")
    return hex(value) if value else "0"


def apex_text(apex: Apex) -> str:
    """For a form that the disassembler refuses. It omits a condition and .f, which are reserved."""
    operands = ", ".join(map(operand_text, apex.operands))
    return f"{apex.name.replace('.', '_')} {operands}".strip()
