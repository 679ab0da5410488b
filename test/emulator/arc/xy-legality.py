# RUN: %python %s %t
"""Windows are legal just where docs/isa.md allows them, and they and the AGU just with xy."""

import sys

from bare import EXTENSIONS
from encoding import APEX
from probes import build_probes, run_probes

S12, TO_2OP = 2, 0x2F
NUMBERS = (32, 33, 42, 43, 44, 57)
AGU = {*range(0x5C0, 0x5C8), *range(0x5D0, 0x5D4), *range(0x5E0, 0x5EC)}


def encode(major, sub_opcode, a=0, b=0, c=0, form=0):
    return major << 27 | (b & 7) << 24 | form << 22 | sub_opcode << 16 | b >> 3 << 12 | c << 6 | a


# An encoding, then the fields that may name a window, and those that may not.
PLACES = [
    ({"major": 4, "sub_opcode": 0x00}, "abc", ""),  # add
    ({"major": 4, "sub_opcode": 0x0A}, "bc", ""),  # mov
    ({"major": 4, "sub_opcode": 0x29}, "c", ""),  # flag
    ({"major": 5, "sub_opcode": 0x0E}, "abc", ""),  # mac
    *(({"major": 5, "sub_opcode": code}, "bc", "a") for code in range(0x18, 0x1C)),  # mpyd, macd
    *(({"major": 4, "sub_opcode": code}, "", "c") for code in range(0x20, 0x26)),  # j, jl, bi
    ({"major": 4, "sub_opcode": 0x26}, "b", "c"),  # ldi
    ({"major": 4, "sub_opcode": 0x30}, "a", "bc"),  # ld a, [b, c]
    ({"major": 4, "sub_opcode": TO_2OP, "a": 0x0C}, "b", "c"),  # ex
    ({"major": 2, "sub_opcode": 0}, "", "ab"),  # ld a, [b, s9]
    ({"major": 3, "sub_opcode": 0}, "", "bc"),  # st c, [b, s9]
    ({"major": 1, "sub_opcode": 0x09}, "", "bc"),  # breq
    ({"major": 7, "sub_opcode": 0x02}, "", "abc"),  # mmul
]
for name, (syntax, code, letters) in APEX.items():
    fields = dict(zip("abc" if syntax == "3OP" else "bc", letters))
    allowed = [field for field, letter in fields.items()
               if letter == "x" and name not in ("crf_ld", "crf_st")]
    fixed = {"sub_opcode": code} if syntax == "3OP" else {"sub_opcode": TO_2OP, "a": code}
    PLACES.append(({"major": 7, "form": int("u" in letters), **fixed}, allowed,
                   [field for field, letter in fields.items()
                    if letter in "xc" and field not in allowed]))

is_legal = {encode(**fixed, **{field: number}): field in allowed and number < 44
            for fixed, allowed, forbidden in PLACES for field in (*allowed, *forbidden)
            for number in NUMBERS}
# lr, and then sr and aex of r1, which is zero.
is_legal |= {encode(4, sub_opcode, number >> 6, b, number & 63, S12): number in AGU
             for sub_opcode, b in ((0x2A, 0), (0x2B, 1), (0x27, 1))
             for number in range(0x5B0, 0x600)}

build_probes(sys.argv[1], is_legal)
for extensions in (EXTENSIONS, (*EXTENSIONS, "xy")):
    illegal = run_probes(sys.argv[1], "--ext", ",".join(extensions))
    wrong = [f"{word:#010x}" for word, is_illegal in zip(is_legal, illegal, strict=True)
             if is_illegal == (is_legal[word] and "xy" in extensions)]
    assert not wrong, (extensions, wrong[:10])
