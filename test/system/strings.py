# RUN: %python %s %S/Inputs/strings.c %t
"""The string routines are right, and load no byte outside their operands."""

import json
import subprocess
import sys
from pathlib import Path

from harness.tiers import tier
from harness.toolchain import build, build_for_host, core, run

source, program = sys.argv[1:]
report = Path(f"{program}.json")
flags = ["-O1", "-fno-builtin", f"-DLONGEST={tier(83, 200)}", f"-DSTRIDE={tier(7, 1)}", source]

# glibc shows that the program expects the right results.
run(*build_for_host(program, *flags))

for base in "rv32ec", "rv32imc", "rv64imac", "em4_dmips", *tier((), ("rv32e", "rv32em", "rv32i")):
    build(program, *core(base), *flags)
    result = subprocess.run(["xise-run", "--check-ct", "--json", report, program],
                            capture_output=True, text=True)
    assert result.returncode == 0, (base, result.stdout, result.stderr)
    assert "no instruction read a secret" in result.stderr, (base, result.stderr)

    # libxise wipes only so much of the stack after it has called these.
    stacks = [entry["stack"] for entry in json.loads(report.read_text())["functions"]
              if entry["name"] in ("memcpy", "__xise_copy_up", "memset")]
    assert len(stacks) == 2 and max(stacks) <= (32 if "64" in base else 16), (base, stacks)
