# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Explains the exceptions that ARC raises only on the whole machine."""

import signal

from .fault import ArcFault, Diagnosis

# Parts of ecr, and of status32.
PROTECTION_VECTOR, SWI_VECTOR = 6, 8
IN_PROLOGUE = 1 << 31
USER_MODE = 1 << 7

SET_AD = "status32.AD is clear: set it with flag in the start-up code, or align"


def explain_frame(fault: ArcFault, address: int, vector: int) -> Diagnosis:
    if vector == PROTECTION_VECTOR:
        problem = "is outside the stack's limits, which status32.SC checks"
    elif fault.stop.signal == signal.SIGBUS:
        problem = f"is misaligned, and {SET_AD} sp"
    else:
        problem = "is not in memory: set sp, and aux_user_sp for user mode, before interrupts come"
    return Diagnosis("bad stack", "an interrupt came after this instruction, and its frame at "
                     f"{address:#x} {problem}")


def explain_machine_exception(fault: ArcFault, address: int) -> Diagnosis | None:
    """None for a fault that a process can have too."""
    if not fault.trap:
        return None
    if fault.trap.cause_name == "brk":
        return Diagnosis("breakpoint", "the program reached a brk, and no debugger is attached")
    vector = fault.trap.cause >> 16 & 0xFF
    if fault.trap.cause & IN_PROLOGUE:
        return explain_frame(fault, address, vector)
    if vector == SWI_VECTOR:
        return Diagnosis("breakpoint", "the program reached a swi")
    if vector == PROTECTION_VECTOR:
        stack = "ustack" if fault.trap.status & USER_MODE else "kstack"
        return Diagnosis("stack out of bounds", f"the access to {address:#x} is not between "
                         f"{stack}_top and {stack}_base, which status32.SC checks: look for deep "
                         "recursion or large local variables")
    if fault.stop.signal == signal.SIGFPE:
        return Diagnosis("division by zero", "the divisor is 0, and status32.DZ is set")
    # These two need alignment whatever AD is.
    is_strict = fault.stop.instruction.apex or (fault.text or "").startswith("ex")
    if fault.stop.signal == signal.SIGBUS and not is_strict:
        return Diagnosis("misaligned address", f"{address:#x} is not aligned to the size of this "
                         f"access, and {SET_AD} the data")
    return None
