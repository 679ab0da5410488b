"""Checks, in the assembly on standard input, that just the arrays named moves_* lie in a bank."""

import re
import sys
from pathlib import Path

assembly = sys.stdin.read()
arrays = set(re.findall(r"ARRAY\(((?:stays|moves)_\w+)\)", Path(sys.argv[1]).read_text()))
assert arrays and arrays <= set(re.findall(r"(?m)^(\w+):", assembly))
placed = set(re.findall(r"_ccm\.auto\.bss\.(\w+)", assembly))
wrong = [name for name in sorted(arrays) if (name in placed) != name.startswith("moves_")]
assert not wrong, wrong
