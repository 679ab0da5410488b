"""The operations of the library's benchmark: their seeded inputs, and OpenSSL's results."""

import hashlib
import hmac
from collections.abc import Callable
from typing import NamedTuple

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, utils, x25519
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

LONG_MESSAGE = 16384
# Verification takes a time that depends on its input, so it gets several.
VERIFICATIONS = 3

P256_ORDER = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551


class Case(NamedTuple):
    """The arguments of one call, and the bytes that it must give."""
    secret_key: bytes = b""
    public_key: bytes = b""
    signature: bytes = b""
    message: bytes = b""
    result: bytes = b""


def seeded(purpose: str, seed: int, size: int = 32) -> bytes:
    return hashlib.shake_128(f"{purpose} {seed}".encode()).digest(size)


def x25519_shared(seed: int) -> Case:
    secret = seeded("key", seed)
    peer = x25519.X25519PrivateKey.from_private_bytes(seeded("peer", seed)).public_key()
    return Case(secret, peer.public_bytes(Encoding.Raw, PublicFormat.Raw),
                result=x25519.X25519PrivateKey.from_private_bytes(secret).exchange(peer))


def x25519_public(seed: int) -> Case:
    secret = seeded("key", seed)
    public = x25519.X25519PrivateKey.from_private_bytes(secret).public_key()
    return Case(secret, result=public.public_bytes(Encoding.Raw, PublicFormat.Raw))


def ed25519_signed(seed: int) -> Case:
    secret, message = seeded("key", seed), seeded("message", seed)
    key = ed25519.Ed25519PrivateKey.from_private_bytes(secret)
    public = key.public_key().public_bytes(Encoding.Raw, PublicFormat.Raw)
    return Case(secret + public, public, key.sign(message), message)


def ed25519_keypair(seed: int) -> Case:
    case = ed25519_signed(seed)
    return Case(case.secret_key[:32], result=case.secret_key + case.public_key)


def p256_key(secret: bytes) -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(int.from_bytes(secret), ec.SECP256R1())


def p256_point(secret: bytes) -> bytes:
    return p256_key(secret).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def rfc6979_nonce(secret: bytes, digest: bytes) -> bytes:
    """The first candidate of section 3.2. It and the digest are below the order for our seeds."""
    key, value = bytes(32), b"\1" * 32
    for separator in (b"\0", b"\1"):
        key = hmac.digest(key, value + separator + secret + digest, "sha256")
        value = hmac.digest(key, value, "sha256")
    return hmac.digest(key, value, "sha256")


def p256_signed(seed: int) -> Case:
    """This OpenSSL signs only with random nonces, so it computes r and verifies the whole."""
    secret, digest = seeded("key", seed), seeded("message", seed)
    nonce = rfc6979_nonce(secret, digest)
    r = int.from_bytes(p256_point(nonce)[1:33]) % P256_ORDER
    s = (pow(int.from_bytes(nonce), -1, P256_ORDER)
         * (int.from_bytes(digest) + r * int.from_bytes(secret)) % P256_ORDER)
    p256_key(secret).public_key().verify(utils.encode_dss_signature(r, s), digest,
                                         ec.ECDSA(utils.Prehashed(hashes.SHA256())))
    return Case(secret, p256_point(secret), r.to_bytes(32) + s.to_bytes(32), digest)


def p256_public(seed: int) -> Case:
    secret = seeded("key", seed)
    return Case(secret, result=p256_point(secret))


def p256_ecdh(seed: int) -> Case:
    secret, peer = seeded("key", seed), seeded("peer", seed)
    return Case(secret, p256_point(peer),
                result=p256_key(secret).exchange(ec.ECDH(), p256_key(peer).public_key()))


def signing(signed: Case) -> Case:
    return Case(signed.secret_key, message=signed.message, result=signed.signature)


def hashing(algorithm: str) -> Case:
    message = seeded("message", 0, LONG_MESSAGE)
    return Case(message=message, result=hashlib.new(algorithm, message).digest())


def gcm_sealing() -> Case:
    """The result is the tag, which covers the ciphertext. The nonce follows the key."""
    secret, message = seeded("key", 0, 28), seeded("message", 0, LONG_MESSAGE)
    return Case(secret, message=message,
                result=AESGCM(secret[:16]).encrypt(secret[16:], message, None)[-16:])


def several(signed: Callable[[int], Case]) -> list[Case]:
    return [signed(seed) for seed in range(VERIFICATIONS)]


# The cases of each operation, by the name of its function without "xise_".
OPERATIONS = {
    "x25519": [x25519_shared(0)],
    "x25519_public": [x25519_public(0)],
    "ed25519_keypair": [ed25519_keypair(0)],
    "ed25519_key_sign": [signing(ed25519_signed(0))],
    "ed25519_sign": [signing(ed25519_signed(0))],
    "ed25519_verify": several(ed25519_signed),
    "p256_public": [p256_public(0)],
    "p256_sign": [signing(p256_signed(0))],
    "p256_verify": several(p256_signed),
    "p256_ecdh": [p256_ecdh(0)],
    "sha256": [hashing("sha256")],
    "sha512": [hashing("sha512")],
}
# The same, with those that only the comparison with other libraries takes.
CASES = OPERATIONS | {"aes_gcm_seal": [gcm_sealing()]}
