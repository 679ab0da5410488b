# RUN: %python %s %S/Inputs/products.c %t
"""A core without the accumulator gets code that needs none, and xise-run holds it to that."""

import re
import subprocess
import sys
from pathlib import Path

from harness.arc import ACCUMULATOR, GCC, REFERENCE, execute, instructions
from harness.toolchain import ROOT, VERIFY, run

source, stem = sys.argv[1:]
program = f"{stem}.elf"
run(*REFERENCE, source, "-o", f"{stem}.host")
expected = run(f"{stem}.host").encode()


def multiplier_macros(*compiler):
    return set(re.findall(r"__ARC_MPY\w+", run(*compiler, "-dM", "-E", "-xc", "/dev/null")))


# Our flags, and those with which GCC has the same multiplier. It has plus_macd only for HS.
MACD = "-mcpu=hs -mmpy-option=plus_macd"
for ours, theirs in (
        ("-mcpu=em", MACD), ("-mcpu=em9d", MACD), ("-mmpy-option=8 -mcpu=em4_dmips", MACD),
        ("-mcpu=em -mmpy-option=2 -mmpy-option=plus_macd", MACD),
        ("-mcpu=em4_dmips+xy", "-mcpu=em4_dmips"),
        *((f"-mmpy-option={name} -mcpu=em9d", f"-mcpu=em4_dmips -mmpy-option={name}")
          for name in "2 3 4 5 6 wlh1 wlh2 wlh3 wlh4 wlh5".split())):
    assert multiplier_macros("xise-clang", *ours.split()) == multiplier_macros(
        "arc-linux-gnu-gcc", *theirs.split()), ours


def link(flags, *inputs):
    run("xise-clang", "-Wall", "-Werror", "-Wno-unused-command-line-argument", *VERIFY,
        *flags.split(), *inputs, "-o", program)


def uses_accumulator():
    return any(ACCUMULATOR.search(text) for text in instructions(program))


def check(flags, isa, *inputs):
    link(flags, *inputs or [source])
    status, output, messages = execute("--stats", program)
    assert (status, output) == (0, expected) and f"isa: arcv2-{isa}\n" in messages, flags
    assert uses_accumulator() == ("em4_dmips" not in isa), flags


check("-mcpu=em -O2", "em+xcrf")
check("-mcpu=em4_dmips -mmpy-option=8 -O2 -flto", "em+xcrf")
for level in ("-O0", "-O2", "-Os", "-O2 -flto", "-O3 -flto=thin"):
    check(f"-mcpu=em4_dmips {level}", "em4_dmips+xcrf")
check("--target=arc -mmpy-option=6 -O2 -Wl,--gc-sections -s", "em4_dmips+xcrf")
check("-mcpu=em9d -mmpy-option=wlh1 -O2", "em4_dmips+xcrf+xmword+xpresent+xy")

# The link names the program's core. Code for the lesser one may be part of any program.
lesser, greater, assembly = f"{stem}.lesser.o", f"{stem}.greater.o", Path(f"{stem}.s")
run("xise-clang", "-mcpu=em4_dmips", "-O2", "-r", source, "-o", lesser)
run("xise-clang", "-mcpu=em", "-O2", "-c", source, "-o", greater)
assembly.write_text(".globl _start\n_start: macdu 0, r0, r1\nmov r0, 0\nmov r8, 93\ntrap_s 0\n")
link("-mcpu=em -nostartfiles", assembly, lesser)
assert execute(program)[0] == 0
for inputs in ([greater], ["-nostdlib", assembly]):
    link("-mcpu=em4_dmips", *inputs)
    status, _, messages = execute(program)
    assert status == 132 and "it needs the accumulator" in messages, inputs


def compile_text(core, text):
    return subprocess.run(["xise-clang", core, "-Werror", "-S", "-o-", "-xc", "-"], input=text,
                          capture_output=True, text=True)


# Inline assembly may clobber its registers on any core, but keep no value there.
CLOBBER = 'void f(void) { __asm__("" ::: "r58", "acch"); }'
VARIABLE = 'void f(void) { register int x __asm__("r59") = 1; __asm__("" :: "r"(x)); }'
assert compile_text("-mcpu=em4_dmips", CLOBBER).returncode == 0
assert compile_text("-mcpu=em", VARIABLE).returncode == 0
assert re.search("error: .*r59", compile_text("-mcpu=em4_dmips", VARIABLE).stderr)

# The libraries that the driver picks, and those of GCC's specs.
EXAMPLE = ROOT / "examples/x25519.c"
for flags in ("-mcpu=em4_dmips -lxise", "-mcpu=em9d -mmpy-option=2 -lxise",
              "-mcpu=em4_dmips+xcrf -lxise-small", "-mcpu=em4_dmips+xmmul -lxise-partial"):
    core, library = flags.rsplit(maxsplit=1)
    link(f"{core} -O1", EXAMPLE, library)
    assert not uses_accumulator(), flags
    assert "shared secret: 4a5d9d5ba4ce2de1728e3bf4" in run("xise-run", program), flags
run(*GCC, f"-I{ROOT}/runtime/include", EXAMPLE, "-lxise", "-o", program)
assert not uses_accumulator()
