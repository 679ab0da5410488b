# RUN: %python %s %t
"""Seeded state machines, interpreters and short loops print what they do on the host."""

import subprocess
import sys
from pathlib import Path

from campaign.kinds import KINDS
from harness.tiers import tier

PASSES = ["xise-thread-states", "xise-merge-globals", "xise-widen-phis", "xise-phi-copies",
          "xise-copy-tails", "riscv-short-copies"]

work = Path(sys.argv[1])
for seed in range(tier(2, 24)):
    KINDS["control-flow"].expect_passes(seed, work)

traces = subprocess.run(
    ["xise-clang", "-march=rv32imc", "-mtune=xise-i5", "-O2", "-w", "-c", "one.c",
     "-mllvm", f"-xise-trace={','.join(PASSES)}"],
    cwd=work, check=True, capture_output=True, text=True).stderr
missing = [name for name in PASSES if f"{name}: " not in traces]
assert not missing, f"the program does not reach {missing}"
