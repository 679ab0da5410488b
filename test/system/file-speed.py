# RUN: %python %s %t
"""Files take about the cycles a byte that the manual gives."""

import re
import sys
from pathlib import Path

from harness.c_libraries import build_for, run_in
from harness.toolchain import ROOT

SIZE = 1 << 18
work = Path(sys.argv[1])
page = (ROOT / "docs/c-environment.md").read_text()
rows = re.findall(r"(?m)^\| `(f\w+)`(?:, (\d+) bytes)? \|((?: [\d.]+ \|){3})$", page)

for column, target in enumerate(("rv32ec", "rv32imc", "em")):
    command = build_for(target, work, Path(__file__).parent / "Inputs/speed.c", "-O2",
                        "-fno-builtin")
    found = {name: int(cycles) / SIZE
             for name, cycles in map(str.split, run_in(work, *command, str(SIZE)))}
    print(target, found)
    stated = {f"{name}-{size}" if size else name: float(figures.split("|")[column])
              for name, size, figures in rows}
    assert found.keys() == stated.keys(), stated
    for name, figure in stated.items():
        assert abs(found[name] - figure) < 0.1 * figure + 0.01, (target, name, found[name])
