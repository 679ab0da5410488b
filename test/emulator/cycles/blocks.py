# RUN: %python %s %t
"""The emulator adds up a block's counts at once, yet they are those of its single instructions."""

import itertools
import re
import subprocess
import sys

from harness.toolchain import core, run

PROGRAM = sys.argv[1]
EXIT = ["li a7, 93", "li a0, 0", "ecall"]


def check(lines: list[str], status: int, stalls: int, rows: dict[str, tuple[int, int]]) -> None:
    """`rows` has the instructions and cycles of each row on i5."""
    run("xise-clang", *core("rv32im"), "-nostdlib", "-xassembler", "-", "-o", PROGRAM,
        stdin="\n".join([".option norelax", ".globl _start", "_start:", *lines, ""]))
    done = subprocess.run(["xise-run", "--stats", PROGRAM], capture_output=True, text=True)
    found = {row: (int(count), int(cycles))
             for row, count, cycles in re.findall(r"(?m)^  (\w+) +(\d+) +(\d+) ", done.stderr)}
    instructions, cycles = map(sum, zip(*rows.values()))
    assert (done.returncode, found) == (status, rows), (rows, done)
    assert (f"cycles: {cycles + stalls}\ninstructions: {instructions}\nstalls: {stalls}\n"
            in done.stderr), done


def check_many_mixes() -> None:
    """More different blocks than there is room for in xise/batches.c. Each runs twice."""
    mixes = list(itertools.product(range(14), repeat=3))
    lines = ["li s0, 2", "again:"]
    for others, loads, stores in mixes:
        lines += [*["nop"] * others, *["lw zero, 0(sp)"] * loads, *["sw zero, 0(sp)"] * stores,
                  "bnez zero, .+4"]
    lines += ["addi s0, s0, -1", "beqz s0, 1f", "j again", "1:", *EXIT]
    each, branches = 2 * sum(mix[0] for mix in mixes), 2 * len(mixes) + 2
    check(lines, 0, 0, {"other": (each + 6, each + 6), "load": (each, each), "store": (each, each),
                        "branch": (branches, branches + 2), "jump": (1, 3)})


def check_fault_at(position: int) -> None:
    """One of five loads in a block faults, and the handler's first instruction uses its result."""
    install = ["li a0, 11", "la a1, action", "li a2, 0", "li a3, 8", "li a7, 134", "ecall"]
    block = [line for i in range(5)
             for line in (f"lw s1, 0({'zero' if i == position else 'sp'})", "add s2, s1, s1",
                          *["csrr s3, cycle"] * (i == 1))]
    handler = ["handler:", "mv s2, s1", *EXIT, ".data", "action: .word handler, 0, 0, 0"]
    # Each load stalls the next instruction for a cycle, even the one that faults.
    others = 7 + position + 4
    check([*install, *block, *handler], 0, position + 1,
          {"other": (others, others), "load": (position + 1, position + 1),
           **({"csr": (1, 1)} if position > 1 else {})})


check_many_mixes()
for position in range(5):
    check_fault_at(position)
