# RUN: %python %s %t
"""AES's three sizes in both directions, against NIST's vectors and OpenSSL."""

import functools
import random
import sys
from pathlib import Path

from calls.aes_calls import (EVERY_CIPHER, FOLDERS, HEADERS, KEY_BYTES, KEY_LENGTHS, ON_HOST,
                             ON_TWINS, ecb, new_key)
from calls.library import ERR_LENGTH, OK, Buffer, Library
from calls.nist_files import records
from calls.runtime_targets import ARC_GCC, HOSTS

KNOWN = [[bytes.fromhex(record[field]) for field in ("KEY", "PLAINTEXT", "CIPHERTEXT")]
         for name in ("GFSbox", "KeySbox", "VarKey", "VarTxt", "MMT") for bits in (128, 192, 256)
         for record in records(f"ciphers/AES/ECB/ECB{name}{bits}.rsp", "ENCRYPT")]
assert len(KNOWN) > 1000

# From NIST's ECBMCT files, to encrypt and to decrypt: the first key and input, and the last output.
MONTE_CARLO = [[bytes.fromhex(field) for field in case] for case in (
    ("139a35422f1d61de3c91787fe0507afd",
     "b9145a768b7dc489a096b546f43b231f", "fb2649694783b551eacd9d5db6126d47"),
    ("0c60e7bf20ada9baa9e1ddf0d1540726",
     "b08a29b11a500ea3aca42c36675b9785", "d1d2bfdc58ffcad2341b095bce55221e"),
    ("b9a63e09e1dfc42e93a90d9bad739e5967aef672eedd5da9",
     "85a1f7a58167b389cddc8a9ff175ee26", "5d1196da8f184975e240949a25104554"),
    ("4b97585701c03fbebdfa8555024f589f1482c58a00fdd9fd",
     "d0bd0e02ded155e4516be83f42d347a4", "b63ef1b79507a62eba3dafcec54a6328"),
    ("f9e8389f5b80712e3886cc1fa2d28a3b8c9cd88a2d4a54c6aa86ce0fef944be0",
     "b379777f9050e2a818f2940cbbd9aba4", "c5d2cb3d5b7ff0e23e308967ee074825"),
    ("2b09ba39b834062b9e93f48373b8dd018dedf1e5ba1b8af831ebbacbc92a2643",
     "89649bd0115f30bd878567610223a59d", "e3d3868f578caf34e36445bf14cefc68"))]
seeded = random.Random(197)


def check_blocks(lib, key, plain, cipher):
    k = new_key(lib, key)
    for start in range(0, len(plain), 16):
        for function, given, wanted in ((lib.xise_aes_encrypt, plain, cipher),
                                        (lib.xise_aes_decrypt, cipher, plain)):
            block = given[start:start + 16]
            out = Buffer(block) if seeded.getrandbits(1) else None
            out, source = (out, out) if out else (Buffer(16), block)
            function(k, out, source)
            assert out.read() == wanted[start:start + 16], (key.hex(), block.hex())


def monte_carlo(lib, key, block, is_decryption, steps):
    for _ in range(steps):
        last = Buffer(bytes(16) + block)
        lib.test_monte(new_key(lib, key), last, is_decryption)
        both = last.read()
        key, block = bytes(a ^ b for a, b in zip(key, both[-len(key):])), both[16:]
    return block


@functools.cache
def chain(key_length):
    """A key, a block, and what a thousand encryptions make of it."""
    key = seeded.randbytes(key_length)
    first = last = seeded.randbytes(16)
    for _ in range(1000):
        last = ecb(key, last)
    return key, first, last


def check_chains(lib):
    """So many blocks reach every entry of both S-boxes, in every place."""
    for key, first, last in map(chain, KEY_LENGTHS):
        assert monte_carlo(lib, key, first, False, 1) == last
        assert monte_carlo(lib, key, last, True, 1) == first


def check_keys(lib):
    assert lib.test_key_size() == KEY_BYTES
    # Nothing stays of what the key held, so a copy is a key too.
    for length in KEY_LENGTHS:
        key, k = seeded.randbytes(length), new_key(lib, seeded.randbytes(32))
        assert lib.xise_aes_init(k, key, length) == OK
        assert k.read() == new_key(lib, key).read()
        out = Buffer(16)
        lib.xise_aes_encrypt(Buffer(k.read()), out, bytes(16))
        assert out.read() == ecb(key, bytes(16))

    for length in (0, 1, 15, 17, 20, 28, 31, 33, 40, 128, 256, 2**32 - 16):
        k = new_key(lib, bytes(32))
        assert lib.xise_aes_init(k, None, length) == ERR_LENGTH and k.read() == bytes(KEY_BYTES)
    # A key that is not set must not let the text through.
    mark = int.from_bytes(new_key(lib, bytes(16)).read()[-4:], "little") - 10
    for rounds in (0, 10, 2**32 - 2, *(mark + n for n in (0, 1, 8, 9, 11, 13, 15, 16, 2**31 + 10))):
        for function in (lib.xise_aes_encrypt, lib.xise_aes_decrypt):
            text = Buffer(b"in the clear....")
            function(Buffer(bytes(KEY_BYTES - 4) + rounds.to_bytes(4, "little")), text, text)
            assert text.read() == bytes(16)


header = str(Path(__file__).resolve().parent / "Inputs/aes.h")
for target in (*ON_HOST, ON_TWINS, *EVERY_CIPHER, ARC_GCC["arc-gcc"]):
    with Library(target, sys.argv[1], *HEADERS, header, folders=FOLDERS) as lib:
        for case in KNOWN if target == HOSTS["host"] else seeded.sample(KNOWN, 40):
            check_blocks(lib, *case)
        check_keys(lib)
        check_chains(lib)
        if target == HOSTS["host"]:
            for i, (key, first, last) in enumerate(MONTE_CARLO):
                assert monte_carlo(lib, key, first, i % 2, 100) == last, key.hex()
