"""One call of each of libxise's functions on numbers that takes a secret, with OpenSSL's result."""

import functools
import random
from typing import NamedTuple

from Cryptodome.Hash import SHA256, SHA384
from Cryptodome.PublicKey import ECC
from Cryptodome.Signature import DSS
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, x25519
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from calls.library import Buffer, Secret
from calls.prepared_keys import ed25519_key
from models.curves import big
from models.ec_model import named

HEADERS = ("xise/x25519.h", "xise/ed25519.h", "xise/p256.h", "xise/mont.h")
# The most that an xise_mont takes on any target.
MONT_BYTES = 1304


def raw(key):
    """The public half of one of OpenSSL's keys."""
    if isinstance(key, ec.EllipticCurvePrivateKey):
        return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return key.public_key().public_bytes(Encoding.Raw, PublicFormat.Raw)


def p256_key(number):
    return ec.derive_private_key(number, ec.SECP256R1())


def rfc6979(number, message, algorithm=SHA256):
    """PyCryptodome's signature, as OpenSSL 3.0 has no deterministic ones."""
    key = ECC.construct(curve="P-256", d=number)
    return DSS.new(key, "deterministic-rfc6979").sign(algorithm.new(message))


def mont_words(size):
    """XISE_MONT_WORDS"""
    return (size + 31) // 32 * 8 if size <= 128 else (size + 63) // 64 * 16


class Call(NamedTuple):
    # After the first, which is the output.
    inputs: tuple
    output: bytes


@functools.cache
def calls(seed):
    """The public inputs are the same for every seed."""
    secret, message = random.Random(seed).randbytes(32), b"m" * 32
    number = int.from_bytes(secret, "big")
    montgomery, edwards, nist, peer = (x25519.X25519PrivateKey.from_private_bytes(secret),
                                       ed25519.Ed25519PrivateKey.from_private_bytes(secret),
                                       p256_key(number), p256_key(12345))
    secret, prepared = Secret(secret), Secret(ed25519_key(secret, raw(edwards)))
    return {
        "xise_x25519_public": Call((secret,), raw(montgomery)),
        "xise_x25519": Call((secret, message), montgomery.exchange(
            x25519.X25519PublicKey.from_public_bytes(message))),
        "xise_ed25519_keypair": Call((None, secret), secret + raw(edwards)),
        "xise_ed25519_sign": Call((Secret(message), 32, Secret(secret + raw(edwards))),
                                  edwards.sign(message)),
        "xise_ed25519_key_init": Call((secret,), prepared),
        "xise_ed25519_key_public": Call((prepared,), raw(edwards)),
        "xise_ed25519_key_sign": Call((Secret(message), 32, prepared), edwards.sign(message)),
        "xise_p256_public": Call((secret,), raw(nist)),
        "xise_p256_ecdh": Call((secret, raw(peer)), nist.exchange(ec.ECDH(), peer.public_key())),
        "xise_p256_sign": Call((Secret(SHA256.new(message).digest()), secret),
                               rfc6979(number, message)),
    }


@functools.cache
def more_p256_calls(seed):
    """These run the arithmetic of xise_p256_sign, so few targets need them."""
    sk, extra = (Secret(random.Random(f"{seed} {i}").randbytes(32)) for i in range(2))
    number, model, digest = int.from_bytes(sk, "big"), named("prime256v1"), SHA384.new(sk).digest()
    return {
        "xise_p256_check_private": Call((sk,), b""),
        "xise_p256_sign_hash": Call((Secret(digest), 48, sk), rfc6979(number, sk, SHA384)),
        "xise_p256_sign_hedged": Call((Secret(digest), 48, sk, extra, 32),
                                      model.scalar(*model.sign(number, digest, extra, "sha256"))),
    }


def check_curves(lib, calls=calls):
    """Each gives the right result, and leaves the same behind for two secrets."""
    for name in calls(0):
        outputs = []

        def arguments(seed):
            call = calls(seed)[name]
            if not call.output:
                return call.inputs
            if outputs:
                assert outputs[0].read() == calls(0)[name].output, (lib.target.name, name)
            outputs.append(Buffer(len(call.output)))
            return [outputs[-1], *(Buffer(32) if x is None else x for x in call.inputs)]

        left = lib.residue(name, lambda: arguments(0), lambda: arguments(1))
        assert not outputs or outputs[1].read() == calls(1)[name].output, (lib.target.name, name)
        assert not left, (lib.target.name, name, left)


def check_mont(lib, size, skew=0):
    """The same for <xise/mont.h>, with a secret modulus of so many bytes.

    The number lies `skew` bytes after an aligned address.
    """
    def arguments(name, seed):
        rng = random.Random(seed)
        n = rng.getrandbits(8 * size) | 1 << 8 * size - 1 | 1
        m, out, room = Buffer(MONT_BYTES), Buffer(size), 4 * mont_words(size)
        x = Buffer(skew + room).at(skew)
        number = rng.randbytes(size + 5)
        steps = {"init": [m, Secret(big(n, size)), size],
                 "from_bytes": [m, x, Secret(number), len(number)],
                 "mul": [m, x, x, x], "square": [m, x, x], "add": [m, x, x, x],
                 "sub": [m, Buffer(room), x, x],
                 "to_bytes": [m, out, x]}
        for step, values in steps.items():
            if step == name:
                return values
            getattr(lib, f"xise_mont_{step}")(*values)
        assert out.read() == big(2 * int.from_bytes(number, "big")**4 % n, size), lib.target.name

    for name in ("init", "from_bytes", "mul", "square", "add", "sub", "to_bytes"):
        left = lib.residue(f"xise_mont_{name}", lambda: arguments(name, 0),
                           lambda: arguments(name, 1))
        assert not left, (lib.target.name, name, size, left)
    arguments(None, 2)
