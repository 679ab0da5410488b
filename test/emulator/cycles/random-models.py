# RUN: %python %s %t
"""Random code under random models takes the cycles of isa.md's rule, also up to a fault."""

import random
import re
import subprocess
import sys
from pathlib import Path

from toolchain import run

program, model = sys.argv[1], Path(sys.argv[1] + ".model")
REGISTERS = ("a0", "a1", "a2", "a3")
# The row, and the text with its result d and its sources s and t.
FORMS = [*[("other", "add {d}, {s}, {t}"), ("other", "xori {d}, {s}, 5")] * 3,
         ("other", "li {d}, 1"), ("load", "lw {d}, 0(sp)"), ("store", "sw {s}, 0(sp)"),
         ("multiply", "mul {d}, {s}, {t}"), ("divide", "div {d}, {s}, {t}"),
         ("branch", "bne {s}, {s}, .+4"), ("jump", "j 1f\n1:")]
EXIT = [("other", "li a7, 93"), ("other", "li a0, 0"), ("other", "ecall")]
FAULT = [("load", "lw {d}, 0(zero)")]

for seed in range(24):
    rng, faults = random.Random(seed), seed % 2
    issue = {row: rng.choice([1, 1, 2, 3]) for row, _ in FORMS}
    latency = {row: issue[row] + rng.choice([0, 0, 1, 6]) * (row in ("load", "multiply", "divide")
                                                             or row == "other" and seed % 3 == 0)
               for row in issue}
    model.write_text("".join(f"{row} = {issue[row]}/{latency[row]}\n" for row in issue))

    lines, ready, now, stalls = [], dict.fromkeys(REGISTERS, 0), 0, 0
    for row, form in rng.choices(FORMS, k=300) + (FAULT if faults else EXIT):
        names = {field: rng.choice(REGISTERS) for field in re.findall(r"{(.)}", form)}
        start = max([now, *(ready[name] for field, name in names.items() if field != "d")])
        stalls, now = stalls + start - now, start + issue[row]
        if "d" in names:
            ready[names["d"]] = start + latency[row]
        lines.append(form.format(**names))
    run("xise-clang", "-march=rv32im", "-nostdlib", "-xassembler", "-", "-o", program,
        stdin="\n".join([".globl _start", "_start:", *lines, *["li a0, 0"] * 4, ""]))

    for options in ([], ["--check-ct"], ["--profile"]):
        text = subprocess.run(["xise-run", "--stats", "--model", model, *options, program],
                              capture_output=True, text=True).stderr
        assert ("null pointer" in text) == faults, (seed, text)
        assert f"cycles: {now}\ninstructions: {len(lines)}\nstalls: {stalls}\n" in text, (
            seed, now, stalls, text)
