# RUN: %python %s %t
"""<xise/ec.h> leaks nothing and leaves nothing, on each back end at each level of optimisation."""

import sys

from ec_calls import FOLDERS, HEADERS, check_secrets
from ec_model import made_up, named
from library import Library
from runtime_targets import CORES

SHORTEST = named("brainpoolP160r1")


def library(target):
    # Without a multiplier, no multiplier can leak.
    check = "--check-ct-multiply" if target.name.startswith("rv32ec") else "--check-ct"
    return Library(target, sys.argv[1], *HEADERS, folders=FOLDERS, check=check)


import time
# The other functions run the code of these.
for name in ("rv32imc", "rv32ec_xmmul", "em9d", "rv32imc_xcrf"):
    for level in ("-O0", "-O2", "-Os", "-O3"):
        with library(CORES[name].at(level)) as lib:
            t=time.time()
            check_secrets(lib, SHORTEST, () if level == "-O2" else ["private", "ecdh", "sign"])
            print(name,level,time.time()-t,flush=True)

# The CRF's other lengths, the other hashes, and the paths of a user's curve and of a cofactor.
with library(CORES["rv32imc_xcrf"]) as lib:
    check_secrets(lib, named("secp384r1"), ["sign"], 48)
    check_secrets(lib, named("brainpoolP512r1"), ["sign"], 64)
    check_secrets(lib, named("secp521r1"), ["sign"], 28)
    check_secrets(lib, made_up(161, 7))
