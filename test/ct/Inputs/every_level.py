"""The curves and <xise/mont.h> leak nothing and leave nothing, at each level of optimisation.

usage: every_level.py STEM TARGET...
"""

import sys

from calls.curve_calls import HEADERS, check_curves, check_mont, more_p256_calls
from calls.library import Library
from calls.runtime_targets import CORES

stem, *names = sys.argv[1:]
FOLDERS = ("common", "arith-u256", "arith-scalar", "arith-mont", "*25519", "*p256",
           "hash-sha2", "hash-hmac")

for name in names:
    for target in CORES[name].at_each_level():
        # Without a multiplier, no multiplier can leak.
        check = "--check-ct-multiply" if name.startswith("rv32ec") else "--check-ct"
        with Library(target, stem, *HEADERS, folders=FOLDERS, check=check) as lib:
            check_curves(lib)
            if not target.is_slow:
                check_curves(lib, more_p256_calls)
            check_mont(lib, 33)
            if name.startswith("rv64"):
                check_mont(lib, 32, skew=4)
                check_mont(lib, 48)
            if target.backend.startswith("mmul") and target.level == "-O2":
                check_mont(lib, 129)
