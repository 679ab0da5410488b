# RUN: %python %s %t
"""Every shape of instruction has the encoding of isa.md, and its name in assembly and disassembly.

GNU's tools assemble the compiler's text on ARC, and disassemble its object.
"""

import itertools
import re
import sys
from pathlib import Path

from harness.toolchain import VERIFY, core, run

folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)

TYPES = {"": "void", "w": "uint32_t", "c": "xise_crf_t", "i": "XISE_IMMEDIATE unsigned"}
CONSTANT = 21
SHAPES = [(result, "".join(operands))
          for result in ("", "w", "c") for count in range(4)
          for operands in itertools.product("wci", repeat=count)
          if "i" not in operands[:-1] and not (count == 3 and result and result != operands[0])]
assert len(SHAPES) == 3 * (1 + 3 + 6) + 2 * 12


def definition(number, result, operands, faults):
    """An instruction, and a function that calls it."""
    parameters = ", ".join(f"{TYPES[kind]} x{i}" for i, kind in enumerate(operands))
    total = " + ".join([f"x{i}{'[1]' * (kind == 'c')}" for i, kind in enumerate(operands)] + ["7"])
    total = f"99 / ({total} + sum)" if faults else total
    body = {"": f"sum += {total};", "w": f"return {total};",
            "c": f"return (xise_crf_t){{{total}}};"}[result]
    arguments = ", ".join(str(CONSTANT) if kind == "i" else f"{kind}[{i}]"
                          for i, kind in enumerate(operands))
    return f"""
XISE_INSTRUCTION({number}, 1, 1)
{TYPES[result]} Own{number}({parameters or "void"}) {{ {body} }}
void call{number}(uint32_t *w, xise_crf_t *c) {{
  {f"{result}[3] =" if result else ""} Own{number}({arguments});
}}"""


def fields(result, operands):
    """The kinds in rd, rs1 and rs2."""
    if len(operands) == 3:
        return list(operands)
    if operands == "i":
        return [result, "", "i"]
    return [result, *operands, "", ""][:3]


RV32_NAMES = ("zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 "
              "s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6").split()


def check_rv32(number, kinds, code, operands):
    word = int(code, 16)
    assert word & 0xFE00707F == number << 25 | 7 << 12 | 0x2B, code
    values = word >> 7 & 31, word >> 15 & 31, word >> 20 & 31
    assert all(kind or not value for kind, value in zip(kinds, values)), code
    assert kinds[2] != "i" or values[2] == CONSTANT, code
    assert operands == [{"w": RV32_NAMES[value], "c": f"c{value}", "i": hex(value)}[kind]
                        for kind, value in zip(kinds, values) if kind], (code, operands)


def check_arc(number, kinds, code, operands):
    word = int(code.replace(" ", "")[:8], 16)
    assert word >> 27 == 7 and word >> 16 & 63 == (0x38, 0x30, 0x24)[number // 8] + number % 8, code
    for kind, operand, unused in zip(kinds, operands, ("0", "r0", "0"), strict=True):
        pattern = {"": unused, "i": f"{CONSTANT}|{CONSTANT:#x}"}.get(kind, r"r\d+")
        assert re.fullmatch(pattern, operand), (kinds, operands)


def disassemble(*command):
    """The code, the number in the name, and the operands of each instruction of the user's."""
    found = re.findall(r"^ +\w+:\s+([0-9a-f ]+?)\s+user[._]own(\d+)[ \t]*(.*)", run(*command), re.M)
    return [(code, int(number), re.findall(r"\w+", rest)) for code, number, rest in found]


def contents(path):
    return run("xise-llvm-objdump", "-s", "-j", ".text", path).split("\n", 3)[3]


source, text, direct, again = (folder / name for name in ("a.c", "a.s", "a.o", "b.o"))
for first, faults in itertools.product(range(0, len(SHAPES), 24), (False, True)):
    shapes = SHAPES[first:first + 24]
    source.write_text("#include <xise/instruction.h>\nXISE_STATE uint32_t sum;" + "".join(
        definition(number, *shape, faults) for number, shape in enumerate(shapes)))
    for base, check in ("rv32imc", check_rv32), ("em", check_arc):
        clang = ["xise-clang", *core(base, "xcrf", "xuser")]
        level = "-O0" if faults else "-O2"
        run(*clang, level, *VERIFY, "-c", source, "-o", direct)
        found = disassemble("xise-llvm-objdump", "-d", direct)
        assert [number for _, number, _ in found] == list(range(len(shapes))), found
        for (code, number, operands), shape in zip(found, shapes):
            check(number, fields(*shape), code, operands)

        run(*clang, level, "-S", source, "-o", text)
        run(*clang, "-c", text, "-o", again)
        assert contents(again) == contents(direct), base
        if base == "em":
            assert disassemble("arc-linux-gnu-objdump", "-d", direct) == found
            run("arc-linux-gnu-as", text, "-o", again)
            assert disassemble("xise-llvm-objdump", "-d", again) == found
