# RUN: %python %s %t
"""V2X provisioning leaks nothing and leaves nothing, on each back end and at each level."""

import sys

from library import Library
from runtime_targets import CORES
from v2x_calls import FOLDERS, HEADERS, VARIANTS, check_secrets, check_shuffle

NAMES = ("rv32imc", "rv64imac", "rv32ec_xmmul", "rv32ec_xmmul-partial", "rv32imc_xmword", "em9d",
         "em9d-small", "rv32imc_xcrf")
targets = [CORES[name].at(level) for name in sys.argv[2:] or NAMES
           for level in ("-O0", "-O2", "-Os", "-O3")]

for number, target in enumerate(targets):
    # Without a multiplier, no multiplier can leak.
    check = "--check-ct-multiply" if target.name.startswith("rv32ec") else "--check-ct"
    with Library(target, sys.argv[1], *HEADERS, folders=FOLDERS, check=check) as lib:
        # Each core and each level meets all four.
        check_secrets(lib, *VARIANTS[(number + number // 4) % 4])
        check_shuffle(lib)
