# RUN: %python %s %t
"""The cycles of big numbers and RSA on three cores, and their stack on every core."""

import random
import sys

from calls.library import CALL_AND_SEARCH, ERR_ENCODING, ERR_FAULT, LEFT, OK, Buffer, Library
from calls.rsa_calls import FOLDERS, HEADERS, KEY_BYTES, load, make_key
from calls.runtime_targets import CORES
from harness.toolchain import ROOT
from models.curves import big

rng = random.Random(2008)
# One of each kind of frame gets the calls that take long.
DEEPEST = ("rv32ec_xmmul", "rv64imac_xmmul-mmul", "em+xmmul-partial", "em9d", "rv32imc_xmword",
           "rv32imc_xcrf-small")


def odd(size):
    return big(rng.getrandbits(8 * size) | 1 << 8 * size - 1 | 1, size)


with Library(CORES["rv32imc_xcrf"], sys.argv[1], *HEADERS, folders=FOLDERS) as lib:
    assert lib.xise_bn_modexp(Buffer(128), odd(128), odd(128), 128, odd(128), 128) == OK
    assert lib.cycles <= 4_000_000, lib.cycles
    for function, limit in ((lib.xise_bn_modinv, 25_000),
                            (lib.xise_bn_kaliski_inverse_vartime, 50_740)):
        assert function(Buffer(32), odd(32), big(2**256 - 189), 32) == OK
        assert lib.cycles <= limit, lib.cycles
    key = load(lib, make_key(1024, 1024).der)
    for function, *salt in ((lib.xise_rsa_pkcs1_sign,), (lib.xise_rsa_pss_sign, odd(64), 64)):
        assert function(Buffer(256), 256, odd(64), 64, *salt, key) == OK
        assert lib.cycles <= 8_600_000, lib.cycles

with Library(CORES["rv32ec_xmmul"], sys.argv[1], *HEADERS, folders=FOLDERS) as lib:
    assert lib.xise_bn_modinv(Buffer(32), odd(32), big(2**256 - 189), 32) == OK
    assert lib.cycles <= 80_000, lib.cycles

with Library(CORES["rv64imac"], sys.argv[1], *HEADERS, folders=FOLDERS) as lib:
    assert lib.xise_bn_modexp(Buffer(128), odd(128), odd(128), 128, odd(128), 128) == OK
    assert lib.cycles <= 7_200_000, lib.cycles


def depth(lib, name, *arguments):
    """The status, and how far down the call has changed the stack."""
    status, left = lib._call(CALL_AND_SEARCH, name, arguments)
    return status, len(left[:LEFT["stack"]].rstrip(b"\x5a"))


def check_stack(lib, size, limit):
    def fits(name, *arguments):
        status, used = depth(lib, name, *arguments)
        assert used - depth(lib, "xise_backend")[1] <= limit, (name, size, used)
        return status

    def key_with(p_size):
        key = Buffer(KEY_BYTES)
        numbers = [b"\xff" * size, b"\3", odd(p_size), odd(size - p_size), b"\1", b"\1", b"\1"]
        for i, x in enumerate(numbers):
            lib.test_set_number(key, i, x, len(x))
        return key

    # A call takes its room, and wipes below it, even if it ends early.
    lib.free()
    out, n, key = Buffer(size), b"\xff" * size, key_with(size // 2)
    for other in (key, key_with(size - 1)):
        assert fits("xise_rsa_raw_private", out, n, size, other) == ERR_ENCODING
    fits("xise_rsa_pkcs1_verify", n, size, odd(64), 64, key)
    fits("xise_rsa_pss_verify", n, size, odd(64), 64, 64, key)
    fits("xise_bn_kaliski_inverse_vartime", out, bytes(size), n, size)
    if lib.target.name == "rv32imc_xcrf" or (size == 256 and lib.target.name in DEEPEST):
        assert fits("xise_rsa_pss_sign", out, size, odd(64), 64, odd(64), 64, key) == ERR_FAULT
        fits("xise_rsa_check_key", key)
        fits("xise_bn_modexp", out, n, odd(13), 13, n, size)
        fits("xise_bn_modinv", out, n, n, size)


for target in CORES.values():
    with Library(target, sys.argv[1], *HEADERS, "xise/common.h",
                 str(ROOT / "test/runtime/Inputs/rsa.h"), folders=FOLDERS) as lib:
        check_stack(lib, 256, 4096)
        check_stack(lib, 512, 12288)
