# RUN: %python %s %t
"""X25519 on every back end: RFC 7748's vectors, OpenSSL's results, and one count for all keys."""

import random
import re
import sys

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey

from calls.library import ERR_POINT, OK, Buffer, Library
from calls.nist_files import text_of
from calls.runtime_targets import EVERY_BACK_END, RUNTIME
from harness.tiers import tier
from models.curves import P25519 as P
from models.curves import little

ZEROS = bytes(32)
rng = random.Random(7748)


def openssl(sk, pk):
    try:
        return X25519PrivateKey.from_private_bytes(sk).exchange(
            X25519PublicKey.from_public_bytes(pk))
    except ValueError:  # it refuses a result of zero
        return ZEROS


values = [bytes.fromhex(text) for text in
          re.findall(r"= (\w{64})", text_of("asymmetric/X25519/rfc7748.txt"))]
rfc = list(zip(values[0::3], values[1::3], values[2::3]))
assert len(rfc) == 3

# The points of order 2, 4 and 8 on the curve and its twist, in every encoding that they have.
low_order = [0, 1, P - 1, P, P + 1,
             0x00b8495f16056286fdb1329ceb8d09da6ac49ff1fae35616aeb8413b7c7aebe0,
             0x57119fd0dd4e22d8868e1c58c45c44045bef839c55b1d0b1248c50a3bc959c5f]
low_order += [u + 2**255 for u in low_order]
non_canonical = [P + 2, P + 9, 2**255 - 1, 2**255 + 9, 2**256 - 1]
edge_scalars = [ZEROS, b"\xff" * 32, b"\x55" * 32, b"\xaa" * 32, little(8), little(2**253)]

inputs = [(rng.randbytes(32), little(u)) for u in low_order + non_canonical]
inputs += [(sk, rng.randbytes(32)) for sk in edge_scalars]
inputs += [(rng.randbytes(32), rng.randbytes(32)) for _ in range(16)]
vectors = [(sk, pk, openssl(sk, pk)) for sk, pk in inputs]
key_pairs = [(sk, openssl(sk, little(9))) for sk, _ in inputs[-22:]]
assert sum(shared == ZEROS for _, _, shared in vectors) == len(low_order)


def check(lib):
    counts = {OK: set(), ERR_POINT: set()}
    for sk, pk, expected in rfc + lib.target.sample(vectors, 64):
        shared = Buffer(32)
        status = lib.xise_x25519(shared, sk, pk)
        assert (status, shared.read()) == (ERR_POINT if expected == ZEROS else OK, expected), (
            sk.hex(), pk.hex())
        counts[status].add(lib.cycles)
    assert all(len(seen) == 1 for seen in counts.values()), counts

    sk, pk, expected = rfc[0]
    over_sk, over_pk, public = Buffer(sk), Buffer(pk), Buffer(sk)
    assert lib.xise_x25519(over_sk, over_sk, pk) == lib.xise_x25519(over_pk, sk, over_pk) == OK
    lib.xise_x25519_public(public, public)
    assert over_sk.read() == over_pk.read() == expected and public.read() == openssl(sk, little(9))


def check_public(lib):
    """It takes Ed25519's combs, and not the ladder."""
    counts = set()
    for sk, expected in lib.target.sample(key_pairs, 32):
        public = Buffer(32)
        lib.xise_x25519_public(public, sk)
        assert public.read() == expected, sk.hex()
        counts.add(lib.cycles)
    assert len(counts) == 1, counts


def iterate(lib):
    """RFC 7748, section 5.2."""
    k = u = little(9)
    for _ in range(1000):
        out = Buffer(32)
        assert lib.xise_x25519(out, k, u) == OK
        k, u = out.read(), k
    assert k.hex() == "684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51"


for target in EVERY_BACK_END:
    name = target.name
    with Library(target, sys.argv[1], "xise/x25519.h",
                 RUNTIME.parent / "test/runtime/Inputs/backend.h") as lib:
        backend = Buffer(16)
        lib.test_backend(backend)
        assert backend.read().rstrip(b"\0").decode() == target.backend
        check(lib)
        check_public(lib)
        if name in ("host", *tier([], ["rv32ec_xmmul", "rv32imc_xcrf", "em9d"])):
            iterate(lib)
