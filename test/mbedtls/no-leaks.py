# REQUIRES: all-tests
# RUN: rm -rf %t && mkdir %t && %python %s %t %build
"""Through PSA, no time depends on a key, and no key stays on the stack, heap or an operation."""

import random
import sys
from pathlib import Path

from harness.mbedtls import EXAMPLE, INPUTS, configure, make, settings_for, sources
from harness.toolchain import run

work, build = map(Path, sys.argv[1:])
mbedtls = sources(work)
# The first byte keeps them below the order of every curve.
SECRETS = [bytes([seed]) + random.Random(seed).randbytes(31) for seed in (1, 2)]

for core in ("rv32imc", "em9d"):
    configure(INPUTS / "secrets", work / core, mbedtls, f"-DEXAMPLE={EXAMPLE}",
              *settings_for(build, core))
    make(work / core, "secrets")
    program = work / core / "secrets"
    first, second = (run("xise-run", program, stdin=secret) for secret in SECRETS)
    assert first == second and len(first.splitlines()) == 11, f"{core}:\n{first}\n{second}"
    run("xise-run", "--check-ct", program, "marked", stdin=SECRETS[0])
