# RUN: %python %s %t
"""Just the APEX encodings and registers of docs/isa.md are legal, and just with their extension."""

import itertools
import sys

from bare import EXTENSIONS
from encoding import APEX, AUX, CONTROLS, FORMATS
from probes import build_probes, run_probes

REGISTER, U6, S12, CONDITIONAL = range(4)
TO_2OP, TO_NOP, LIMM, PCL = 0x2F, 0x3F, 62, 63
WRITABLE = {*range(32), 58, 59, 60}
# Each bit of a field, and both sides of each border.
VALUES = (1, 2, 3, 4, 8, 16, 31, 32, 57, 58, 60, 61, LIMM, PCL)

INSTRUCTIONS = {(syntax, code): (name, FORMATS[name].extension, letters)
                for name, (syntax, code, letters) in APEX.items()}
# r is an integer source in the place of a destination.
INSTRUCTIONS["3OP", 2] = ("mmul", "xmmul", "rxx")


def encode(major, sub_opcode, form, f, a, b, c):
    return (major << 27 | (b & 7) << 24 | form << 22 | sub_opcode << 16 | f << 15 | b >> 3 << 12
            | c << 6 | a)


def fits(name, letter, is_first, form, field):
    """Whether a field can hold this operand. Only the last may have a form other than REGISTER."""
    if letter == "c":
        return form == REGISTER and field < 32
    if letter == "u":
        return form == U6 and (field < 4 or name in ("crf_ld", "crf_st"))
    if letter == "r":
        return field in {*WRITABLE, PCL}
    return (letter == "-" or form != REGISTER or field in {*WRITABLE, LIMM}
            or field == PCL and not is_first)


def needs(sub_opcode, form, f, a, b, c):
    """The extension that makes it legal, or None."""
    if sub_opcode != TO_2OP:
        key, fields = ("3OP", sub_opcode), (b if form == S12 else a, b, c)
    else:
        key, fields = (("NOP", b), ()) if a == TO_NOP else (("2OP", a), (b, c))
    if key not in INSTRUCTIONS or f or form > (S12 if key[0] == "3OP" else U6):
        return None
    name, extension, letters = INSTRUCTIONS[key]
    legal = all(fits(name, letter, i == 0, form if i == len(fields) - 1 else REGISTER, field)
                for i, (letter, field) in enumerate(zip(letters, fields, strict=True)))
    return extension if legal else None


def encodings():
    """Every sub-opcode of each class in each form, and each instruction with each field varied."""
    for code, form, f in itertools.product(range(64), range(4), range(2)):
        yield from ((code, form, f, 0, 0, 0), (TO_2OP, form, f, code, 0, 0),
                    (TO_2OP, form, f, TO_NOP, code, 0))
    for (syntax, code), form, value in itertools.product(INSTRUCTIONS, range(4), VALUES):
        if syntax == "3OP":
            varied = [(code, value, 0, 0), (code, 0, value, 0), (code, 0, 0, value)]
        elif syntax == "2OP":
            varied = [(TO_2OP, code, value, 0), (TO_2OP, code, 0, value)]
        else:
            varied = [(TO_2OP, TO_NOP, code, value)]
        yield from ((sub_opcode, form, 0, *fields) for sub_opcode, *fields in varied)


needed = {encode(7, *parts): needs(*parts) for parts in encodings()}
# aex, lr and sr on r0, with the register's number as an s12.
controls = {**CONTROLS, 0x801: "xmmul", 0x802: "xmmul"}
needed |= {encode(4, sub_opcode, S12, 0, (AUX + number) >> 6 & 63, 0, number & 63):
           controls.get(number)
           for sub_opcode in (0x27, 0x2A, 0x2B) for number in range(0x800, 0x900)}

build_probes(sys.argv[1], needed)
for extensions in (EXTENSIONS, (), *((name,) for name in EXTENSIONS)):
    illegal = run_probes(sys.argv[1], *(f"--ext={name}" for name in extensions))
    wrong = [f"{word:#010x}" for word, is_illegal in zip(needed, illegal, strict=True)
             if is_illegal == (needed[word] in extensions)]
    assert not wrong, (extensions, wrong[:10])
