"""The encodings of xpresent, xmword and xcrf, from the tables of docs/isa.md."""

from collections import namedtuple

CUSTOM_1, CUSTOM_2 = 0x2B, 0x5B
# The extension of each control register. ARC has it as the auxiliary register AUX plus its number.
CONTROLS = {0x800: "xmmul", **dict.fromkeys(range(0x810, 0x818), "xpresent"),
            **dict.fromkeys(range(0x820, 0x828), "xmword"), 0x830: "xcrf"}
AUX = 0xFFFFF000

# `fields` has a letter each for rd, rs1 and rs2: an integer register, a CRF register, a part of
# the offset, or unused. `funct7` holds the values that the field may have.
Format = namedtuple("Format", "extension opcode funct3 funct7 fields")

FORMATS = {
    "enc64": Format("xpresent", CUSTOM_1, 0, [0], "-xx"),
    "dec64": Format("xpresent", CUSTOM_1, 0, [1], "-xx"),
    "keysch": Format("xpresent", CUSTOM_1, 0, [2], "xx-"),
    "mword": Format("xmword", CUSTOM_1, 1, [0], "-x-"),
    "shacc": Format("xmword", CUSTOM_1, 1, [1], "x--"),
    "rsacc": Format("xmword", CUSTOM_1, 1, [2], "---"),
    **{f"crf_{name}": Format("xcrf", CUSTOM_2, 0, [funct7], fields)
       for funct7, (name, fields) in enumerate(dict(
           add="ccc", addc="ccc", sub="ccc", subb="ccc", cmp="ccc", shl="ccc", shr="ccc", mul="-cc",
           mfhi="c--", mflo="c--", mv="cc-", sel="ccc", lut="xx-", zext="cx-", mthi="-c-",
           mtlo="-c-").items())},
    "crf_ld": Format("xcrf", CUSTOM_2, 1, range(128), "cxi"),
    "crf_st": Format("xcrf", CUSTOM_2, 2, range(128), "ixc"),
    "crf_ins": Format("xcrf", CUSTOM_2, 3, range(4), "cx-"),
    "crf_ext": Format("xcrf", CUSTOM_2, 4, range(4), "xc-"),
}

# Only RV32 has these, and malu itself, which is all of custom-3.
MALU_FORMATS = [Format("xmalu", CUSTOM_1, 2, range(11), "cx-"),
                Format("xmalu", CUSTOM_1, 3, range(11), "xc-"),
                *(Format("xmalu", CUSTOM_1, funct3, [0], fields)
                  for funct3, fields in ((4, "-c-"), (5, "c--"), (6, "cc-")))]

# On ARC: the syntax class, the sub-opcode and a letter for each operand, where u is the u6.
APEX = {
    "enc64": ("3OP", 0, "-xx"), "dec64": ("3OP", 1, "-xx"),
    **{name: ("3OP", 0x10 + form.funct7[0], form.fields) for name, form in FORMATS.items()
       if (form.opcode, form.funct3) == (CUSTOM_2, 0)},
    "crf_ld": ("3OP", 0x20, "cxu"), "crf_st": ("3OP", 0x21, "cxu"),
    "crf_ins": ("3OP", 0x22, "cxu"), "crf_ext": ("3OP", 0x23, "xcu"),
    "keysch": ("2OP", 0, "xx"), "mword": ("2OP", 1, "-x"), "shacc": ("2OP", 2, "x-"),
    "rsacc": ("NOP", 0, ""),
}


def r_type(opcode, funct3, funct7, rd, rs1, rs2):
    return funct7 << 25 | rs2 << 20 | rs1 << 15 | funct3 << 12 | rd << 7 | opcode


def encode(name, registers, immediate=0):
    """`registers` are those that the instruction uses, in the order rd, rs1, rs2."""
    form, numbers = FORMATS[name], iter(registers)
    fields = [next(numbers) if kind in "xc" else immediate & 31 if kind == "i" else 0
              for kind in form.fields]
    funct7 = form.funct7[immediate >> 5 & 127 if "i" in form.fields else immediate]
    return r_type(form.opcode, form.funct3, funct7, *fields)
