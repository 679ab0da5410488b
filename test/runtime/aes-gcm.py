# RUN: %python %s %t
"""GCM, whole and in pieces, against NIST's vectors, OpenSSL and a model."""

import random
import re
import struct
import sys

from calls.aes_calls import (EVERY_CIPHER, FOLDERS, GCM_BYTES, HEADERS, KEY_BYTES, ON_HOST,
                             OTHER_GHASH, Messages, gcm, new_gcm, new_key)
from calls.library import ERR_KEY, ERR_LENGTH, ERR_ORDER, ERR_TAG, OK, Buffer, Library
from calls.nist_files import text_of
from calls.runtime_targets import ARC_GCC
from harness.tiers import tier
from models import gcm_model

seeded = random.Random(0x38d)
messages = Messages("gcm", seeded)
random_key, buffers = messages.random_key, messages.buffers
seal, unseal = messages.seal, messages.unseal
LENGTHS = [*range(67), 95, 96, 97, 255, 256, 257]
TAG_LENGTHS = (4, 8, 12, 13, 14, 15, 16)
MOST_TEXT, MOST_ASSOCIATED = 2**36 - 32, 2**61 - 1
WIPED = bytes(GCM_BYTES)


def vector(paragraph):
    """The key, nonce, associated data, ciphertext and tag, and the text unless they must fail."""
    fields = dict(re.findall(r"(\w+) = (\w*)", paragraph))
    return [bytes.fromhex(fields[name]) if name in fields else None
            for name in ("Key", "IV", "AAD", "CT", "Tag", "PT")]


PARAGRAPHS = [paragraph for name in ("Decrypt", "EncryptExtIV") for bits in (128, 192, 256)
              for paragraph in text_of(f"ciphers/AES/GCM/gcm{name}{bits}.rsp").split("\n\n")
              if "Key = " in paragraph]
VECTORS = [*map(vector, PARAGRAPHS[::tier(41, 1)])]
assert len(VECTORS) > 1000 and sum(case[5] is None for case in VECTORS) > 200
assert {len(case[1]) for case in VECTORS} == {1, 12, 128}
assert {len(case[4]) for case in VECTORS} == set(TAG_LENGTHS)


def pieces(data):
    if not data and seeded.getrandbits(1):
        return []
    places = sorted(seeded.randint(0, len(data)) for _ in range(seeded.randrange(4)))
    return [data[start:end] for start, end in zip([0, *places], [*places, len(data)])]


def in_pieces(lib, function, k, nonce, associated, data):
    """The context before its final call, and the output."""
    context, result = new_gcm(lib, k, nonce), b""
    for piece in pieces(associated):
        assert lib.xise_aes_gcm_associate(context, piece or None, len(piece)) == OK
    for piece in pieces(data):
        out, source = buffers(piece)
        assert function(context, out, source, len(piece)) == OK
        result += out.read()
    return context, result


def check(lib, key, nonce, associated, sealed, tag, text):
    k = new_key(lib, key)
    wanted = (ERR_TAG, bytes(len(sealed))) if text is None else (OK, text)
    assert unseal(lib, k, nonce, associated, sealed, tag) == wanted
    context, opened = in_pieces(lib, lib.xise_aes_gcm_decrypt, k, nonce, associated, sealed)
    assert lib.xise_aes_gcm_final_verify(context, tag, len(tag)) == wanted[0]
    assert context.read() == WIPED
    if text is not None:
        assert opened == text
        assert seal(lib, k, nonce, associated, text, len(tag)) == (OK, sealed, tag)
        context, result = in_pieces(lib, lib.xise_aes_gcm_encrypt, k, nonce, associated, text)
        assert lib.xise_aes_gcm_final(context, made := Buffer(len(tag)), len(tag)) == OK
        assert (result, made.read(), context.read()) == (sealed, tag, WIPED)


def check_random(lib, size):
    key, text = random_key(), seeded.randbytes(size)
    associated = seeded.randbytes(seeded.choice(LENGTHS))
    nonce = seeded.randbytes(seeded.choice([12, seeded.choice(LENGTHS[1:])]))
    sealed, tag = gcm_model.seal(key, nonce, associated, text)
    assert not 8 <= len(nonce) <= 128 or (sealed, tag) == gcm(key, nonce, associated, text)
    check(lib, key, nonce, associated, sealed, tag[:seeded.choice(TAG_LENGTHS)], text)


def check_counters(lib):
    """Only the last 32 bits count, and they wrap."""
    key, text = random_key(), seeded.randbytes(70)
    for start in (2**128 - 1, 2**128 - 2, 2**64 - 3, 2**24 - 2):
        nonce = gcm_model.nonce_for(key, start)
        check(lib, key, nonce, b"", *gcm(key, nonce, b"", text), text)


def check_products(lib):
    """Factors with every bit set make the most carries in an integer multiplication."""
    ones, words = 2**128 - 1, [0, 1, 2**31, 2**32 - 1, 0x11111111, 0x88888888]
    edges = [sum(seeded.choice(words) << 32 * i for i in range(4)) for _ in range(24)]
    for twisted, block in ((ones, ones), *zip(edges, reversed(edges))):
        # The state has H times the x of the reversed polynomial, which is GCM's 1 / x.
        h = gcm_model.multiply(twisted, gcm_model.ONE >> 1)
        state = Buffer(struct.pack("<8I", *(twisted >> i & 2**32 - 1 for i in (96, 64, 32, 0)),
                                   0, 0, 0, 0))
        lib.xise_ghash(state, block.to_bytes(16, "big"), 1)
        result = struct.pack(">4I", *struct.unpack("<4I", state.read()[16:]))
        assert int.from_bytes(result, "big") == gcm_model.multiply(block, h)


def check_changes(lib):
    """A change to any byte, or to a length, is refused."""
    key, nonce, associated, text = random_key(), *map(seeded.randbytes, (12, 18, 19))
    k, parts = new_key(lib, key), [nonce, associated, *gcm(key, nonce, associated, text)]
    for i, part in enumerate(parts):
        changed = [part[:j] + bytes([part[j] ^ 1 << seeded.randrange(8)]) + part[j + 1:]
                   for j in range(len(part))]
        for other in (*changed, *[part[:-1], part + bytes(1)] * (i < 3)):
            wrong = [*parts[:i], other, *parts[i + 1:]]
            assert unseal(lib, k, *wrong) == (ERR_TAG, bytes(len(wrong[2]))), (i, other)


def step(lib, name, context, size=16):
    """The status of a function on the context. One that fails must leave only zeros."""
    data = Buffer(b"x" * size)
    status = getattr(lib, f"xise_aes_gcm_{name}")(context, data, *[data] * ("crypt" in name), size)
    if status != OK:
        assert context.read() == WIPED, name
        assert data.read() == (data.initial if name in ("associate", "final_verify")
                               else bytes(size)), name
    return status


def check_refusals(lib):
    k, wiped = new_key(lib, random_key()), Buffer(bytes(KEY_BYTES))
    for key, nonce, tag_length, error in (
            *((k, bytes(12), size, ERR_LENGTH) for size in (0, 1, 3, 5, 6, 7, 9, 10, 11, 17, 272)),
            (k, b"", 16, ERR_LENGTH), (wiped, bytes(12), 16, ERR_KEY)):
        assert seal(lib, key, nonce, b"", b"text", tag_length) == (error, bytes(4),
                                                                   bytes(tag_length))
        assert unseal(lib, key, nonce, b"", b"text", bytes(tag_length)) == (error, bytes(4))
        if tag_length == 16:
            context = new_gcm(lib, k, bytes(12))
            assert lib.xise_aes_gcm_init(context, key, nonce, len(nonce)) == error
            assert context.read() == WIPED
        else:
            for name in ("final", "final_verify"):
                assert step(lib, name, new_gcm(lib, k, bytes(12)), tag_length) == error

    for first, wrong in (("encrypt", ("associate", "decrypt", "final_verify")),
                         ("decrypt", ("associate", "encrypt", "final"))):
        for second in wrong:
            context = new_gcm(lib, k, bytes(12))
            assert step(lib, first, context, seeded.choice([0, 5])) == OK
            assert step(lib, second, context) == ERR_ORDER
    for name in ("associate", "encrypt", "decrypt", "final", "final_verify"):
        assert step(lib, name, Buffer(WIPED)) == ERR_KEY
        context = new_gcm(lib, key := new_key(lib, random_key()), bytes(12))
        lib.xise_aes_wipe(key)
        assert step(lib, name, context) == ERR_KEY


def check_limits(lib):
    """A context starts with its two lengths, so a copy can stand for a very long message."""
    key, nonce = random_key(), seeded.randbytes(12)
    k, skipped = new_key(lib, key), (MOST_ASSOCIATED - 31, MOST_TEXT - 32)

    def nearly_full():
        return Buffer(struct.pack("<2Q", *skipped) + new_gcm(lib, k, nonce).read()[16:])

    for name, size in (("associate", 32), ("encrypt", 33), ("decrypt", 33)):
        assert step(lib, name, nearly_full(), size) == ERR_LENGTH
    context, tag = nearly_full(), Buffer(16)
    assert step(lib, "associate", context, 31) == step(lib, "encrypt", context, 32) == OK
    assert lib.xise_aes_gcm_final(context, tag, 16) == OK
    assert tag.read() == gcm_model.seal(key, nonce, b"x" * 31, b"x" * 32, skipped)[1]
    if lib.target.is_host:
        for lengths in ((2**61, 12), (0, 2**61)):
            assert lib.xise_aes_gcm_seal(k, None, tag, 16, None, 0, nonce, lengths[0], nonce,
                                         lengths[1]) == ERR_LENGTH


def check_sharing(lib):
    """One buffer is an output and every input."""
    key, data = random_key(), seeded.randbytes(16)
    k, one, tag, wanted = new_key(lib, key), Buffer(data), Buffer(16), gcm(key, data, data, data)
    assert lib.xise_aes_gcm_seal(k, one, tag, 16, one, 16, one, 16, one, 16) == OK
    assert (one.read(), tag.read()) == wanted
    assert lib.xise_aes_gcm_open(k, tag, tag, 16, one, 16, data, 16, data, 16) == OK
    assert tag.read() == data
    one, out = Buffer(data), Buffer(16)
    assert lib.xise_aes_gcm_seal(k, out, one, 16, one, 16, one, 16, one, 16) == OK
    assert (out.read(), one.read()) == wanted


for target in (*ON_HOST, *EVERY_CIPHER, *OTHER_GHASH, ARC_GCC["arc-gcc"]):
    with Library(target, sys.argv[1], *HEADERS, "cipher-aes/ghash.h", folders=FOLDERS) as lib:
        for case in VECTORS if target.name == "host" else seeded.sample(VECTORS, tier(12, 200)):
            check(lib, *case)
        for size in LENGTHS if target.is_host else seeded.sample(LENGTHS, tier(8, 40)):
            check_random(lib, size)
        check_counters(lib)
        check_products(lib)
        check_sharing(lib)
        if target.name in ("host", "rv32imc_xcrf", "em"):
            check_random(lib, 4200)
            check_changes(lib)
            check_refusals(lib)
            check_limits(lib)
