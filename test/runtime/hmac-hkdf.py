# RUN: %python %s %t
"""HMAC and HKDF: the vectors of RFC 4231 and RFC 5869, OpenSSL's results, overlap and errors."""

import random
import sys

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.kdf.hkdf import HKDF, HKDFExpand

from calls.hash_vectors import EVERYWHERE, FOLDERS, HASHES, HEADERS, SHA256, hashes_for, records
from calls.library import ERR_LENGTH, ERR_TAG, OK, Buffer, Library

# For a key and a message of 32 bytes with SHA-256, which are four blocks.
CYCLE_LIMITS = {"rv32imc": 17_000, "rv32ec": 22_500, "em": 11_500}
OVERLAP_BYTES = 256

rng = random.Random(2104)


def sized(*inputs):
    """The pointer and the length of each."""
    return [argument for data in inputs for argument in (data or None, len(data))]


def fields(path, *names):
    return [[bytes.fromhex(record[name]) for name in names] for record in records(path, names[-1])]


RFC_4231 = {sha: fields(f"HMAC/rfc-4231-{sha.name}.txt", "Key", "Msg", "MD") for sha in HASHES}
RFC_5869 = fields("KDF/rfc-5869-HKDF-SHA256.txt", "salt", "IKM", "info", "PRK", "OKM")
assert [len(vectors) for vectors in (*RFC_4231.values(), RFC_5869)] == [6, 6, 6, 6, 3]


def algorithm(sha):
    return getattr(hashes, sha.name.upper())()


def openssl_expand(sha, length, prk, info):
    return HKDFExpand(algorithm(sha), length, info).derive(prk)


def check_hmac(lib, sha):
    whole, verify = sha.functions(lib, "hmac_", "", "_verify")
    lengths = [(length, rng.randrange(300)) for length in range(sha.block + 10)]
    lengths += [(sha.size, sha.block + i) for i in (-sha.block, -17, -16, -9, -8, -1, 0, 1)]
    lengths += [(0, 0), (2 * sha.block - 1, 1), (2 * sha.block, 1), (1000, 1000)]
    inputs = [(rng.randbytes(key), rng.randbytes(message)) for key, message in lengths]
    for key, message, tag in RFC_4231[sha] + [(*pair, sha.tag(*pair)) for pair in inputs]:
        whole(out := Buffer(sha.size), *sized(key, message))
        assert out.read() == tag, (len(key), len(message))
        assert verify(tag, *sized(key, message)) == OK

    key, message, tag = RFC_4231[sha][0]
    for i in range(sha.size):
        wrong = tag[:i] + bytes([tag[i] ^ 1 << i % 8]) + tag[i + 1:]
        assert verify(wrong, *sized(key, message)) == ERR_TAG, i

    data = rng.randbytes(sha.size)
    whole(both := Buffer(data), both, sha.size, both, sha.size)
    assert both.read() == sha.tag(data, data)


def check_hmac_in_pieces(lib, sha):
    init, update, final, final_verify = sha.functions(lib, "hmac_", "_init", "_update", "_final",
                                                      "_final_verify")
    for key in map(rng.randbytes, (0, 5, sha.size, sha.block, sha.block + 1)):
        init(keyed := Buffer(sha.hmac_context_size), *sized(key))
        assert keyed.read().startswith(bytes(sha.block)), "the key itself is kept"
        for lengths in ([0], [32], [32, 1], [32, 1, 32, 32], [0, 3, 200, 0, 61]):
            pieces = [rng.randbytes(length) for length in lengths]
            tag, context = sha.tag(key, b"".join(pieces)), Buffer(keyed.read())
            for piece in pieces:
                update(context, *sized(piece))
            right, wrong = Buffer(context.read()), Buffer(context.read())
            final(context, out := Buffer(sha.size))
            assert out.read() == tag, (len(key), lengths)
            assert final_verify(right, tag) == OK and final_verify(wrong, tag[::-1]) == ERR_TAG
            assert {each.read() for each in (context, right, wrong)} == {
                bytes(sha.hmac_context_size)}


def check_hkdf(lib, sha):
    whole, extract, expand = sha.functions(lib, "hkdf_", "", "_extract", "_expand")
    vectors = list(RFC_5869) if sha == SHA256 else []
    for length in (1, sha.size - 1, sha.size, sha.size + 1, 2 * sha.size, 500, 255 * sha.size):
        salt, ikm, info = (rng.randbytes(rng.choice([0, rng.randrange(300)])) for _ in range(3))
        vectors.append((salt, ikm, info, sha.tag(salt, ikm),
                        HKDF(algorithm(sha), length, salt, info).derive(ikm)))
    for salt, ikm, info, prk, okm in vectors:
        assert whole(out := Buffer(len(okm)), len(okm), *sized(salt, ikm, info)) == OK
        assert out.read() == okm, len(okm)
        extract(out := Buffer(sha.size), *sized(salt, ikm))
        assert out.read() == prk
        assert expand(out := Buffer(len(okm)), len(okm), prk, *sized(info)) == OK
        assert out.read() == okm, len(okm)

    prk, too_long = bytes(sha.size), 255 * sha.size + 1
    assert whole(None, 0, *sized(b"", b"", b"")) == expand(None, 0, prk, None, 0) == OK
    assert whole(out := Buffer(too_long), too_long, *sized(b"", prk, b"")) == ERR_LENGTH
    assert out.read() == bytes(too_long)
    assert expand(out := Buffer(too_long), too_long, prk, None, 0) == ERR_LENGTH
    assert out.read() == bytes(too_long)


def check_hkdf_overlap(lib, sha):
    whole, extract, expand = sha.functions(lib, "hkdf_", "", "_extract", "_expand")
    data = rng.randbytes(200)
    assert whole(both := Buffer(data), 200, *[both, 200] * 3) == OK
    assert both.read() == HKDF(algorithm(sha), 200, data, data).derive(data)
    extract(both := Buffer(data), *[both, 200] * 2)
    assert both.read()[:sha.size] == sha.tag(data, data)

    # One buffer holds prk at 0, the output at 300, and info before, within or after that.
    data, most = rng.randbytes(1200), OVERLAP_BYTES
    for length, start, info_length in (
            (100, 300, 10), (100, 291, 10), (100, 399, 10), (100, 350, 0), (600, 300, most),
            (600, 500, most), (most, 300, 900), (most, 0, 900), (most + 1, 300, most + 1),
            (300, 0, 300), (300, 1, 300), (300, 599, 300), (300, 600, 300)):
        both, info = Buffer(data), data[start:start + info_length]
        status = expand(both.at(300), length, both, both.at(start), info_length)
        fails = min(length, info_length) > most and 300 - info_length < start < 300 + length
        okm = bytes(length) if fails else openssl_expand(sha, length, data[:sha.size], info)
        assert status == (ERR_LENGTH if fails else OK), (length, start, info_length)
        assert both.read() == data[:300] + okm + data[300 + length:], (length, start, info_length)

    assert expand(both := Buffer(data), len(data), both, b"info", 4) == OK
    assert both.read() == openssl_expand(sha, len(data), data[:sha.size], b"info")


for target in EVERYWHERE:
    with Library(target, sys.argv[1], *HEADERS, folders=FOLDERS) as lib:
        for sha in hashes_for(target):
            for check in (check_hmac, check_hmac_in_pieces, check_hkdf, check_hkdf_overlap):
                lib.free()
                check(lib, sha)
        if target.name in CYCLE_LIMITS:
            lib.xise_hmac_sha256(Buffer(32), *[Buffer(32, alignment=4), 32] * 2)
            assert 0 < lib.cycles <= CYCLE_LIMITS[target.name], lib.cycles
