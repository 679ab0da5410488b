# RUN: %python %s %t
"""Random code under random models takes the cycles of isa.md's rule, also up to a fault."""

import random
import re
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from harness.toolchain import core, run

program, model = sys.argv[1], Path(sys.argv[1] + ".model")
ACCUMULATOR = ("r58", "r59")


class Form(NamedTuple):
    row: str
    # With its result d and its sources s and t.
    text: str
    # What the text does not name, and the cycle of a long immediate.
    reads: tuple = ()
    writes: tuple = ()
    extra: int = 0
    is_taken: bool = False


class Target(NamedTuple):
    flags: list
    registers: tuple
    forms: list
    leave: list
    fault: Form


RISCV = Target(
    core("rv32im"), ("a0", "a1", "a2", "a3"),
    [*[Form("other", "add {d}, {s}, {t}"), Form("other", "xori {d}, {s}, 5")] * 3,
     Form("other", "li {d}, 1"), Form("load", "lw {d}, 0(sp)"), Form("store", "sw {s}, 0(sp)"),
     Form("multiply", "mul {d}, {s}, {t}"), Form("divide", "div {d}, {s}, {t}"),
     Form("branch", "bne {s}, {s}, .+4"), Form("jump", "j 1f\n1:"),
     Form("branch", "beq {s}, {s}, .+4", is_taken=True)],
    [Form("other", text) for text in ("li a7, 93", "li a0, 0", "ecall")],
    Form("load", "lw {d}, 0(zero)"))

ARC = Target(
    core("em"), ("r0", "r1", "r2", "r3", *ACCUMULATOR),
    [*[Form("other", "add {d}, {s}, {t}"), Form("other", "xor {d}, {s}, 5")] * 3,
     Form("other", "sub.f {d}, {s}, {t}", writes=("flags",)),
     Form("other", "adc {d}, {s}, {t}", reads=("flags",)),
     Form("other", "mov.cs {d}, {s}", reads=("flags",)),
     Form("other", "add {d}, {s}, 0x12345", extra=1),
     Form("load", "ld {d}, [sp]"), Form("store", "st {s}, [sp]"),
     Form("multiply", "mpy.f {d}, {s}, {t}", writes=("flags",)),
     Form("multiply", "macu {d}, {s}, {t}", ACCUMULATOR, ACCUMULATOR),
     Form("mpyd", "mpydu r2, {s}, {t}", (), ("r2", "r3", *ACCUMULATOR)),
     Form("mpyd", "macdu 0, {s}, 0x12345", ACCUMULATOR, ACCUMULATOR, 1),
     Form("divide", "div {d}, {s}, {t}"),
     Form("branch", "brne {s}, {s}, 1f\n1:"), Form("jump", "b 1f\n1:"),
     Form("branch", "breq {s}, {s}, 1f\n1:", is_taken=True)],
    [Form("other", text) for text in ("mov r8, 93", "mov r0, 0", "trap_s 0")],
    Form("load", "ld {d}, [0]", extra=1))


def check(target, seed):
    rng, faults = random.Random(seed), seed % 2
    issue = {form.row: rng.choice([1, 1, 2, 3]) for form in target.forms}
    late = {"load", "multiply", "mpyd", "divide", *["other"] * (seed % 3 == 0)}
    latency = {row: issue[row] + rng.choice([0, 0, 1, 6]) * (row in late) for row in issue}
    model.write_text("".join(f"{row} = {issue[row]}/{latency[row]}\n" for row in issue))

    lines, ready, products, now, stalls = [], defaultdict(int), set(), 0, 0
    row_instructions, row_cycles = Counter(), Counter()
    for form in rng.choices(target.forms, k=300) + ([target.fault] if faults else target.leave):
        names = {field: rng.choice(target.registers) for field in re.findall(r"{(.)}", form.text)}
        # A multiply-accumulate does not wait for the product before it.
        sources = [*set(form.reads) - products, *(names[field] for field in names if field != "d")]
        start = max([now, *(ready[name] for name in sources)])
        cycles = max(issue[form.row], issue["jump"] * form.is_taken) + form.extra
        stalls, now = stalls + start - now, start + cycles
        row_instructions[form.row] += 1
        row_cycles[form.row] += cycles
        for name in (*form.writes, names.get("d")):
            ready[name] = start + latency[form.row]
        products = products - {names.get("d")} | set(form.writes) & set(ACCUMULATOR)
        lines.append(form.text.format(**names))
    run("xise-clang", *target.flags, "-nostdlib", "-xassembler", "-", "-o", program,
        "-Wl,-e,_start", stdin="\n".join([".globl _start", "_start:", *lines, *["nop"] * 4, ""]))

    for options in ([], ["--check-ct"], ["--profile"]):
        text = subprocess.run(["xise-run", "--stats", "--model", model, *options, program],
                              capture_output=True, text=True).stderr
        assert ("null pointer" in text) == faults, (seed, text)
        assert f"cycles: {now}\ninstructions: {len(lines)}\nstalls: {stalls}\n" in text, (
            seed, now, stalls, text)
        for row, count in row_instructions.items():
            assert re.search(rf"(?m)^  {row} +{count} +{row_cycles[row]} ", text), (seed, row, text)


for target in (RISCV, ARC):
    for seed in range(18):
        check(target, seed)
