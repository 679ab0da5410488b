# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Finds out why a RISC-V instruction is illegal."""

import itertools
import re

from ..disassembly.riscv import REGISTERS
from ..isa.riscv import EXTENSIONS, OPCODE, OPCODE_SYSTEM, RV32_ONLY, with_implied
from ..qemu.catalog import FOR_USERS, UNITS, all_ops
from .extensions import needs_zero, off_in, valid_indices
from .fault import ILLEGAL, Diagnosis, RiscvFault
from .user import (OPCODE_AND_FUNCT3, REGISTER_FIELDS, riscv_number, why_reserved,
                   why_unavailable)

UNIMP = (0x0000, 0xC0001073)
PRIVILEGED = ("mret", "sret", "dret", "wfi", "sfence.vma")
CSR_EXTENSIONS = {0x015: "zkr", **{number: name for name, unit in UNITS.items()
                                   for number in unit["csrs"].values()}}
# The lowest bits of these fields of mstatus, which have two each.
MSTATUS_VS, MSTATUS_MPP, MSTATUS_FS = 9, 11, 13
MODES = {0: "user", 1: "supervisor", 3: "machine"}
# The CSRs of the floating-point unit, and of the vector unit.
FLOAT_CSRS, VECTOR_CSRS = (1, 2, 3), (8, 9, 10, 15, 0xC20, 0xC21, 0xC22)


def mode_of(fault: RiscvFault) -> int:
    """The privilege mode in which the instruction ran."""
    if not fault.trap:
        return 0
    is_from_supervisor = fault.trap.status >> 8 & 1
    return (fault.trap.status >> MSTATUS_MPP & 3 if fault.trap.cause_name == "mcause"
            else is_from_supervisor)


def why_privileged(fault: RiscvFault) -> str:
    return f"is privileged, and the program runs in {MODES[mode_of(fault)]} mode"


def unit_that_is_off(fault: RiscvFault, mnemonic: str, csr: int | None) -> str | None:
    """On the whole machine, start-up code must switch these on."""
    if not fault.trap:
        return None
    status, extensions = fault.trap.status, fault.isa.extensions
    if (mnemonic.startswith("v") or csr in VECTOR_CSRS) and extensions & {"v", "zve32f"} and (
            not status >> MSTATUS_VS & 3):
        return "the vector unit is off: set mstatus.VS in the start-up code"
    if (re.match(r"v?f(?!ence)", mnemonic) or csr in FLOAT_CSRS) and "f" in extensions and (
            not status >> MSTATUS_FS & 3):
        return "the floating-point unit is off: set mstatus.FS in the start-up code"
    return None


def extension_is_off(fault: RiscvFault, name: str, subject: str, text: str | None) -> Diagnosis:
    if name in RV32_ONLY and fault.isa.bits != 32:
        return Diagnosis(ILLEGAL, f"{subject} needs the {name} extension, which exists only on "
                         "RV32", text)
    return Diagnosis(ILLEGAL, f"{subject} {off_in(fault.isa, name, '-march')}", text)


def explain_csr(fault: RiscvFault, encoding: int) -> Diagnosis:
    number = encoding >> 20
    name = CSR_EXTENSIONS.get(number)
    if name and name not in fault.isa.extensions:
        text = fault.disassembler.text(fault.stop.instruction.code, [name])
        return extension_is_off(fault, name, f"control register {number:#x}", text)
    writes = encoding >> 12 & 3 == 1 or encoding >> 15 & 31
    if number >> 8 & 3 > mode_of(fault):
        problem = why_privileged(fault)
    elif number >> 10 == 3 and writes:
        problem = "is read-only"
    else:
        problem = f"does not exist in {fault.isa}"
    return Diagnosis(ILLEGAL, f"control register {number:#x} {problem}")


def explain_own(fault: RiscvFault) -> str | None:
    """Why an instruction in the space of xuser cannot even start."""
    encoding = fault.stop.instruction.encoding
    if (number := riscv_number(encoding)) is None:
        return None
    if fault.isa.bits != 32:
        return extension_is_off(fault, FOR_USERS, "it", None).cause
    return (why_unavailable(fault.own, number, fault.isa, "-march")
            or (why_reserved(fault.own, encoding) if fault.own else None))


def explain_known(fault: RiscvFault, text: str) -> Diagnosis:
    """The program's extensions have the instruction, and yet it cannot run."""
    encoding = fault.stop.instruction.encoding
    mnemonic, *operands = re.findall(r"[\w.]+", text)
    upper = [name for name in operands if name in REGISTERS[16:]]
    if upper and fault.isa.base == "e":
        return Diagnosis(ILLEGAL, f"{upper[0]} is x{REGISTERS.index(upper[0])}, and RV"
                         f"{fault.isa.bits}E has only x0 to x15: was this code built for the "
                         "I base?")
    if fault.stop.refusal:
        return Diagnosis(ILLEGAL, fault.stop.refusal.cause)
    if mnemonic == "mret" and mode_of(fault) == 3:
        return Diagnosis(ILLEGAL, "mret leaves machine mode, and no PMP entry gives the lower "
                         "mode any memory: set one up, or set mstatus.MPP to 3")
    if mnemonic in PRIVILEGED and mode_of(fault) < 3:
        return Diagnosis(ILLEGAL, f"{mnemonic} {why_privileged(fault)}")
    is_csr = encoding & OPCODE == OPCODE_SYSTEM and encoding >> 12 & 3
    if cause := unit_that_is_off(fault, mnemonic, encoding >> 20 if is_csr else None):
        return Diagnosis(ILLEGAL, cause)
    if is_csr:
        return explain_csr(fault, encoding)
    return Diagnosis(ILLEGAL, "its operands are reserved, or the rounding mode or vector type is "
                     "not valid for it")


def explain_reserved(fault: RiscvFault) -> Diagnosis | None:
    """Looks for an extension's instruction that differs only in an index or an unused field."""
    encoding = fault.stop.instruction.encoding
    ops = [op for _, op in all_ops() if not (encoding ^ op["riscv"]) & OPCODE]
    if not ops:
        return None
    for op in ops:
        if ("index_count" in op and not (encoding ^ op["riscv"]) & OPCODE_AND_FUNCT3
                and encoding >> 25 >= op["index_count"]):
            return Diagnosis(ILLEGAL, f"it is {op['name']} with {op['index_name']} "
                             f"{encoding >> 25}, {valid_indices(op)}")
    nonzero = [name for name, bit in REGISTER_FIELDS.items() if encoding >> bit & 31]
    for count in range(1, len(nonzero) + 1):
        for names in itertools.combinations(nonzero, count):
            cleared = encoding & ~sum(31 << REGISTER_FIELDS[name] for name in names)
            if text := fault.disassembler.text(cleared.to_bytes(4, "little"), RV32_ONLY):
                return Diagnosis(ILLEGAL, needs_zero(text.split()[0], names))
    return None


def explain_unknown(fault: RiscvFault) -> Diagnosis:
    """Looks for an extension that has the instruction."""
    code, isa = fault.stop.instruction.code, fault.isa
    # One that the program declares comes first: encodings may overlap.
    if isa.missing and fault.disassembler.text(code, isa.missing):
        for name in sorted(isa.missing):
            if text := fault.disassembler.text(code, [name]):
                return Diagnosis(ILLEGAL, f"it needs the {name} extension, which the emulator "
                                 "lacks: build without it", text)
    for name in EXTENSIONS:
        if name not in isa.extensions and (
                text := fault.disassembler.text(code, with_implied([name]))):
            return extension_is_off(fault, name, "it", text)
    return explain_reserved(fault) or Diagnosis(
        ILLEGAL, f"neither {isa} nor another extension of the emulator has this encoding: it is "
        "reserved, or data is being run as code")


def explain_illegal(fault: RiscvFault) -> Diagnosis:
    if fault.stop.instruction.encoding in UNIMP:
        return Diagnosis("trap", "the program reached __builtin_trap(), or code that the compiler "
                         "took for unreachable, or it ran into zeros", "unimp")
    if cause := explain_own(fault):
        return Diagnosis(ILLEGAL, cause)
    return explain_known(fault, fault.text) if fault.text else explain_unknown(fault)
