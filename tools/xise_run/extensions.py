# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What the xise extensions have in common on both targets."""

XISE_EXTENSIONS = ("xmmul", "xpresent", "xmword", "xcrf", "xuser")
# The extension of each control register.
CONTROL_REGISTERS = {0x800: "xmmul", **dict.fromkeys(range(0x810, 0x818), "xpresent"),
                     **dict.fromkeys(range(0x820, 0x828), "xmword"), 0x830: "xcrf"}


def no_user_instruction(encoding: str, number: int) -> str:
    return (f"{encoding} is kept for users' own instructions, and the emulator has none with the "
            f"number {number} in xise/user.c")


def off_in(isa: object, name: str, flag: str) -> str:
    """What an instruction or a register needs. `flag` is the compiler's, which gives it."""
    return (f"needs the {name} extension, which is off in {isa}: add it to {flag}, "
            f"or run with --ext {name}")
