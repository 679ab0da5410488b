# RUN: %python %s %t
"""The ELF notes in which an ARC program declares its extensions, and what its core lacks."""

import sys
from pathlib import Path

from harness.arc import assemble, execute

program = sys.argv[1]
START, EXIT = ".globl _start\n_start:\n", "mov r0, 3\nmov r8, 93\ntrap_s 0\n"
EXITS, ENC64 = START + EXIT, START + ".short 0x3b00, 0x00be\n"


def note(*names, owner="xise", kind=1):
    strings = "".join(f'.asciz "{name}"\n' for name in names)
    return (f'.section .note.xise, "", @note\n.balign 4\n.long {len(owner) + 1}, 2f - 1f, {kind}\n'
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
assert isa(note("xcrf", owner="other") + note("xmmul", kind=99) + note("xmword")) \
    == "arcv2-em+xmword"
assert isa(note("xmword"), options=("--ext", "XCRF,xmword")) == "arcv2-em+xcrf+xmword"

# The instruction is named although the file does not declare it to objdump.
assert outcome(ENC64 + EXIT + note("xpresent")) == (3, "")
assemble(program, ENC64 + EXIT + note("xmword"))
assert execute(program)[2].splitlines()[1:] == [
    "  instruction: enc64 0, r3, r2 (3b00 00be)",
    "  cause: it needs the xpresent extension, which is off in arcv2-em+xmword: add it to -mcpu, "
    "or run with --ext xpresent"]
# An instruction that only the file knows has the name that it declares.
assemble(program, ".extInstruction future, 7, 0x30, SUFFIX_NONE, SYNTAX_3OP\n"
         + START + "future r0, r1, 0x12345\n")
assert "  instruction: future r0, r1, 0x12345 (3930 0f80 0001 2345)\n" in execute(program)[2]
assert outcome(START + "mov r0, r44\n" + note("xfuture")) == (
    132, "  cause: r44 does not exist on the em core; the program declares xfuture, which the "
    "emulator lacks")

# Without the third kind of note a program has the accumulator.
NO_ACCUMULATOR = note("future", "accumulator", kind=3)
assert isa(note("future", kind=3)) == "arcv2-em"
assert isa(NO_ACCUMULATOR + note("xy"), "-Wl,--gc-sections,--strip-all") == "arcv2-em4_dmips+xy"
for instruction in ("mac r0, r1, r2", "macu 0, r1, 5", "mpyd r0, r2, r3", "mpydu 0, r2, r3",
                    "macd 0, r2, r3", "macdu.ne r0, r0, r3", "mov r58, 1", "add r0, r59, r1",
                    "cmp r0, r58", "ld r59, [sp]", "st r58, [sp]", "breq r59, 1, 1f\n1:"):
    assert outcome(f"{START}{instruction}\n{EXIT}") == (3, ""), instruction
    status, cause = outcome(f"{START}{instruction}\n{EXIT}{NO_ACCUMULATOR}")
    assert status == 132 and "it needs the accumulator, r58 and r59" in cause, instruction
others = "".join(f"{name} r0, r1, r2\n" for name in "mpy mpyu mpym mpymu mpyw mpyuw".split())
assert outcome(f"{START}{others}mov lp_count, r30\n{EXIT}{NO_ACCUMULATOR}") == (3, "")

DAMAGED = "xise-run: error: app is damaged: "
# The linker refuses a note that is cut short, so its size changes afterwards.
assemble(program, EXITS + note("xy"))
Path(program).write_bytes(Path(program).read_bytes().replace(b"\3\0\0\0\1\0\0\0xise",
                                                             b"\x63\0\0\0\1\0\0\0xise"))
assert execute(program) == (
    125, b"", f"xise-run: error: {program} is damaged: its notes cannot be read\n")
assert outcome(EXITS + note("x y")) == (
    125, DAMAGED + "its xise note holds more than names of extensions")
assert outcome(EXITS + note("x y", kind=3)) == (
    125, DAMAGED + "its xise note holds more than names of absent parts")
