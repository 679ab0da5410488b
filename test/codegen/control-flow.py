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


def is_threaded(states):
    cases = "".join(
        f"case {i}: if (*p == {i % 100}) {{ act({i}); s = {(i * 7 + 1) % states}; }} "
        f"else s = {(i * 13 + 5) % states}; break;\n" for i in range(states))
    source = ("void act(int); int f(const char *p) { int s = 0; "
              f"for (; *p; p++) switch (s) {{ {cases} }} return s; }}")
    return "threads a switch" in subprocess.run(
        ["xise-clang", "-mcpu=em", "-O2", "-S", "-emit-llvm", "-xc", "-", "-o", "-",
         "-mllvm", "-xise-trace=xise-thread-states"],
        input=source, check=True, capture_output=True, text=True).stderr


# The optimiser would take minutes over a machine of thousands of states, once it is threaded.
assert is_threaded(100) and not is_threaded(600)
