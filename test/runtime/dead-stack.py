# RUN: %python %s %t
"""Nothing that depends on the key stays on the stack."""

import sys

from runtime_targets import TARGETS, build_against
from toolchain import ROOT, run

for name in TARGETS:
    program = build_against(name, ROOT / "test/runtime/Inputs/dead-stack.c", sys.argv[1])
    assert run(*program).split() == ["32", "0", "0"], name
