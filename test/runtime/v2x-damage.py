# RUN: %python %s %t
"""A V2X message with any byte changed, cut short or too long is refused or read correctly."""

import itertools
import random
import struct
import sys

from calls.library import Library
from calls.runtime_targets import HOSTS, build_against
from calls.v2x_calls import FOLDERS, HEADERS, call, claims, sized, stored_examples
from harness.toolchain import ROOT, run
from models import v2x_model as model

rng = random.Random(25519)
HOST = HOSTS["host"]


def fuzz_inputs():
    """For each reader and variant, every length up to 511 and a change of every byte."""
    for reader, variant, n in itertools.product(range(7), range(4), range(512)):
        yield struct.pack("<BBH", reader, variant, n)
        yield struct.pack("<BBHHB", reader, variant, 0, n, rng.randrange(1, 256))


# The fuzz target holds all readers to their bounds, and those of signed or encrypted messages to
# refusing any change.
checked = HOST._replace(name="host-address", compiler=(*HOST.compiler, "-fsanitize=address"))
replay = build_against(checked, f"{sys.argv[1]}.replay", ROOT / "test/fuzz/Inputs/v2x.c",
                       ROOT / "test/runtime/Inputs/replay.c", folders=FOLDERS)
inputs = b"".join(struct.pack("<H", len(x)) + x for x in fuzz_inputs())
assert int(run(*replay, stdin=inputs)) > 15000


def damaged(data):
    for position, byte in enumerate(data):
        yield data[:position] + bytes([byte ^ 1 << rng.randrange(8)]) + data[position + 1:]


def check(found, is_valid, expected):
    assert found == [expected()] if is_valid else isinstance(found, int), found
    return is_valid


def has_good_keys(data, valid, start):
    return data[:4] == valid[:4] and all(map(model.has_prime_order, model.pieces(data[start:])))


# Nothing authenticates the other messages, so a changed one may be valid. The model decides.
with Library(HOST, sys.argv[1], *HEADERS, folders=FOLDERS) as lib:
    for given, made in stored_examples()[:2]:
        verdicts = [
            [check(call(lib, "expand", 3, 1, given.protocol, *sized(request)),
                   has_good_keys(request, made.request, 36), lambda: model.cocoon(request, 3))
             for request in damaged(made.request)],
            [check(call(lib, "issue", given.kind, *sized(cocoon), None, 0, made.authority_key,
                        given.random), has_good_keys(cocoon, made.cocoon, 4),
                   lambda: model.issue(given.kind, cocoon, b"", made.authority_key, given.random))
             for cocoon in damaged(made.cocoon)],
            [check(call(lib, "read_claims", *sized(certificate)),
                   all(certificate[i] == made.certificate[i] for i in (0, 1, 2, 3, 12)),
                   lambda: claims(certificate)) for certificate in damaged(made.certificate)]]
        assert all(set(each) == {False, True} for each in verdicts), verdicts
