# RUN: %python %s %t
"""The curves over binary fields leak nothing and leave nothing, at each level of optimisation."""

import sys

from calls.binary_calls import FOLDERS, HEADERS, check_elliptic, check_test_curves
from calls.library import Library
from calls.runtime_targets import CORES, MALU_CORES, STANDARD_CORES

for core in (*MALU_CORES.values(), CORES["rv32imc"], CORES["rv32ec"],
             STANDARD_CORES["rv32imc_zkn"]):
    # A call that -Oz leaves would spill the MALU's registers beyond what is wiped.
    for target in core.at_each_level(*["-Oz"] * (core.name in MALU_CORES)):
        # Without a multiplier, no multiplier can leak.
        check = "--check-ct-multiply" if core.name.startswith("rv32ec") else "--check-ct"
        with Library(target, sys.argv[1], *HEADERS, folders=FOLDERS, check=check) as lib:
            check_test_curves(lib)
            if core.name in MALU_CORES:
                check_elliptic(lib)
                check_elliptic(lib, "B-283", ["ecdh"])
            elif core.name == "rv32imc" or (core.name == "rv32imc_zkn" and target.level == "-O2"):
                check_elliptic(lib, names=["ecdh", *["sign"] * (target.level == "-O2")])
