# RUN: %python %s %t
"""A copy of examples/board builds by its Makefile, and starts from dirty RAM, on each target."""

import hashlib
import itertools
import re
import shutil
import subprocess
import sys
from pathlib import Path

from harness.machine import BOARD, machine, run_on_machine
from harness.toolchain import ROOT, run

TOP = Path(sys.argv[1])
COPY, TOOLS = TOP / "my board", TOP / "my tools"
RAM_END = 0x120000  # from the start of the flash


def make(*arguments, stdin=b""):
    return subprocess.run(["timeout", "120", "make", "-s", "-C", COPY, *arguments], input=stdin,
                          capture_output=True)


def check_application(*settings):
    assert make(*settings).returncode == 0
    lines = ["abc", "", "x" * 300]
    result = make("run", *settings, stdin=f"abc\r\n\r{lines[2]}\n\x04".encode())
    expected = [text for line in lines
                for text in (line, hashlib.sha256(line.encode()).hexdigest())]
    assert result.returncode == 0, result
    assert result.stdout.decode().split("\r\n")[1:] == [*expected, ""], result


def check_start_up(arch, *settings):
    result = make(f"ARCH={arch}", "APP=probe.c", *settings)
    assert result.returncode == 0 and not result.stderr, result
    image = (COPY / "app.bin").read_bytes()
    assert len(image) < 64 << 10, "the image has more than the flash"
    commands = [run_on_machine(COPY / "app.elf")]
    if arch.startswith("rv"):
        (TOP / "dirty.bin").write_bytes(image.ljust(RAM_END, b"\xa5"))
        commands.append([*machine(arch), "-bios", TOP / "dirty.bin"])
        traps = [(b"s", 135, "mcause 00000007, mepc"), (b"t", 130, "mcause 00000002, mepc")]
    else:
        traps = [(b"s", 134, "ecr 00060202, at"), (b"t", 130, "ecr 00020000, at"),
                 (b"i", 148, "ecr 00140000, at")]

    start = "first\r\nsecond\r\ndata 1 2 3 4 5, zeros 0\r\nheap 1\r\n"
    endings = [(b"r", 7, "last\r\n"), (b"a", 134, ""), (b"wr", 7, start + "last\r\n"),
               *((key, status, rf"trap: {text} 8000\w{{4}}\r\n") for key, status, text in traps)]
    for command, (ending, status, rest) in itertools.product(commands, endings):
        result = subprocess.run(command, input=ending, capture_output=True)
        assert result.returncode == status, result
        assert re.fullmatch(start + rest, result.stdout.decode()), result


def check_refused(message, declaration="char x[1]", edit=("", ""), arch="rv32imc"):
    (COPY / "bad.c").write_text(f"{declaration}; int main() {{ return (int)x; }}")
    (COPY / "board.ld").write_text((BOARD / "board.ld").read_text().replace(*edit))
    result = make("APP=bad.c", "CFLAGS=-O0", f"ARCH={arch}")
    assert result.returncode != 0 and message in result.stderr.decode(), result


shutil.rmtree(TOP, ignore_errors=True)
shutil.copytree(BOARD, COPY, ignore=shutil.ignore_patterns("app.*"))
shutil.copy(ROOT / "test/examples/Inputs/board.c", COPY / "probe.c")
TOOLS.mkdir()
for tool in "clang", "objcopy", "size", "run":
    (TOOLS / f"my-{tool}").write_text(f'#!/bin/sh\necho {tool} >>"{TOP}/used"\n'
                                      f'exec xise-{tool} "$@"\n')
    (TOOLS / f"my-{tool}").chmod(0o755)

check_application()
check_application("ARCH=rv32ec_xmmul_xcrf", f"PREFIX={TOOLS}/my-")
assert (TOP / "used").read_text().split() == ["clang", "size", "objcopy", "run"]
assert "xcrf1p0" in run("llvm-readelf", "-A", COPY / "app.elf")
check_application("QEMU=xise-qemu-system-riscv32", "CPU=rv32")
check_application("ARCH=em9d")

check_start_up("rv32ec")
check_start_up("rv32imafc", "CFLAGS=-Os -flto -DNO_TDATA")
check_start_up("em9d")
check_start_up("em4_dmips", "CFLAGS=-Os -flto -DNO_TDATA")

check_refused("region 'FLASH'", "const char x[512 << 10] = {1}")
check_refused("RAM is too small", "char x[112 << 10]")
check_refused("has no place", '__attribute__((section("mine"))) char x[1] = {1}')
check_refused("has no place", '__attribute__((section(".x_mine"))) char x[1] = {1}', arch="em9d")
check_refused("contents overflow region 'FLASH'", "#include <xise/agu.h>\n__xmem int x[2000] = {1}",
              edit=("512K", "8K"), arch="em9d")
check_refused("must start with rv32", arch="rv64imac")
check_refused("not a multiple of 16", edit=("= 16K", "= 1000"))
check_refused("not at the reset address", edit=("KEEP(*(.text._start))", "LONG(0)"))
check_refused("needs more alignment", "_Thread_local _Alignas(4096) char x[1]",
              edit=("= 16K", "= 1024"))
