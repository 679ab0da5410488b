"""Calls <xise/ec.h>, and checks its functions that take a secret."""

import functools
import random

from calls.library import OK, Buffer, Secret
from harness.toolchain import ROOT
from models.curves import big
from models.ec_model import named, number_of

HEADERS = ("xise/ec.h", str(ROOT / "test/runtime/Inputs/ec.h"))
FOLDERS = ("common", "arith-mont", "arith-ec", "curve-ec", "curve-ecdsa", "hash-*")
# In the order of Inputs/ec.h.
BUILT_IN = ("brainpoolP160r1", "brainpoolP192r1", "brainpoolP256r1", "secp384r1",
            "brainpoolP512r1", "brainpoolP384r1", "secp521r1", "secp256k1")
# The most that an xise_ec_curve takes on any target.
CURVE_BYTES = 440


def initialise(lib, curve, **changes):
    """The status and the xise_ec_curve."""
    handle, size = Buffer(CURVE_BYTES), curve.field_len
    arguments = {"field_len": size, "order_len": curve.order_len, "p": big(curve.p, size),
                 "a": big(curve.a, size), "b": big(curve.b, size), "g": curve.encode(curve.g),
                 "n": curve.scalar(curve.n), "cofactor": curve.cofactor} | changes
    return lib.test_ec_init(handle, *arguments.values()), handle


def load(lib, curve):
    """The bytes of its xise_ec_curve, which serve that program only."""
    if curve.name in BUILT_IN:
        handle = Buffer(CURVE_BYTES)
        lib.test_ec_built_in(handle, BUILT_IN.index(curve.name))
    else:
        status, handle = initialise(lib, curve)
        assert status == OK, (lib.target.name, curve)
    return handle.read()


@functools.cache
def calls(curve, seed, hash_len):
    """The inputs after the curve and the output, and the output. Only secrets depend on the
    seed."""
    rng = random.Random(seed)
    drawn, digest = rng.randbytes(curve.order_len + 8), rng.randbytes(hash_len)
    d, e = number_of(drawn) % (curve.n - 1) + 1, rng.randrange(1, curve.n)
    sk, point = Secret(curve.scalar(d)), Secret(curve.encode(curve.times(e)))
    product = curve.encode(curve.times(d * e % curve.n))
    return {"private": ([Secret(drawn)], sk),
            "public": ([sk], curve.encode(curve.times(d))),
            "check_private": ([sk], None),
            "check_point": ([point], None),
            "check_on_curve": ([point], None),
            "multiply": ([sk, point], product),
            "ecdh": ([sk, point], product[1:1 + curve.field_len]),
            "sign": ([Secret(digest), hash_len, sk], curve.scalar(*curve.sign(d, digest))),
            "sign_hedged": ([Secret(digest), hash_len, sk, Secret(drawn), len(drawn)],
                            curve.scalar(*curve.sign(d, digest, drawn)))}


def check_secrets(lib, curve, names=(), hash_len=32):
    """Each gives the right result, and leaves the same behind for two secrets."""
    handle = load(lib, curve)
    for name in names or calls(curve, 0, hash_len):
        results = []

        def check_last():
            for output, expected in results:
                assert output.read() == expected, (lib.target.name, curve, name)
            results.clear()

        def arguments(seed):
            check_last()
            inputs, expected = calls(curve, seed, hash_len)[name]
            if expected:
                results.append((Buffer(len(expected)), expected))
            return [handle, *(output for output, _ in results), *inputs]

        left = lib.residue(f"xise_ec_{name}", lambda: arguments(0), lambda: arguments(1))
        check_last()
        assert not left, (lib.target.name, curve, name, left)


def check_weierstrass(lib):
    """A quick check of one library, which needs HEADERS."""
    check_secrets(lib, named(BUILT_IN[0]), ["sign"])


def check(lib, handle, function, inputs, status, output=None):
    """One call. A failure's output is zeros, of the length given."""
    expected = bytes(output) if isinstance(output, int) else output
    buffers = [] if output is None else [Buffer(len(expected))]
    result = getattr(lib, f"xise_ec_{function}")(handle, *buffers, *inputs)
    assert result == status and (not buffers or buffers[0].read() == expected), (
        lib.target.name, function, inputs, result)
