# RUN: %python %s %t
"""<xise/bn.h> and <xise/rsa.h> leak nothing and leave nothing, at each level of optimisation."""

import random
import sys

from calls.library import Buffer, Library, Secret
from calls.rsa_calls import (FOLDERS, HEADERS, KEY_BYTES, check_bn, check_signing, check_twice,
                             even_key, load)
from calls.runtime_targets import CORES
from models.curves import big

KEYS = [even_key(), even_key().swapped]


def check_reading(lib):
    def case(seed):
        der = KEYS[seed].der
        return [Buffer(KEY_BYTES), Secret(der), len(der)], lambda key: any(key[:56])

    check_twice(lib, "xise_rsa_private_key_from_der", case)


def check_public(lib):
    """What is encrypted is secret."""
    def case(seed):
        x = random.Random(seed).getrandbits(1020)
        return ([Buffer(128), Secret(big(x, 128)), 128, load(lib, KEYS[0].der)],
                lambda out: out == big(pow(x, KEYS[0].e, KEYS[0].n), 128))

    check_twice(lib, "xise_rsa_raw_public", case)


for name in ("rv32ec", "rv32imc", "em", "rv32ec_xmmul", "rv64imac", "rv64imac_xmmul-mmul",
             "em+xmmul-partial", "rv32imc_xmword", "em9d", "rv32imc_xcrf", "em+xcrf"):
    for target in CORES[name].at_each_level():
        # Without a multiplier, no multiplier can leak.
        check = "--check-ct-multiply" if name.startswith("rv32ec") else "--check-ct"
        with Library(target, sys.argv[1], *HEADERS, folders=FOLDERS, check=check) as lib:
            check_bn(lib)
            if target.is_slow:
                # The other targets have the rest of the code, and this would take minutes.
                continue
            check_bn(lib, 272 if name.startswith("rv64") else 144, 1, inverts=False)
            check_reading(lib)
            check_public(lib)
            if target.level == "-O2" or name in ("rv32ec_xmmul", "rv32imc_xcrf"):
                check_signing(lib, "pss_sign")
            if name == "rv32ec_xmmul":
                check_signing(lib, "pkcs1_sign")
                check_signing(lib, "raw_private")
