# RUN: %python %s %t
"""The SHA-2 hashes: NIST's vectors, hashlib's results, and the limits on cycles and size."""

import random
import re
import struct
import sys

from calls.hash_vectors import EVERYWHERE, FOLDERS, HASHES, SHA256, SHA512, hashes_for, records
from calls.library import Buffer, Library
from calls.runtime_targets import RUNTIME, TARGETS, compile_once
from harness.toolchain import ROOT, run

# Cycles a byte for a long input, at any alignment and in pieces of 256 bytes.
CYCLE_LIMITS = {"rv32imc": {SHA256: 63, SHA512: 96}, "rv32ec": {SHA256: 84, SHA512: 136},
                "em": {SHA256: 44, SHA512: 74}}
BUFFERING_LIMITS = {"rv32imc": 150, "rv32ec": 190, "em": 145}
SOURCES = [source for folder in FOLDERS for source in sorted(RUNTIME.glob(f"{folder}/*.c"))]

rng = random.Random(180)


def nist(sha, kind):
    return records(f"hashes/SHA2/{sha.name.upper()}{kind}.rsp", "MD")


def messages(sha, kind):
    return [(bytes.fromhex(record["Msg"])[:int(record["Len"]) // 8], bytes.fromhex(record["MD"]))
            for record in nist(sha, kind)]


SHORT = {sha: messages(sha, "ShortMsg") for sha in HASHES}
LONG = {sha: messages(sha, "LongMsg") for sha in HASHES}
assert all((len(SHORT[sha]), len(LONG[sha])) == (sha.block + 1, sha.block) for sha in HASHES)


def at_once(lib, sha, message):
    out = Buffer(sha.size)
    getattr(lib, f"xise_{sha.name}")(out, message or None, len(message))
    return out.read()


def in_pieces(lib, sha, pieces, context=None):
    init, update, final = sha.functions(lib, "", "_init", "_update", "_final")
    if not context:
        init(context := Buffer(sha.context_size))
    for piece in pieces:
        update(context, piece or None, len(piece))
    final(context, out := Buffer(sha.size))
    assert context.read() == bytes(sha.context_size)
    return out.read()


def check_vectors(lib, sha):
    for message, digest in SHORT[sha] + LONG[sha][::1 if lib.target.is_host else 16]:
        assert at_once(lib, sha, message) == digest, len(message)
    for length in range(sha.block, 2 * sha.block + 2):
        message = rng.randbytes(length)
        assert at_once(lib, sha, message) == sha.digest(message), length

    chain = nist(sha, "Monte")
    value = Buffer(bytes.fromhex(chain[0]["Seed"]))
    for record in chain[:100 if lib.target.is_host else 1]:
        getattr(lib, f"test_monte_{sha.name}")(value)
        assert value.read().hex() == record["MD"], record


def check_pieces(lib, sha):
    message = rng.randbytes(2 * sha.block + 3)
    for split in range(len(message) + 1):
        assert in_pieces(lib, sha, [message[:split], message[split:]]) == sha.digest(message), split
    # Pieces that begin and end within one word, or a few.
    for size in (1, 2, 3, 5, 7, 9):
        pieces = [message[i:i + size] for i in range(0, sha.block + 10, size)]
        assert in_pieces(lib, sha, pieces) == sha.digest(b"".join(pieces)), size
    for _ in range(10):
        pieces = [rng.randbytes(rng.randrange(rng.choice([2, 12, 400]))) for _ in range(8)]
        assert in_pieces(lib, sha, pieces) == sha.digest(b"".join(pieces))


def check_copy(lib, sha):
    init, update = sha.functions(lib, "", "_init", "_update")
    init(context := Buffer(sha.context_size))
    update(context, start := rng.randbytes(sha.block + 5), len(start))
    for each, end in ((Buffer(context.read()), b"copy"), (context, b"original")):
        assert in_pieces(lib, sha, [end], each) == sha.digest(start + end)


def check_overlap(lib, sha):
    for length, position in ((sha.size, 0), (300, 0), (300, 7), (300, 300 - sha.size)):
        both = Buffer(message := rng.randbytes(length))
        getattr(lib, f"xise_{sha.name}")(both.at(position), both, length)
        assert both.read()[position:position + sha.size] == sha.digest(message)


def check_large_counts(lib, sha):
    """Forges the count of a fresh context, and pads the same message with update alone."""
    init, update = sha.functions(lib, "", "_init", "_update")
    init(context := Buffer(sha.context_size))
    fresh, message = context.read(), rng.randbytes(sha.block + 5)
    for limit in (2**29, 2**32, 2**61)[:2 if sha.block == 64 else 3]:
        padding = b"\x80" + (8 * (limit + 5)).to_bytes(sha.block - 6, "big")
        update(padded := Buffer(fresh), message + padding, 2 * sha.block)
        layout = "8I" if sha.block == 64 else "8Q"
        state = struct.unpack_from("<" + layout, padded.read(), sha.block)
        forged = Buffer(fresh[:-8] + struct.pack("<Q", limit - sha.block))
        digest = struct.pack(">" + layout, *state)[:sha.size]
        assert in_pieces(lib, sha, [message], forged) == digest, limit


def check_cycles(lib, sha, limit):
    whole, init, update = sha.functions(lib, "", "", "_init", "_update")
    message = Buffer(8196, alignment=4)
    for skew in range(4):
        whole(Buffer(sha.size), message.at(skew), 8192)
        assert 0 < lib.cycles <= limit * 8192, (sha, lib.cycles / 8192)
    init(context := Buffer(sha.context_size))
    update(context, message, 256)
    assert lib.cycles <= limit * 256, (sha, lib.cycles / 256)
    # An update that only buffers has no stack to wipe.
    update(context, message, 8)
    assert lib.cycles <= BUFFERING_LIMITS[lib.target.name], (sha, lib.cycles)


def check_objects(target):
    """Each needs only its own hash, the one that it truncates, memcpy and memset. It has no
    variable."""
    for source in SOURCES:
        own = source.stem[-6:]
        full = {"sha224": "sha256", "sha384": "sha512"}.get(own, own)
        for line in run("llvm-nm", compile_once(target, source)).splitlines():
            *_, kind, name = line.split()
            assert kind in "TtRrUNn" or name.startswith((".L", "$")), (target.name, source, line)
            assert kind != "U" or name in ("memcpy", "memset") or (
                name.startswith("xise_") and (own in name or full in name)), (target.name, name)


def size_of(name, sources):
    table = run("llvm-size", *(compile_once(TARGETS[name], source) for source in sources))
    return sum(int(line.split()[0]) for line in table.splitlines()[1:])


for target in EVERYWHERE:
    with Library(target, sys.argv[1], "xise/sha2.h", str(ROOT / "test/runtime/Inputs/sha2-monte.h"),
                 folders=FOLDERS) as lib:
        for sha in hashes_for(target):
            for check in (check_vectors, check_pieces, check_copy, check_overlap,
                          check_large_counts):
                lib.free()
                check(lib, sha)
            if target.name in CYCLE_LIMITS and not sha.is_truncated:
                check_cycles(lib, sha, CYCLE_LIMITS[target.name][sha])
    if target.library:
        check_objects(target)

for name in ("rv32imc", "em"):
    assert size_of(name, [source for source in SOURCES if re.fullmatch(
        "(hmac_|hkdf_|)sha(256|512)", source.stem)]) <= 14 * 1024
assert size_of("em9d-small", [RUNTIME / "hash-sha2/sha512.c"]) <= 2400
