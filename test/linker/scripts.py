# RUN: rm -rf %t && mkdir %t && cd %t && %python %s
"""Scripts for ARC run or give GNU ld's image, and the manual's runs from its ROM alone."""

import re
from pathlib import Path

from harness.toolchain import ROOT, run

ARC = ["xise-clang", "-mcpu=em9d", "-O2", "-Wl,--fatal-warnings"]
GNU = "--ld-path=/usr/bin/arc-linux-gnu-ld"

MEMORY = """MEMORY {
  ROM (rx) : ORIGIN = 0x10000, LENGTH = 64K
  RAM (rw) : ORIGIN = 0x80000, LENGTH = 64K
}
"""
TEXT = "*(.text .text.*) *(.rodata .rodata.*)"
STACK = ".stack : { . += 0x400; __stack = .; }"
# These run as they are, so nothing has a load address of its own.
IN_PLACE = [
    # All in one page, and a stack that follows what is read-only.
    f"SECTIONS {{ . = 0x10000; .text : {{ {TEXT} }} {STACK} .data : {{ *(.data .data.* .extra) }} "
    ".bss : { *(.bss .bss.*) } INCLUDE xy.ld }",
    # Constants, data or zeros after the banks' initial values.
    f"SECTIONS {{ . = 0x10000; .text : {{ *(.text .text.*) }} INCLUDE xy.ld "
    ".rodata : { *(.rodata .rodata.* .table) } .data : { *(.data .data.*) } "
    f".bss : {{ *(.bss .bss.*) }} {STACK} }}",
    f"SECTIONS {{ . = 0x10000; .text : {{ {TEXT} }} .data : {{ *(.data .data.*) }} INCLUDE xy.ld "
    f".bss : {{ *(.bss .bss.*) }} {STACK} }}",
    # Far apart, and not in the order of their addresses.
    'OUTPUT_FORMAT("elf32-littlearc", "elf32-bigarc", "elf32-littlearc") OUTPUT_ARCH(arc) '
    f"SECTIONS {{ .text 0x10000 : {{ {TEXT} }} .data 0x90000000 : {{ *(.data .data.*) }} "
    f".bss 0x70000000 : {{ *(.bss .bss.*) }} {STACK} INCLUDE xy.ld }}",
]
COPIED = [
    MEMORY + f"SECTIONS {{ .text : {{ {TEXT} *(.table) }} > ROM "
    ".data : { *(.data .data.*) } > RAM AT > ROM .more : { *(.extra) } > RAM "
    ".bss : { *(.bss .bss.*) } > RAM . = LOADADDR(.more) + SIZEOF(.more); INCLUDE xy.ld }",
    f"SECTIONS {{ .text 0x10000 : {{ {TEXT} *(.table) }} "
    ".data 0x80000 : AT(ADDR(.text) + SIZEOF(.text)) { *(.data .data.*) } .more : { *(.extra) } "
    ".bss : { *(.bss .bss.*) } . = LOADADDR(.more) + SIZEOF(.more); INCLUDE xy.ld }",
    MEMORY + f"SECTIONS {{ .text : {{ {TEXT} *(.table) }} > ROM "
    ".more 0x40000 : { *(.extra) } .data : { *(.data .data.*) } > RAM AT > ROM "
    ".bss : { *(.bss .bss.*) } > RAM . = LOADADDR(.data) + SIZEOF(.data); INCLUDE xy.ld }",
]

PROGRAM = """
#include <xise/intrin.h>
__xmem volatile int in_x[3] = {1, 2, 3}, x_zero;
__ymem volatile int in_y[300], y_one = 1;
volatile int data[2] = {4, 5}, zeros[40];
const int constant[1] = {6};
#ifdef ORPHANS
__attribute__((section(".extra"))) volatile int extra = 7;
__attribute__((section(".table"))) const int table[1] = {8};
#else
#define extra 7
#endif

int main(void) {
  int sum = in_x[2] + data[1] + *(const volatile int *)constant + extra;
  for (int i = 0; i < 40; i++)
    sum += zeros[i]++ + in_y[i]++;
#ifdef ORPHANS
  sum += *(const volatile int *)table - 8;
#endif
  return sum + x_zero + y_one != 22;
}
"""
START = """
        .globl  _start
        .balign 4
_start: bl      @xise_xy_init
        mov     sp, @__stack
        bl      @main
        mov     r8, 93
        trap_s  0
"""


def link(script, *options):
    Path("test.ld").write_text(script, newline="")
    run(*ARC, "-nostartfiles", "-T", "test.ld", "start.o", *options, "-o", "app.elf")
    assert Path("app.elf").stat().st_size < 100_000, script


def layout():
    """The address, the load address and the bytes of each section that has any."""
    listing = run("arc-linux-gnu-objdump", "-h", "app.elf")
    content = Path("app.elf").read_bytes()
    return {name: (address, load, content[int(offset, 16):][:int(size, 16)])
            for name, size, address, load, offset in re.findall(
                r"(?m)^ +\d+ (\S+) +(\w+) +(\w+) +(\w+) +(\w+) .*\n.* LOAD", listing)
            if int(size, 16)}


def run_from_rom():
    """Runs a program that has only the ROM's bytes and zeroed RAM, by way of a second link."""
    run("xise-objcopy", "-O", "binary", "app.elf", "rom.bin")
    start = min(int(load, 16) for _, load, _ in layout().values())
    symbols = run("xise-nm", "app.elf")
    entry = re.search(r"(\w+) T _start", symbols)[1]
    assert Path("rom.bin").stat().st_size < 2000
    Path("rom.ld").write_text(
        f"SECTIONS {{ .rom {start} : {{ *(.rom) }} .ram 0x80000000 : {{ . += 64K; }} }}")
    run("arc-linux-gnu-as", "-mcpu=em4_dmips", "-o", "rom.o",
        stdin='.section .rom, "ax"\n.incbin "rom.bin"\n')
    run("arc-linux-gnu-ld", "-marcelf", "-T", "rom.ld", "-e", f"0x{entry}", "rom.o",
        "-o", "rom.elf")
    run("xise-run", "--ext", "xy", "rom.elf")


Path("main.c").write_text(PROGRAM)
Path("start.s").write_text(START)
run(*ARC[:3], "-c", "start.s", "main.c")
run(*ARC[:3], "-c", "-DORPHANS", "main.c", "-o", "orphans.o")

for script in IN_PLACE:
    for objects in "main.o", "orphans.o":
        link("ENTRY(_start) " + script, objects)
        run("xise-run", "app.elf")
        assert not re.search(r"(?m)^[ce]0\w+ \w (extra|table)$", run("xise-nm", "app.elf"))

for script in COPIED:
    link(script, "orphans.o", "-Wl,--defsym=__stack=0")
    ours = layout()
    link(script, "orphans.o", "-Wl,--defsym=__stack=0", GNU)
    assert ours == layout() and {".more", ".x_ccm", ".xy_table"} <= set(ours), (ours, layout())

# The manual's script, also as an editor on Windows saves it. The emulator has no page at 0.
[manual] = re.findall(r"(?s)```\n(MEMORY.*?)```", (ROOT / "docs/xy-linking.md").read_text())
Path("copy.s").write_text(START.replace("_start: bl", """_start:
        mov     r0, @__load
        mov     r1, @__data
1:      ld.ab   r2, [r0, 4]
        st.ab   r2, [r1, 4]
        brlo    r1, @__end, 1b
        bl"""))
run(*ARC[:3], "-c", "copy.s", "-o", "start.o")
SYMBOLS = ("__load = LOADADDR(.data); __data = ADDR(.data); __end = __data + SIZEOF(.data); "
           "__stack = ORIGIN(RAM) + LENGTH(RAM);\n")
link(manual + SYMBOLS, "main.o")
ours = layout()
link(manual + SYMBOLS, "main.o", GNU)
assert ours == layout()
link("\ufeff" + (manual.replace("ORIGIN = 0,", "ORIGIN = 64K,") + SYMBOLS).replace("\n", "\r\n"),
     "main.o")
run_from_rom()
