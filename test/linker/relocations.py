# RUN: rm -rf %t && mkdir %t && cd %t && %python %s
"""Each relocation of ARC gives GNU ld's bytes over its whole range, and an error beyond it."""

import random
import re
import subprocess
from pathlib import Path

from harness.tiers import tier
from harness.toolchain import run

GP, GOT = 0x60000000, 0x70000000
SCRIPT = f"""SECTIONS {{
  .text 0x40000000 : {{ *(.text) }}
  __SDATA_BEGIN__ = {GP};
  .jlitab 0x50000000 : {{ *(.jlitab) }}
  .got {GOT} : {{ *(.got .got.*) }}
  .tdata : {{ *(.tdata) }}
  .tbss : {{ *(.tbss) }}
}}
"""

# The relocation and its statement; what the value counts from; its bits and its unit.
FORMS = [
    ("S13_PCREL", "bl_s @{}", "pcl", 13, 4),
    ("S21H_PCREL", "bne.d @{}\n nop", "pcl", 21, 2),
    ("S21W_PCREL", "blgt.d @{}\n nop", "pcl", 21, 4),
    ("S25H_PCREL", "b.d @{}\n nop", "pcl", 25, 2),
    ("S25W_PCREL", "bl.d @{}\n nop", "pcl", 25, 4),
    ("S21H_PCREL_PLT", "bpnz @{}@plt", "pcl", 21, 2),
    ("S21W_PCREL_PLT", "blpnz @{}@plt", "pcl", 21, 4),
    ("S25H_PCREL_PLT", "b @{}@plt", "pcl", 25, 2),
    ("S25W_PCREL_PLT", "bl @{}@plt", "pcl", 25, 4),
    ("SDA_LDST", "ldb.x r31, [gp, @{}@sda]", "gp", 9, 1),
    ("SDA_LDST", "st.di r31, [gp, @{}@sda]", "gp", 9, 1),
    ("SDA_LDST1", "ldh.as r5, [gp, @{}@sda]", "gp", 10, 2),
    ("SDA_LDST2", "st.as r7, [gp, @{}@sda]", "gp", 11, 4),
    ("SDA16_LD", "ldb_s r0, [gp, @{}@sda]", "gp", 9, 1),
    ("SDA16_LD1", "ldh_s r0, [gp, @{}@sda]", "gp", 10, 2),
    ("SDA16_LD2", "add_s r0, gp, @{}@sda", "gp", 11, 4),
    ("SDA16_ST2", "st_s r0, [gp, @{}@sda]", "gp", 11, 4),
    ("SDA16_ST2", "ld_s r1, [gp, @{}@sda]", "gp", 11, 4),
    ("SDA_12", ".reloc ., R_ARC_SDA_12, {}\n add gp, gp, -1", "gp", 12, 1),
    ("SDA32_ME", "add r0, gp, @{}@sda", "gp", 32, 1),
    ("32_ME", "mov_s r0, @{}", "zero", 32, 1),
    ("32_ME", "jl @{} + 6", "zero", 32, 1),
    ("PC32", "add r0, pcl, @{}@pcl", "pcl", 32, 1),
    ("PC32", "mov r0, @{} - .", "pcl", 32, 1),
    ("PLT32", "add r0, pcl, @{}@plt", "pcl", 32, 1),
    ("32_PCREL", ".word {} - .", "pcl", 32, 1),
    ("32", ".word {} - 5", "zero", 32, 1),
    ("24", ".reloc ., R_ARC_24, {}\n .byte 0, 0, 0, 7", "zero", 24, 1),
    ("16", ".short {}", "zero", 16, 1),
    ("8", ".byte {}, 7", "zero", 8, 1),
]
SLOT = 16


def assemble(cases):
    """Gives each case a slot, and every other one an address that is not a word's."""
    code, targets = [], []
    for i, ((_, statement, base, _, _), value) in enumerate(cases):
        code.append(f".org {SLOT * i + i % 2 * 2}\n{statement.format(f't{i}')}\n")
        origin = {"pcl": 0x40000000 + SLOT * i, "gp": GP, "zero": 0}[base]
        targets.append(f".globl t{i}\nt{i} = {(origin + value) % 2**32}\n")
    for name, lines in ("code", code), ("targets", targets):
        run("arc-linux-gnu-as", "-mcpu=em4_dmips", "-o", f"{name}.o", stdin="".join(lines))
    return ["code.o", "targets.o"]


def link(linker, objects, *sections):
    run(linker, "-marcelf", "-T", "test.ld", "-e", "0", *objects, "-o", f"{linker}.elf")
    return run("arc-linux-gnu-readelf", *(f"-x{name}" for name in sections), f"{linker}.elf")


def compare(objects, *sections):
    ours, theirs = (link(name, objects, *sections) for name in ("xise-ld", "arc-linux-gnu-ld"))
    for line, wanted in zip(ours.splitlines(), theirs.splitlines(), strict=True):
        assert line == wanted, f"\n{line}\n{wanted}"
    assert ours.count("Hex dump") == len(sections)


def errors(objects):
    done = subprocess.run(["xise-ld", "--error-limit=0", "-T", "test.ld", "-e", "0", *objects],
                          capture_output=True, text=True)
    assert done.returncode == 1, done.stderr
    return re.findall(r"error: (.*)", done.stderr)


def check_ranges():
    rng = random.Random(1)
    cases = []
    for form in FORMS:
        *_, bits, unit = form
        limit = 2 ** (bits - 1)
        values = [0, -unit, -limit, limit - unit]
        values += [2**bit for bit in range(unit.bit_length() - 1, bits - 1)]
        values += [rng.randrange(-limit, limit, unit) for _ in range(tier(20, 2000))]
        cases += [(form, value) for value in values]
    objects = assemble(cases)
    found = set(re.findall(r"R_ARC_(\w+)", run("arc-linux-gnu-readelf", "-rW", "code.o")))
    assert found == {form[0] for form in FORMS}, found
    compare(objects, ".text")


def check_errors():
    cases, expected = [], []
    for form in FORMS:
        name, _, base, bits, unit = form
        if bits < 32:
            # Data may be signed or not.
            above = 2**bits if base == "zero" else 2 ** (bits - 1)
            cases += [(form, above), (form, -2 ** (bits - 1) - unit)]
            expected += 2 * [f"relocation R_ARC_{name} out of range"]
        if unit > 1:
            cases.append((form, unit // 2))
            expected.append(f"improper alignment for relocation R_ARC_{name}:")
    for message, wanted in zip(errors(assemble(cases)), expected, strict=True):
        assert message.startswith("code.o:(.text+0x") and wanted in message, (message, wanted)


def write_object(text):
    run("arc-linux-gnu-as", "-mcpu=em4_dmips", "-o", "code.o", stdin=text)
    return ["code.o"]


def check_tables():
    calls = "".join(f"jli_s @entry{i}\n" for i in range(1024))
    table = '.section .jlitab, "ax"\n'
    table += "".join(f".globl entry{i}\nentry{i}: b 0\n" for i in range(1025))
    compare(write_object(calls + table), ".text")
    [message] = errors(write_object("jli_s @entry1024\n" + table))
    assert "R_ARC_JLI_SECTOFF out of range" in message

    data = """.section .tdata, "awT"\n.balign 8\n.space 12\n.type a, @object\na: .word 1
              .section .tbss, "awT", @nobits\n.balign 8\n.space 70000\nb: .space 8\n"""
    compare(write_object("add r0, r25, @a@tpoff\nnop_s\nld r0, [r25, @b@tpoff + 4]\n" + data),
            ".text")


def check_refusals():
    [message] = errors(write_object(".reloc ., R_ARC_N32, absent\n.word 0\n"))
    assert "unsupported relocation R_ARC_N32 against 'absent'" in message
    Path("test.ld").write_text("SECTIONS { .text 0x40000000 : { *(.text) } }")
    [message] = errors(write_object("ld r0, [gp, @here@sda]\nhere:\n"))
    assert "small data needs the symbol __SDATA_BEGIN__" in message
    # Address 0 is out of this call's reach.
    link("xise-ld", write_object(".weak absent\nbl @absent\n"), ".text")


Path("test.ld").write_text(SCRIPT)
check_ranges()
check_errors()
check_tables()
check_refusals()
