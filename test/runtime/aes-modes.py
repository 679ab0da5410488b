# RUN: %python %s %t
"""CTR and CCM over AES, against NIST's and RFC 3686's vectors and OpenSSL."""

import itertools
import random
import re
import sys

from calls.aes_calls import (EVERY_CIPHER, FOLDERS, HEADERS, KEY_BYTES, ON_HOST, Messages, ccm,
                             ctr, new_key)
from calls.library import ERR_KEY, ERR_LENGTH, ERR_TAG, OK, Buffer, Library
from calls.nist_files import text_of
from calls.runtime_targets import ARC_GCC

seeded = random.Random(38)
messages = Messages("ccm", seeded)
random_key, buffers = messages.random_key, messages.buffers
seal, unseal = messages.seal, messages.unseal
LENGTHS = [*range(67), 79, 80, 81, 95, 96, 97, 255, 256, 257]
NONCE_LENGTHS, TAG_LENGTHS = range(7, 14), range(4, 17, 2)


def cases_of(path, marker):
    """The paragraphs with that field. A field keeps its value until it is given again."""
    fields = {}
    for paragraph in text_of(f"ciphers/AES/{path}").split("\n\n"):
        given = dict(re.findall(r"(\w+) = (\w+)", paragraph))
        fields |= given
        if marker in given:
            yield dict(fields)


def ccm_vector(fields):
    """The key, nonce, associated data, ciphertext and tag, and the text unless they must fail."""
    key, nonce, associated, both, text = (
        bytes.fromhex(fields.get(name, "")) for name in ("Key", "Nonce", "Adata", "CT", "Payload"))
    size = int(fields["Plen"])
    return (key, nonce, associated[:int(fields["Alen"])], both[:size], both[size:],
            None if fields.get("Result") == "Fail" else text[:size])


CCM_VECTORS = [ccm_vector(fields) for name in ("DVPT", "VADT", "VNT", "VPT", "VTT")
               for bits in (128, 192, 256) for fields in cases_of(f"CCM/{name}{bits}.rsp", "CT")]
assert len(CCM_VECTORS) > 2500 and sum(case[5] is None for case in CCM_VECTORS) > 400
assert {len(case[1]) for case in CCM_VECTORS} == set(NONCE_LENGTHS)
assert {len(case[4]) for case in CCM_VECTORS} == set(TAG_LENGTHS)

CTR_VECTORS = [[bytes.fromhex(fields[name]) for name in ("KEY", "IV", "PLAINTEXT", "CIPHERTEXT")]
               for bits in (128, 192, 256) for fields in cases_of(f"CTR/aes-{bits}-ctr.txt", "KEY")]
assert len(CTR_VECTORS) == 9
# The first two blocks of NIST SP 800-38A, F.5.1, F.5.3 and F.5.5.
CTR_VECTORS += [[bytes.fromhex(field) for field in (
    key, "f0f1f2f3f4f5f6f7f8f9fafbfcfdfeff",
    "6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c9eb76fac45af8e51", cipher)]
    for key, cipher in (
        ("2b7e151628aed2a6abf7158809cf4f3c",
         "874d6191b620e3261bef6864990db6ce9806f66b7970fdff8617187bb9fffdff"),
        ("8e73b0f7da0e6452c810f32b809079e562f8ead2522c6b7b",
         "1abc932417521ca24f2b0459fe7e6e0b090339ec0aa6faefd5ccc2c6f4ce8e94"),
        ("603deb1015ca71be2b73aef0857d77811f352c073b6108d72d9810a30914dff4",
         "601ec313775789a5b7a7f504bbf3d228f443e3ca4d62b59aca84e990cacaf5c5"))]


def check_ctr(lib, key, counter, text, wanted):
    k, size, (out, source) = new_key(lib, key), len(text), buffers(text)
    assert lib.xise_aes_ctr(k, out, source, size, counter, 0) == OK and out.read() == wanted
    # And back, in pieces and out of order.
    places = sorted(seeded.randint(0, size) for _ in range(3))
    for start, end in seeded.sample(list(zip([0, *places], [*places, size])), 4):
        assert lib.xise_aes_ctr(k, out.at(start), out.at(start), end - start, counter, start) == OK
    assert out.read() == text


def check_counters(lib):
    """A carry out of each byte, in the loop and from the offset. The last one wraps."""
    key, size = random_key(), 70
    k = new_key(lib, key)
    for ones in range(1, 17):
        for offset in (0, 21, 2**36 - 17, 2**64 - 1, seeded.getrandbits(64)):
            first = (seeded.getrandbits(128) | 256**ones - 1) - seeded.randrange(3)
            start = (first - offset // 16 * seeded.getrandbits(1)) % 2**128
            counter = ((start + offset // 16) % 2**128).to_bytes(16, "big")
            out = Buffer(size)
            assert lib.xise_aes_ctr(k, out, bytes(size), size, start.to_bytes(16, "big"),
                                    offset) == OK
            assert out.read() == ctr(key, counter, bytes(offset % 16 + size))[offset % 16:]


def check_ccm(lib, key, nonce, associated, sealed, tag, text):
    k = new_key(lib, key)
    wanted = (ERR_TAG, bytes(len(sealed))) if text is None else (OK, text)
    assert unseal(lib, k, nonce, associated, sealed, tag) == wanted
    if text is not None:
        assert seal(lib, k, nonce, associated, text, len(tag)) == (OK, sealed, tag)


def check_random_ccm(lib, size, associated_size, nonce_length, tag_length):
    key = random_key()
    text, associated, nonce = map(seeded.randbytes, (size, associated_size, nonce_length))
    check_ccm(lib, key, nonce, associated, *ccm(key, nonce, associated, text, tag_length), text)


def check_changes(lib):
    """A change to any byte, or to a length, is refused."""
    key, nonce, associated, text = random_key(), *map(seeded.randbytes, (11, 18, 19))
    k, parts = new_key(lib, key), [nonce, associated, *ccm(key, nonce, associated, text, 16)]
    for i, part in enumerate(parts):
        changed = [part[:j] + bytes([part[j] ^ 1 << seeded.randrange(8)]) + part[j + 1:]
                   for j in range(len(part))]
        for other in (*changed, part[:-2], *[part + bytes(2)] * (i < 3)):
            wrong = [*parts[:i], other, *parts[i + 1:]]
            assert unseal(lib, k, *wrong) == (ERR_TAG, bytes(len(wrong[2]))), (i, other)


def check_refusals(lib):
    lib.free()
    k, wiped = new_key(lib, random_key()), Buffer(bytes(KEY_BYTES))
    for key, size, nonce_length, tag_length, error in (
            *((k, 20, nonce_length, 8, ERR_LENGTH) for nonce_length in (0, 6, 14, 15, 16, 263)),
            *((k, 20, 12, tag_length, ERR_LENGTH) for tag_length in (0, 2, 3, 5, 15, 17, 18, 260)),
            (k, 2**16, 13, 8, ERR_LENGTH), (wiped, 20, 12, 8, ERR_KEY)):
        nonce, text = bytes(nonce_length), b"x" * size
        assert seal(lib, key, nonce, b"", text, tag_length) == (error, bytes(size),
                                                                bytes(tag_length))
        assert unseal(lib, key, nonce, b"", text, bytes(tag_length)) == (error, bytes(size))
    text = Buffer(b"in the clear")
    assert lib.xise_aes_ctr(wiped, text, text, 12, bytes(16), 0) == ERR_KEY
    assert text.read() == bytes(12)


def check_sharing(lib):
    key, data = random_key(), seeded.randbytes(16)
    k, tag = new_key(lib, key), Buffer(4)
    assert lib.xise_aes_ctr(k, None, None, 0, data, 99) == OK
    assert lib.xise_aes_ccm_seal(k, None, tag, 4, None, 0, None, 0, data, 13) == OK
    assert tag.read() == ccm(key, data[:13], b"", b"", 4)[1]
    assert lib.xise_aes_ccm_open(k, None, tag, 4, None, 0, None, 0, data, 13) == OK
    assert lib.xise_aes_ccm_open(k, None, data, 4, None, 0, None, 0, data, 13) == ERR_TAG

    # One buffer is an output and every input.
    one = Buffer(data)
    assert lib.xise_aes_ctr(k, one, one, 16, one, 7) == OK
    assert one.read() == ctr(key, data, bytes(7) + data)[7:]
    one, tag, wanted = Buffer(data), Buffer(16), ccm(key, data[:9], data, data, 16)
    assert lib.xise_aes_ccm_seal(k, one, tag, 16, one, 16, one, 16, one, 9) == OK
    assert (one.read(), tag.read()) == wanted
    assert lib.xise_aes_ccm_open(k, tag, tag, 16, one, 16, data, 16, data, 9) == OK
    assert tag.read() == data
    one, out = Buffer(data), Buffer(16)
    assert lib.xise_aes_ccm_seal(k, out, one, 16, one, 16, one, 16, one, 9) == OK
    assert (out.read(), one.read()) == wanted


def check_long_messages(lib):
    """Where the form of the associated data's length changes, and the longest text for a nonce."""
    for size, associated_size, nonce_length in ((3, 0xfeff, 7), (3, 0xff00, 13), (0xffff, 3, 13),
                                                (0x10001, 0x10001, 12)):
        lib.free()
        check_random_ccm(lib, size, associated_size, nonce_length, 16)


SHAPES = list(zip(LENGTHS, itertools.cycle(itertools.product(NONCE_LENGTHS, TAG_LENGTHS))))
for target in (*ON_HOST, *EVERY_CIPHER, ARC_GCC["arc-gcc"]):
    with Library(target, sys.argv[1], *HEADERS, folders=FOLDERS) as lib:
        for case in CTR_VECTORS:
            check_ctr(lib, *case)
        for case in CCM_VECTORS if target.name == "host" else seeded.sample(CCM_VECTORS, 20):
            check_ccm(lib, *case)
        for size, lengths in SHAPES if target.is_host else seeded.sample(SHAPES, 25):
            key, counter, text = random_key(), seeded.randbytes(16), seeded.randbytes(size)
            check_ctr(lib, key, counter, text, ctr(key, counter, text))
            check_random_ccm(lib, size, seeded.choice(LENGTHS), *lengths)
        check_counters(lib)
        check_sharing(lib)
        if target.name in ("host", "rv32imc_xcrf", "em"):
            check_changes(lib)
            check_refusals(lib)
            check_long_messages(lib)
