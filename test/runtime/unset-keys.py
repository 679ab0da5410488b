# RUN: %python %s %t
"""No key or context that is wiped, finished or never set works as one that everyone knows.

present.py checks PRESENT's keys. Zeros stand for a static object that was never set.
"""

import sys

from calls import fourq_calls, rsa_calls, v2x_calls
from calls.curve_calls import MONT_BYTES
from calls.hash_vectors import HASHES
from calls.library import (ERR_CURVE, ERR_ENCODING, ERR_KEY, ERR_POINT, ERR_PROTOCOL, ERR_SCALAR,
                           ERR_SIGNATURE, ERR_TAG, OK, Buffer, Library)
from calls.runtime_targets import TARGETS
from models import fourq_model

HEADERS = [f"xise/{name}.h" for name in ("aes", "hmac", "ed25519", "fourq", "v2x", "p256", "ec",
                                         "b163", "hec", "rsa", "mont")]
SEED, TEXT = bytes(range(32)), b"sixteen letters."
# More than any key or context takes.
ZEROS = bytes(MONT_BYTES)
GIVEN, MADE = v2x_calls.stored_examples()[0]


def refuses(function, status, size, *inputs):
    out = Buffer(size)
    return (function(out, *inputs), out.read()) == (status, bytes(size))


def unset_keys(lib, scheme, size, source):
    """A key that is wiped, and memory that no function has set."""
    key = Buffer(size)
    assert getattr(lib, f"xise_{scheme}_key_init")(key, source) == OK
    assert any(key.read())
    getattr(lib, f"xise_{scheme}_key_wipe")(key)
    assert key.read() == bytes(size)
    return key, b"\xff" * size, source.ljust(size, b"\1")


def check_prepared_keys(lib):
    for scheme, size, source in (("ed25519", 100, SEED), ("schnorrq", 100, SEED),
                                 ("v2x", 72, MADE.key)):
        for key in unset_keys(lib, scheme, size, source):
            assert refuses(getattr(lib, f"xise_{scheme}_key_sign"), ERR_KEY, 64, TEXT, 16, key)
            assert refuses(getattr(lib, f"xise_{scheme}_key_public"), ERR_KEY, 32, key)
    # These two have one layout, and would sign under each other's public key.
    lib.xise_ed25519_key_init(key := Buffer(100), SEED)
    assert refuses(lib.xise_schnorrq_key_sign, ERR_KEY, 64, TEXT, 16, key)
    lib.xise_schnorrq_key_init(key, SEED)
    assert refuses(lib.xise_ed25519_key_sign, ERR_KEY, 64, TEXT, 16, key)


def check_v2x(lib):
    steps = v2x_calls.steps(GIVEN, MADE)
    # A key that fails its check takes the place of the one before.
    assert lib.xise_v2x_key_init(key := Buffer(72), MADE.authority_key) == OK
    assert lib.xise_v2x_key_init(key, MADE.authority_key[:36] + MADE.root_pk) == ERR_KEY
    for name, place, unset, status in (
            ("key_issue", 5, key, ERR_KEY), ("key_init", 0, ZEROS, ERR_ENCODING),
            ("issue", 5, ZEROS, ERR_ENCODING), ("sign", 2, ZEROS, ERR_ENCODING),
            ("certify_authority", 4, ZEROS, ERR_KEY), ("trust_authority", 2, ZEROS, ERR_POINT),
            ("accept", 5, ZEROS, ERR_PROTOCOL), ("verify", 5, ZEROS, ERR_SIGNATURE)):
        inputs = steps[name][0]
        assert v2x_calls.call(lib, name, *inputs[:place], unset,
                              *inputs[place + 1:]) == status, name


def check_hmac(lib):
    for sha in HASHES:
        init, update, final, final_verify = sha.functions(lib, "hmac_", "_init", "_update",
                                                          "_final", "_final_verify")
        for message in (b"", TEXT, 20 * TEXT):
            init(context := Buffer(sha.hmac_context_size), None, 0)
            update(context, message, len(message))
            assert final(context, tag := Buffer(sha.size)) == OK
            assert tag.read() == sha.tag(b"", message)
            update(context, message, len(message))
            assert context.read() == bytes(sha.hmac_context_size)
            assert (final(context, tag), tag.read()) == (ERR_KEY, bytes(sha.size))
            update(context, message, len(message))
            assert final_verify(context, tag) == ERR_TAG


def check_fourq_points(lib):
    """What a failed decoding leaves is no point, and neither is anything computed from it."""
    good = fourq_calls.point_in(lib, fourq_model.G)
    unset, entry = bytes(fourq_calls.POINT_BYTES), Buffer(fourq_calls.ENTRY_BYTES)
    lib.xise_fourq_point_to_entry(entry, unset)
    for name, *inputs in (("add", good, unset), ("sub", unset, good), ("mul", SEED, unset),
                          ("look_up", entry, 1, 0)):
        getattr(lib, f"xise_fourq_point_{name}")(point := Buffer(len(unset)), *inputs)
        lib.xise_fourq_point_add(point, point, good)
        assert refuses(lib.xise_fourq_point_encode, OK, 32, point), name
        assert refuses(lib.xise_fourq_point_to_xy, OK, 64, point), name


def check_others(lib):
    for function in (lib.xise_aes_encrypt, lib.xise_aes_decrypt):
        assert refuses(lambda out: function(ZEROS, out, TEXT), OK, 16)
    assert refuses(lambda out: lib.xise_aes_ctr(ZEROS, out, TEXT, 16, TEXT, 0), ERR_KEY, 16)
    assert lib.xise_ed25519_verify_final(Buffer(ZEROS)) == ERR_POINT
    assert refuses(lib.xise_p256_sign, ERR_SCALAR, 64, SEED, ZEROS)
    assert refuses(lib.xise_b163_sign, ERR_SCALAR, 42, SEED, ZEROS)
    assert lib.xise_fourq_ecdh(Buffer(32), ZEROS, fourq_model.encode(fourq_model.G)) == ERR_POINT
    assert lib.xise_ec_public(ZEROS, Buffer(133), SEED) == ERR_CURVE
    assert lib.xise_ec_check_private(ZEROS, SEED) == ERR_CURVE
    assert lib.xise_ec_check_on_curve(ZEROS, ZEROS) == ERR_CURVE
    assert lib.xise_ec_verify(ZEROS, ZEROS, SEED, 32, ZEROS) == ERR_CURVE
    assert lib.xise_hec_check(ZEROS, ZEROS) == ERR_CURVE
    key = bytes(rsa_calls.KEY_BYTES)
    assert refuses(lib.xise_rsa_pkcs1_sign, ERR_KEY, 128, 128, SEED, 32, key)
    assert lib.xise_rsa_pkcs1_verify(ZEROS, 128, SEED, 32, key) == ERR_KEY
    assert lib.xise_rsa_pss_verify(None, 0, SEED, 32, 0, key) == ERR_KEY
    lib.xise_mont_from_bytes(ZEROS, number := Buffer(32), SEED, 32)
    assert number.read() == number.initial


for target in map(TARGETS.get, ("host", "rv32imc_xcrf", "rv32ec_xmmul-small", "em9d")):
    with Library(target, sys.argv[1], *HEADERS) as lib:
        for check in (check_prepared_keys, check_v2x, check_hmac, check_fourq_points, check_others):
            lib.free()
            check(lib)
