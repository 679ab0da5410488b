# RUN: %python %s %t
"""<xise/rsa.h> against OpenSSL in both directions, against NIST's verdicts, and on bad input."""

import hashlib
import random
import re
import sys

from cryptography.hazmat.primitives.asymmetric import padding

from calls.library import (ERR_ENCODING, ERR_FAULT, ERR_KEY, ERR_LENGTH, ERR_SIGNATURE, OK, Buffer,
                           Library)
from calls.nist_files import text_of
from calls.rsa_calls import (ANY_SALT, FOLDERS, KEY_BYTES, Key, even_key, in_openssl, load,
                             make_key, prehashed, prime, pss)
from calls.runtime_targets import EVERY_BACK_END
from harness.toolchain import ROOT
from models.curves import big

rng = random.Random(1977)


def nist_cases(name):
    """Each case, with the values that precede it."""
    values = {}
    for field, value in re.findall(r"(?m)^(\w+) = (\w+)",
                                   text_of(f"asymmetric/RSA/FIPS_186-2/SigVer{name}_186-3.rsp")):
        values[field] = value
        if field == "Result":
            yield dict(values)


def nist_key(bits):
    keys = (Key(*(int(case[x], 16) for x in "pqe")) for case in nist_cases("15")
            if case["Result"] == "P")
    return next(key for key in keys if key.n.bit_length() == bits)


def filled(lib, numbers, zeros=0):
    """A key that has not come from DER. A number may be given as its bytes."""
    key = Buffer(bytes(KEY_BYTES))
    for i, x in enumerate(numbers):
        data = x if isinstance(x, bytes) else big(x, (x.bit_length() + 7) // 8 + zeros)
        lib.test_set_number(key, i, data or None, len(data))
    return key


def max_salt(key, digest):
    return (key.n.bit_length() + 6) // 8 - len(digest) - 2


def check_pkcs1(lib, key, loaded, digest):
    theirs = in_openssl(key).sign(digest, padding.PKCS1v15(), prehashed(digest))
    sig = Buffer(key.size)
    assert lib.xise_rsa_pkcs1_sign(sig, key.size, digest, len(digest), loaded) == OK
    assert sig.read() == theirs
    assert lib.xise_rsa_pkcs1_verify(theirs, key.size, digest, len(digest), loaded) == OK


def check_pss(lib, key, loaded, digest, salt_len):
    sig, scheme = Buffer(key.size), (pss(digest, salt_len), prehashed(digest))
    assert lib.xise_rsa_pss_sign(sig, key.size, digest, len(digest),
                                 rng.randbytes(salt_len) or None, salt_len, loaded) == OK
    in_openssl(key).public_key().verify(sig.read(), digest, *scheme)
    theirs = in_openssl(key).sign(digest, *scheme)
    for wanted, status in ((salt_len, OK), (ANY_SALT, OK), (abs(salt_len - 1), ERR_SIGNATURE)):
        assert lib.xise_rsa_pss_verify(theirs, key.size, digest, len(digest), wanted,
                                       loaded) == status


def check_raw(lib, key, loaded, x):
    data = Buffer(big(x, key.size))
    assert lib.xise_rsa_raw_public(data, data, key.size, loaded) == OK
    assert data.read() == big(pow(x, key.e, key.n), key.size)
    assert lib.xise_rsa_raw_private(data, data, key.size, loaded) == OK
    assert data.read() == big(x, key.size)


def check_key(lib, key):
    lib.free()
    loaded = load(lib, key.der)
    assert lib.xise_rsa_size(loaded) == key.size
    for digest in map(rng.randbytes, (28, 32, 48, 64) if key.size <= 256 else (32, 64)):
        check_pkcs1(lib, key, loaded, digest)
        for salt_len in (0, 32, max_salt(key, digest)) if key.size <= 256 else [len(digest)]:
            check_pss(lib, key, loaded, digest, salt_len)
    for x in (0, 1, key.n - 1, key.p, key.n - key.q) if key.size <= 256 else ():
        check_raw(lib, key, loaded, x)


def check_nist(lib):
    count = 0
    for name in ("15", "PSS"):
        for case in nist_cases(name):
            if case["SHAAlg"] != "SHA1":
                lib.free()
                key = filled(lib, [bytes.fromhex(case["n"]), bytes.fromhex(case["e"])])
                digest = hashlib.new(case["SHAAlg"], bytes.fromhex(case["Msg"])).digest()
                sig = bytes.fromhex(case["S"])
                common = sig, len(sig), digest, len(digest)
                status = (lib.xise_rsa_pkcs1_verify(*common, key) if name == "15" else
                          lib.xise_rsa_pss_verify(*common, 10, key))
                assert status == (OK if case["Result"] == "P" else ERR_SIGNATURE), case
                count += 1
    assert count == 720, count


def check_paddings(lib, key):
    """Every byte of the encoded message counts, and so does each of the first one's bits."""
    lib.free()
    loaded, digest, size = load(lib, key.der), rng.randbytes(32), key.size
    for scheme, verify, *salt in ((padding.PKCS1v15(), lib.xise_rsa_pkcs1_verify),
                                  (pss(digest, 20), lib.xise_rsa_pss_verify, 20),
                                  (pss(digest, 20), lib.xise_rsa_pss_verify, ANY_SALT)):
        def opened(scheme=scheme):
            return int.from_bytes(in_openssl(key).sign(digest, scheme, prehashed(digest)), "big")

        # The bit above a PSS encoding is tried only if the number then stays below n.
        top = 2**(key.n.bit_length() - 1)
        good = next(s for s in iter(opened, None) if pow(s, key.e, key.n) + top < key.n)
        encoded = pow(good, key.e, key.n)
        changes = [encoded ^ 1 << bit for bit in (*range(0, 8 * size, 7), top.bit_length() - 1)]
        for x in changes:
            if x < key.n:
                sig = Buffer(big(x, size))
                assert lib.xise_rsa_raw_private(sig, sig, size, loaded) == OK
                assert verify(sig, size, digest, 32, *salt, loaded) == ERR_SIGNATURE
        for sig in (big(good, size + 1), big(good, size)[1:], b"", big(key.n, size), bytes(size),
                    big(min(good + key.n, 256**size - 1), size)):
            assert verify(sig, len(sig), digest, 32, *salt, loaded) == ERR_SIGNATURE
        assert verify(big(good, size), size, digest[::-1], 32, *salt, loaded) == ERR_SIGNATURE
        assert verify(big(good, size), size, digest, 20, *salt, loaded) == ERR_LENGTH


def refuses(function, status, size, *arguments):
    out = Buffer(size)
    return function(out, *arguments) == status and out.read() == bytes(size)


def check_bad_keys(lib, key):
    digest, good = rng.randbytes(32), key.numbers

    def check(index, value, status):
        lib.free()
        bad = filled(lib, [*good[:index], value, *good[index + 1:]])
        assert lib.xise_rsa_check_key(bad) == ERR_KEY, (index, value)
        assert refuses(lib.xise_rsa_pkcs1_sign, status, 128, 128, digest, 32, bad), (index, value)
        assert refuses(lib.xise_rsa_pss_sign, status, 128, 128, digest, 32, None, 0, bad)
        if index < 2 and status == ERR_KEY:
            assert lib.xise_rsa_size(bad) == 0
            assert lib.xise_rsa_pkcs1_verify(bytes(128), 128, digest, 32, bad) == ERR_KEY
            assert lib.xise_rsa_pss_verify(bytes(128), 128, digest, 32, 0, bad) == ERR_KEY
            assert refuses(lib.xise_rsa_raw_public, ERR_KEY, 128, bytes(128), 128, bad)

    for index, x in enumerate(good):
        # As a fault in memory would change it.
        check(index, x ^ 1 << rng.randrange(1, x.bit_length() - 1), ERR_FAULT)
        check(index, b"", ERR_KEY)
        check(index, x << 4096 | 1, ERR_KEY)
    for index, value in ((0, key.n - 1), (0, key.n >> 1 | 1), (1, 1), (1, 65536), (1, key.n),
                         (2, 1), (2, key.p + 1), (3, bytes(64)), (3, key.n)):
        check(index, value, ERR_KEY)
    # Each of these fits but for one of the checks.
    r = prime(8, 0)
    for numbers in ([key.n * r, *good[1:]], [*good[:4], good[4] + key.p - 1, *good[5:]],
                    Key(key.p, prime(512, 99)).numbers[:2] + good[2:]):
        assert lib.xise_rsa_check_key(filled(lib, numbers)) == ERR_KEY


def check_arguments(lib, key):
    lib.free()
    loaded, digest = filled(lib, key.numbers, zeros=3), rng.randbytes(64)
    assert lib.xise_rsa_check_key(loaded) == OK
    for size, hash_len in ((127, 32), (129, 64), (0, 32), (128, 20), (128, 40), (128, 0)):
        assert refuses(lib.xise_rsa_pkcs1_sign, ERR_LENGTH, size, size, digest, hash_len, loaded)
        assert refuses(lib.xise_rsa_pss_sign, ERR_LENGTH, size, size, digest, hash_len, None, 0,
                       loaded)
    for salt_len in (max_salt(key, digest) + 1, ANY_SALT):
        assert refuses(lib.xise_rsa_pss_sign, ERR_LENGTH, 128, 128, digest, 64, digest, salt_len,
                       loaded)
    assert lib.xise_rsa_pss_verify(bytes(128), 128, digest, 64, 63, loaded) == ERR_LENGTH
    for function in (lib.xise_rsa_raw_public, lib.xise_rsa_raw_private):
        assert refuses(function, ERR_ENCODING, 128, big(key.n, 128), 128, loaded)
        assert refuses(function, ERR_LENGTH, 127, bytes(127), 127, loaded)

    # The hash and the salt lie in the signature's buffer.
    sig = Buffer(digest + digest)
    assert lib.xise_rsa_pkcs1_sign(sig, 128, sig, 64, loaded) == OK
    in_openssl(key).public_key().verify(sig.read(), digest, padding.PKCS1v15(), prehashed(digest))
    sig, apart = Buffer(digest + digest), Buffer(128)
    assert lib.xise_rsa_pss_sign(sig, 128, sig.at(64), 64, sig, 40, loaded) == OK
    assert lib.xise_rsa_pss_sign(apart, 128, digest, 64, digest, 40, loaded) == OK
    assert sig.read() == apart.read()


# PSS has a byte fewer than n for 1,025 bits. Then a short prime on either side, and a long e.
ODD = [make_key(513, 512), make_key(513, 513, 3), make_key(516, 515), make_key(64, 976),
       make_key(1000, 24, 17), make_key(512, 512, 2**1000 + 1)]
USUAL = {bits: nist_key(bits) for bits in (1536, 2048, 3072, 4096)}
HEADLINE = ("rv32imc_xcrf", "rv32ec_xmmul", "em9d")

# Without a multiplier a signature takes seconds. Its arithmetic has the tests of <xise/bn.h>.
for target in (t for t in EVERY_BACK_END if not t.is_slow and t.name != "host-soft"):
    with Library(target, sys.argv[1], "xise/rsa.h", str(ROOT / "test/runtime/Inputs/rsa.h"),
                 folders=FOLDERS) as lib:
        if target.name == "host":
            for key in (even_key(), even_key().swapped, *ODD, *USUAL.values()):
                check_key(lib, key)
            check_nist(lib)
            check_paddings(lib, even_key())
            check_paddings(lib, ODD[0])
            check_bad_keys(lib, even_key())
            check_arguments(lib, even_key())
        else:
            key = USUAL[2048] if target.name in HEADLINE else rng.choice(ODD[:3])
            check_pss(lib, key, load(lib, key.der), rng.randbytes(rng.choice([28, 32, 48, 64])), 32)
        if target.name in ("rv32imc_xcrf", "rv32ec_xmmul", "rv64imac_xmmul-mmul"):
            for key in (*ODD[3:5], USUAL[3072 if target.name == "rv32ec_xmmul" else 4096]):
                check_pkcs1(lib, key, load(lib, key.der), rng.randbytes(32))
