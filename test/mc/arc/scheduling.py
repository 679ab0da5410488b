# RUN: %python %s %t
"""xise-llvm-mca starts each instruction in the cycle in which the emulator does."""

import json
import random
import re
import sys
from pathlib import Path

from harness.toolchain import run

stem = sys.argv[1]
rng = random.Random(1)
EXTENSIONS = "+xcrf+xmword+xpresent"
# A ? is one of a few registers, so that most instructions depend on the one before.
TEMPLATES = """add ?, ?, ?|add ?, ?, 5000|mov ?, ?|mov_s ?, 7|cmp ?, ?|rol8 ?, ?|ld ?, [sp, 4]
    |ld_s ?, [sp]|ldb ?, [@_start]|st ?, [sp, 8]|mpy ?, ?, ?|mpy ?, ?, 5000|mpyu 0, ?, ?
    |div ?, ?, ?|lr ?, [lp_start]|mac 0, ?, ?|macu ?, ?, 3|mpyd 0, ?, ?|macd 0, ?, ?
    |add ?, ?, r58|mword 0, ?|shacc ?, 0|enc64 0, ?, ?|crf_mul 0, ?, ?|crf_mfhi ?, r0, 0
    |crf_ld ?, sp, 0|crf_add ?, ?, ?|crf_ext ?, ?, 1|crf_zext ?, ?, 0
    |enter_s {r13-r16, blink}`leave_s {r13-r16, blink}""".replace("\n    ", "").split("|")

code = re.sub(r"\?", lambda _: rng.choice(["r0", "r1", "r2"]),
              "`".join(rng.choice(TEMPLATES) for _ in range(400))).split("`")
Path(f"{stem}.s").write_text("\n".join(
    [".globl _start", "_start: sub sp, sp, 32", "bic sp, sp, 15", *code,
     "mov r0, 0", "mov r8, 93", "trap_s 0\n"]))
run("xise-clang", f"-mcpu=em{EXTENSIONS}", "-nostdlib", f"{stem}.s", "-o", f"{stem}.elf")
run("xise-run", "--trace", f"--trace-file={stem}.trace", f"{stem}.elf")
ran = [int(cycle) for cycle in re.findall(r"(?m)^ *(\d+) ", Path(f"{stem}.trace").read_text())]

report = json.loads(run(
    "xise-llvm-mca", "-mtriple=arc", "-mcpu=em", "-mattr=" + EXTENSIONS.replace("+", ",+")[1:],
    "-iterations=1", "-timeline", "-timeline-max-cycles=0", "-json", stdin="\n".join(code)))
modelled = [entry["CycleDispatched"]
            for entry in report["CodeRegions"][0]["TimelineView"]["TimelineInfo"]]
assert len(modelled) == len(code) == len(ran) - 5
# One with several issue cycles may begin in the timeline while the one before it still issues.
for index, cycle in enumerate(modelled):
    start, end = (ran[index + step] - ran[2] for step in (2, 3))
    assert start - (end - start > 1) <= cycle <= start, (code[max(index - 3, 0):index + 1], cycle)
