# RUN: %python %s %t
"""AES and its modes leak nothing and leave nothing, on every back end and at each level."""

import re
import sys

from calls.aes_calls import CRF, FOLDERS, HEADERS, PORTABLE, SMALL, STANDARD, check_aes, new_key
from calls.library import Library, Secret
from calls.runtime_targets import on_core


def check_wipe(lib):
    k = new_key(lib, Secret(b"k" * 32))
    lib.xise_aes_wipe(k)
    assert not any(k.read())
    assert not lib.residue("xise_aes_wipe", lambda: (new_key(lib, Secret(b"a" * 32)),),
                           lambda: (new_key(lib, Secret(b"b" * 32)),))


cores = (*PORTABLE, *CRF, *STANDARD, on_core("rv32emc", "portable"))
for target in (*SMALL, *(target for core in cores for target in core.at_each_level())):
    # GHASH alone uses the multiplier, and only on a core that has no better instruction.
    is_multiplying = not re.match(r"rv32ec|.*_(zkn|zbc)($|[-_])", target.name)
    with Library(target, sys.argv[1], *HEADERS, folders=FOLDERS,
                 check="--check-ct" if is_multiplying else "--check-ct-multiply") as lib:
        check_aes(lib, 16, alignment=4)
        check_aes(lib, 24)
        check_aes(lib, 32)
        check_wipe(lib)
