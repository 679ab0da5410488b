# RUN: %python %s %t
"""The ELF notes in which an ARC program declares its extensions."""

import sys
from pathlib import Path

from arc import assemble, execute

program = sys.argv[1]
START, EXIT = ".globl _start\n_start:\n", "mov r0, 3\nmov r8, 93\ntrap_s 0\n"
EXITS, ENC64 = START + EXIT, START + ".short 0x3b00, 0x00be\n"


def note(*names, owner="xise", kind=1, size="2f - 1f"):
    strings = "".join(f'.asciz "{name}"\n' for name in names)
    return (f'.section .note.xise, "", @note\n.balign 4\n.long {len(owner) + 1}, {size}, {kind}\n'
            f'.asciz "{owner}"\n.balign 4, 0\n1: {strings}2: .balign 4, 0\n')


def outcome(text, *flags):
    assemble(program, text, *flags)
    status, _, messages = execute(program)
    return status, messages.splitlines()[-1].replace(program, "app") if messages else ""


def isa(text, *flags, options=()):
    assemble(program, EXITS + text, *flags)
    status, _, messages = execute("--stats", *options, program)
    assert status == 3, messages
    return messages.splitlines()[1].removeprefix("isa: ")


other = Path(f"{program}.other.s")
other.write_text(note("xmword", "xfuture"))
assert isa("") == "arcv2-em"
assert isa(note("xpresent", "xy"), other, "-Wl,--gc-sections,--strip-all") \
    == "arcv2-em+xmword+xpresent+xy"
assert isa(note("xcrf", owner="other") + note("xmmul", kind=3) + note("xmword")) \
    == "arcv2-em+xmword"
assert isa(note("xmword"), options=("--ext", "XCRF,xmword")) == "arcv2-em+xcrf+xmword"

# The instruction is named although the file does not declare it to objdump.
assert outcome(ENC64 + EXIT + note("xpresent")) == (3, "")
assemble(program, ENC64 + EXIT + note("xmword"))
assert execute(program)[2].splitlines()[1:] == [
    "  instruction: enc64 0,r3,r2 (3b00 00be)",
    "  cause: it needs the xpresent extension, which is off in arcv2-em+xmword: add it to -mcpu, "
    "or run with --ext xpresent"]
assert outcome(START + "mov r0, r44\n" + note("xfuture")) == (
    132, "  cause: r44 does not exist on the em core; the program declares xfuture, which the "
    "emulator lacks")

DAMAGED = "xise-run: error: app is damaged: "
assert outcome(EXITS + note("xy", size=99)) == (125, DAMAGED + "its notes cannot be read")
assert outcome(EXITS + note("x y")) == (
    125, DAMAGED + "its xise note holds more than names of extensions")
