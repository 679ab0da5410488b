"""Interrupt latency during whole and partial MMUL products, on the whole machine."""

import re
from pathlib import Path

from common import ROOT, run, table

TEXT = """\
## Interrupt latency

{table}

These are the worst cases that [`examples/machine/latency.c`](interrupts.md#the-examples) meets at
`-O2`, from the timer's deadline to the first statement of a handler in C.
"""


def section(folder: Path) -> str:
    program = folder / "latency.elf"
    run("xise-clang", "-march=rv32ec_xmmul", "-O2", "-nostartfiles", "-Tboard.ld",
        "start.S", "board.c", "uart.c", "hooks.c", "../machine/latency.c", "-o", program,
        cwd=ROOT / "examples/board")
    output = run("xise-qemu-system-riscv32", "-M", "virt", "-bios", "none", "-nographic",
                 "-kernel", program, "-cpu", "rv32,i=off,e=on,h=off,xmmul=on,xise-core=e2")
    worst = re.findall(r"(\w+): +worst latency +(\d+)", output)
    return TEXT.format(table=table(["1024-bit products on `rv32ec_xmmul`, e2"],
                                   ["Worst latency, cycles"],
                                   ([mode, int(cycles)] for mode, cycles in worst)))
