# RUN: %python %s %t
"""<xise/ec.h> leaks nothing and leaves nothing, on each back end at each level of optimisation."""

import sys

from calls.ec_calls import FOLDERS, HEADERS, calls, check, check_secrets, load
from calls.library import OK, Library
from calls.runtime_targets import CORES
from models.ec_model import made_up, named

SHORTEST = named("brainpoolP160r1")


def library(target):
    # Without a multiplier, no multiplier can leak.
    option = "--check-ct-multiply" if target.name.startswith("rv32ec") else "--check-ct"
    return Library(target, sys.argv[1], *HEADERS, folders=FOLDERS, check=option)


def check_once(lib, curve, function):
    inputs, output = calls(curve, 0, 32)[function]
    check(lib, load(lib, curve), function, inputs, OK, output)


# The other functions run the code of these. Each target gets both kinds of its field code.
for name, other in (("rv32imc", "brainpoolP256r1"), ("rv32ec_xmmul", "brainpoolP256r1"),
                    ("em9d", "secp384r1"), ("rv32imc_xcrf", "secp384r1")):
    for target in CORES[name].at_each_level():
        with library(target) as lib:
            check_secrets(lib, SHORTEST, () if target.library else ["private", "ecdh", "sign"])
            check_once(lib, named(other), "public")

# Without a multiplier, the product and the inversion have code of their own.
with library(CORES["rv32ec"]) as lib:
    check_secrets(lib, SHORTEST, ["public"])

# With 64-bit limbs, three lengths have code of their own.
with library(CORES["rv64imac"]) as lib:
    check_secrets(lib, SHORTEST, ["sign"])
    for other in ("brainpoolP256r1", "secp384r1", "brainpoolP512r1"):
        check_once(lib, named(other), "public")

# The deepest stack is that of a signature on a user's curve.
for name in ("rv64imac_xmmul-partial", "rv32ec_xmword", "rv32imc_xcrf-small"):
    with library(CORES[name]) as lib:
        check_secrets(lib, named("secp160r1"), ["sign"], 64)

# The CRF's other lengths, the other hashes, and the paths of a user's curve and of a cofactor.
with library(CORES["rv32imc_xcrf"]) as lib:
    check_secrets(lib, named("brainpoolP512r1"), ["sign"], 48)
    check_secrets(lib, named("secp521r1"), ["sign"], 28)
    check_secrets(lib, made_up(161, 7))
