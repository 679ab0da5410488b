# RUN: %python %s %build/lib/xise/arc
"""No library for ARC names ilink, or memory below sp. An interrupt may change both at any time."""

import re
import sys
from pathlib import Path

from harness.tiers import tier
from harness.toolchain import run

SYSROOT = Path(sys.argv[1])
# An access that also moves sp, such as st.a, is a push.
FORBIDDEN = re.compile(r"\bilink\b|\t(?![\w.]+\.a\b)[\w.]+\t.*\[sp, -")

assert all(map(FORBIDDEN.search, ["\tmov\tilink, r3", "\tld\tr0, [sp, -0x4]"]))
files = [*SYSROOT.glob("*.[ao]"), *SYSROOT.glob(tier("em+*xy/*.a", "*/*.a"))]
# The others are linker scripts.
files = [path for path in files if not path.read_bytes().startswith(b"GROUP")]
text = run("xise-llvm-objdump", "-d", "--no-show-raw-insn", *files)
assert "<longjmp>:" in text and "<xise_x25519>:" in text
found = [line for line in text.splitlines()
         if ("ilink" in line or "[sp, -" in line) and FORBIDDEN.search(line)]
assert not found, found
