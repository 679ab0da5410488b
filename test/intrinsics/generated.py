# RUN: %python %s %t
"""Generated programs print what their twins print under the host's GCC, at every level."""

import re
import sys
from pathlib import Path

from campaign.case import call
from campaign.kinds import KINDS, STATEMENTS
from generators.instruction_bodies import SHAPES, invent
from generators.program_generator import generate
from harness.toolchain import ROOT

# A few dozen programs use every builtin, but for the AGU's, which agu.py has.
headers = "".join(path.read_text() for path in ROOT.glob("intrinsics/include/xise/intrin/*.h")
                  if path.stem != "agu")
text = "".join(file for seed in range(30) for file in generate(seed, STATEMENTS["riscv"]))
unused = [name for name in re.findall(r"#define (xise_\w+) __builtin_", headers)
          if f"{name}(" not in text]
assert not unused, unused

# The instructions that they invent have every shape.
assert {x.shape for seed in range(150) for x in invent(seed).instructions} == set(SHAPES)

# Plain C selects some of those.
folder = Path(sys.argv[1])
folder.mkdir(exist_ok=True)
kind = KINDS["builtins-riscv"]
remarks = call([*kind.compilers(0)[1], "-w", "-Rpass=xuser", "-c", *kind.write(0, folder)], folder)
assert "[-Rpass=xuser]" in remarks.stderr, remarks

for seed in range(4):
    for target in STATEMENTS:
        KINDS[f"builtins-{target}"].expect_passes(seed, folder)
