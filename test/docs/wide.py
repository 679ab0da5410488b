# RUN: %python %s %t
"""The commands of docs/wide.md print what it shows."""

import sys
from pathlib import Path

from harness.manual import c_blocks, follow
from harness.toolchain import ROOT

page = (ROOT / "docs/wide.md").read_text()
for step in follow(page, Path(sys.argv[1]), {"field.c": c_blocks(page)[0]}):
    assert step.status == 0, step
