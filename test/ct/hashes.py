# RUN: %python %s %t
"""SHA-2, HMAC and HKDF leak nothing by their time or on the stack: as built, and at each level."""

import random
import sys

from calls.hash_vectors import FOLDERS, HEADERS, ON_CORES, PLAIN, hashes_for
from calls.library import Buffer, Library, Secret


rng = random.Random(6234)


def secret(length):
    return Secret(rng.randbytes(length))


def sized(*lengths):
    return [argument for length in lengths for argument in (secret(length), length)]


def calls(lib, sha):
    """Each function's name, and what makes arguments with new secrets for one path through it."""
    def context(prefix, used):
        init, update = sha.functions(lib, prefix, "_init", "_update")
        made = Buffer(sha.hmac_context_size if prefix else sha.context_size)
        init(made, *sized(20) if prefix else ())
        update(made, *sized(used))
        return made

    def right_tag(key, message):
        return [Secret(sha.tag(key, message)), key, len(key), message, len(message)]

    def over_info(length, info_length):
        both = Buffer(secret(400))
        return [both, length, secret(sha.size), both, info_length]

    # With this many bytes, the padding takes a second block.
    long, out = 2 * sha.block - 3, lambda: Buffer(sha.size)
    name = f"xise_{sha.name}"
    yield name, lambda: [out(), *sized(long)]
    for used, length in ((1, 2), (1, 30), (3, 3 * sha.block)):
        yield f"{name}_update", lambda: [context("", used), *sized(length)]
    for used in (8, long):
        yield f"{name}_final", lambda: [context("", used), out()]

    name = f"xise_hmac_{sha.name}"
    yield name, lambda: [out(), *sized(long, long)]
    for length in (21, long):
        yield f"{name}_init", lambda: [Buffer(sha.hmac_context_size), *sized(length)]
    yield f"{name}_update", lambda: [context("hmac_", 0), *sized(long)]
    yield f"{name}_final", lambda: [context("hmac_", long), out()]
    yield f"{name}_final_verify", lambda: [context("hmac_", long), secret(sha.size)]
    yield f"{name}_verify", lambda: [secret(sha.size), *sized(long, long)]
    yield f"{name}_verify", lambda: right_tag(secret(sha.block), secret(5))

    name = f"xise_hkdf_{sha.name}"
    yield name, lambda: [Buffer(100), 100, *sized(long, long, long)]
    yield name, lambda: [Buffer(20000), 20000, *sized(5, 5, 5)]
    yield f"{name}_extract", lambda: [out(), *sized(long, long)]
    yield f"{name}_expand", lambda: [Buffer(100), 100, secret(sha.size), *sized(long)]
    yield f"{name}_expand", lambda: over_info(100, 256)
    yield f"{name}_expand", lambda: over_info(100, 300)


for target in [*ON_CORES, *(target for core in PLAIN for target in core.at_each_level())]:
    with Library(target, sys.argv[1], *HEADERS, folders=FOLDERS,
                 check="--check-ct-multiply") as lib:
        for sha in hashes_for(target):
            for number, (name, arguments) in enumerate(calls(lib, sha)):
                left = lib.residue(name, arguments, arguments)
                assert not left, (target.name, name, number, left)
