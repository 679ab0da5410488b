# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Words the emulator's reason why an ARC instruction is illegal."""

from ..disassembly.arc import operand_text
from ..qemu.catalog import UNITS
from ..qemu.stop import Apex
from .extensions import off_in, valid_indices
from .fault import ILLEGAL, ArcFault, Diagnosis
from .user import apex_number, why_unavailable

LP_COUNT = 60
# The extension of each auxiliary register that has one.
AUX_EXTENSIONS = {number: name for name, unit in UNITS.items() for number in unit["aux"].values()}
AGU_REGISTERS = {number: name for name, number in UNITS["xy"]["aux"].items()}

# By the emulator's reason, with the number that it gives.
CAUSES = {
    "privileged": "it is privileged, and the program runs in user mode",
    "privileged-aux": "this access to auxiliary register {0:#x} is privileged, and the program "
                      "runs in user mode",
    "privileged-ilink": "ilink is privileged, and the program runs in user mode",
    "absent-condition": "condition {0:#x} does not exist on the em core",
    "absent-register": "r{0} does not exist on the em core",
    "bad-pair": "a register pair starts at an even register, not at r{0}",
    "bad-update": "it updates its base, which is no register that can be written",
    "delayed-limm": "a jump with a delay slot cannot have a long immediate",
    "limm-in-slot": "it has a long immediate, and stands in a delay slot",
    "jump-in-slot": "a branch, jump, lp, enter_s or leave_s cannot stand in a delay slot",
    "absent-aux": "auxiliary register {0:#x} does not exist on the em core",
    "read-only-aux": "auxiliary register {0:#x} is read-only",
    "absent-accumulator": "it needs the accumulator, r58 and r59, and the program is linked for a "
                          "core without one: compile this code with the link's -mcpu and "
                          "-mmpy-option, or link with -mcpu=em",
    "apex-condition": "it is reserved: an extension's instruction cannot have a condition",
    "apex-flags": "it is reserved: an extension's instruction cannot have .f",
    "bad-u6": "it is reserved: its last operand must be a number from 0 to 63",
    "bad-constant": "it is reserved: its last operand must be a number from 0 to 31",
    "reserved-apex": "no extension of the emulator has this APEX encoding: it is reserved, or data "
                     "is being run as code",
    "window-in-encoding": "the window agu_u{0} cannot be an operand of a store, of a load with a "
                          "constant offset or of a compare-and-branch: move it through a register",
    "window-as-address": "the window agu_u{0} cannot give the address of a load, store, jump, mmul "
                         "or CRF access, or a pointer operand: move it to a register first",
    "window-read-in-a": "the window agu_u{0} cannot be the first of three operands: move it to a "
                        "register first",
    "window-in-pair": "the window agu_u{0} cannot be half of a register pair",
    "bad-agu-mode": "it uses the window agu_u{0}, and agu_mod{0} has the reserved mode 3 in its "
                    "bits 7:6",
}
# For these reasons, the instruction may belong to an extension that the emulator lacks.
UNKNOWN = ("reserved", "reserved-apex", "absent-register", "absent-aux")


def explain_crf_register(apex: Apex, position: int) -> str:
    operand = apex.operands[position]
    return (f"it is reserved: its {('first', 'second', 'third')[position]} operand is "
            f"{operand_text(operand) if operand.is_register else 'a number'}, and a CRF register "
            "is written r0 to r31")


def cause_of(fault: ArcFault, reason: str, number: int) -> str:
    apex = fault.stop.instruction.apex
    if reason == "reserved" and fault.text:
        return "the em core lacks this instruction or this form of it: build with -mcpu=em4_dmips"
    if reason == "reserved":
        return ("the em core has no such encoding: it is another ARC core's or reserved, or data "
                "is being run as code")
    if reason == "jump-in-slot" and fault.text == "rtie":
        return "rtie cannot stand in a delay slot"
    if reason == "bad-source-in-a":
        return "it is reserved: " + ("it reads its first operand, which must be a register"
                                     if fault.own else "the result's address must be in a register")
    if reason == "bad-destination":
        return ("only an instruction of one cycle can write lp_count" if number == LP_COUNT
                else "pcl is read-only")
    if reason == "bad-unit-register" and apex:
        return explain_crf_register(apex, number)
    if reason == "bad-index" and apex:
        op, = (op for op in UNITS[apex.extension]["ops"] if op["name"] == apex.name)
        return f"it is reserved: its {op['index_name']} is {number}, {valid_indices(op)}"
    if reason == "absent-extension" and apex:
        return f"it {off_in(fault.isa, apex.extension, '-mcpu')}"
    if reason == "absent-window":
        return f"r{32 + number}, the window agu_u{number}, {off_in(fault.isa, 'xy', '-mcpu')}"
    return CAUSES[reason].format(number)


def explain_illegal(fault: ArcFault) -> Diagnosis:
    assert fault.stop.refusal
    reason, number, cause = fault.stop.refusal
    if cause:
        return Diagnosis(ILLEGAL, cause)
    if (own_number := apex_number(fault.stop.instruction.code)) is not None and (
            absence := why_unavailable(fault.own, own_number, fault.isa, "-mcpu")):
        return Diagnosis(ILLEGAL, absence)
    if reason == "trap":
        return Diagnosis("trap", "the program reached __builtin_trap(), or code that the compiler "
                         "took for unreachable")
    if reason == "absent-aux" and number in AUX_EXTENSIONS:
        name = f", {AGU_REGISTERS[number]}," if number in AGU_REGISTERS else ""
        return Diagnosis(ILLEGAL, f"auxiliary register {number:#x}{name} "
                         + off_in(fault.isa, AUX_EXTENSIONS[number], "-mcpu"))
    cause = cause_of(fault, reason, number)
    if reason in UNKNOWN and fault.isa.missing:
        cause += (f"; the program declares {', '.join(sorted(fault.isa.missing))}, which the "
                  "emulator lacks")
    return Diagnosis(ILLEGAL, cause)
