"""Calls <xise/keyfile.h>, on seeded keys that OpenSSL encodes."""

import functools
import random
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec, ed25519, x25519
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from calls import binary_calls, ec_calls, rsa_calls
from calls.curve_calls import raw
from calls.library import OK, Buffer, Secret
from harness.toolchain import ROOT
from models.curves import big
from models.ec_model import named, openssl

HEADERS = ("xise/keyfile.h", str(ROOT / "test/runtime/Inputs/keyfile.h"), *ec_calls.HEADERS,
           *binary_calls.HEADERS)
FOLDERS = sorted({*binary_calls.FOLDERS, *ec_calls.FOLDERS, "arith-u256", "arith-scalar",
                  "arith-bn", "*25519", "*p256", "protocol-rsa", "protocol-keyfile"})
BINARY = {theirs: ours for ours, theirs in binary_calls.NAMES.items()}
# In the order of xise_keyfile_type.
FAMILIES = (None, "p256", "ec", "ec2m", "ed25519", "x25519", "rsa")
RSA_STORAGE = 2944


class Key(NamedTuple):
    """`kind` is OpenSSL's name of a curve, or ed25519, x25519 or rsa.

    `private` and `public` are what the readers should give. For RSA that is PKCS #1's DER.
    """

    kind: str
    pem: bytes
    private: bytes
    public: bytes

    @property
    def family(self):
        return ("p256" if self.kind == "prime256v1" else "ec2m" if self.kind in BINARY else
                self.kind if self.kind in FAMILIES else "ec")

    def through(self, command):
        """The output of an openssl command that is given this key."""
        return output_of(command, self.pem)


@functools.cache
def output_of(command, stdin=b""):
    return openssl(*command.split(), stdin=stdin)


def value(tag, *parts):
    """DER's encoding."""
    content = b"".join(parts)
    size = big(len(content), 1 + (len(content) > 255))
    return bytes([tag, *[0x80 + len(size)] * (len(content) > 127)]) + size + content


def curve_of(kind):
    return binary_calls.named(BINARY[kind]) if kind in BINARY else named(kind)


def describe(kind, key):
    """One of cryptography's private keys."""
    pem = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    if kind == "rsa":
        return Key(kind, pem, output_of("rsa -traditional -outform DER", pem),
                   output_of("rsa -RSAPublicKey_out -outform DER", pem))
    if isinstance(key, ec.EllipticCurvePrivateKey):
        return Key(kind, pem, curve_of(kind).scalar(key.private_numbers().private_value), raw(key))
    return Key(kind, pem, key.private_bytes(Encoding.Raw, PrivateFormat.Raw, NoEncryption()),
               raw(key))


@functools.cache
def seeded(kind, seed=0):
    """Those of the seeds 0 and 1 have the same layout."""
    rng = random.Random(f"{kind} {seed}")
    if kind == "rsa":
        key = rsa_calls.even_key()
        return describe(kind, rsa_calls.in_openssl(key.swapped if seed else key))
    if kind in FAMILIES:
        scheme = ed25519.Ed25519PrivateKey if kind == "ed25519" else x25519.X25519PrivateKey
        return describe(kind, scheme.from_private_bytes(rng.randbytes(32)))
    curve = curve_of(kind)
    sk = curve.scalar(rng.randrange(1, curve.n))
    bare = value(0x30, b"\2\1\1", value(4, sk),
                 value(0xa0, output_of(f"ecparam -name {kind} -outform DER")))
    pk = output_of("ec -inform DER -pubout -outform DER", bare)[-len(curve.encode(curve.g)):]
    whole = value(0x30, b"\2\1\1", value(4, sk),
                  value(0xa0, output_of(f"ecparam -name {kind} -outform DER")),
                  value(0xa1, value(3, b"\0", pk)))
    return Key(kind, output_of("pkey -inform DER", whole), sk, pk)


def arguments_for(lib, key, half, data):
    """The output, and all arguments of the reader for such a key."""
    if key.family == "rsa":
        out = Buffer(RSA_STORAGE)
        return out, [Buffer(rsa_calls.KEY_BYTES), out, RSA_STORAGE, data or None, len(data)]
    out = Buffer(len(getattr(key, half)))
    calls = {"ec": ec_calls, "ec2m": binary_calls}.get(key.family)
    return out, [*([calls.load(lib, curve_of(key.kind))] if calls else []), out, data or None,
                 len(data)]


def check(lib, key, half, data, status=OK):
    """The reader for this key's type gives its private or public half, or an error and zeros."""
    lib.free()
    out, arguments = arguments_for(lib, key, half, data)
    result = getattr(lib, f"xise_keyfile_{key.family}_{half}")(*arguments)
    assert result == status, (lib.target.name, key.kind, half, result, data)
    expected = getattr(key, half) if status == OK else b""
    assert out.read() == expected.ljust(len(out.initial), b"\0"), (key.kind, half, data)


def check_secrets(lib, kind, encode, status=OK, half="private"):
    """With the whole file secret, two keys give their results and leave the same behind."""
    keys, pending = [seeded(kind, seed) for seed in (0, 1)], []

    def check_last():
        for out, key in pending:
            expected = key.private if status == OK else b""
            assert out.read() == expected.ljust(len(out.initial), b"\0"), (lib.target.name, kind)
        pending.clear()

    def arguments(key):
        check_last()
        out, values = arguments_for(lib, key, half, Secret(encode(key)))
        pending.append((out, key))
        return values

    left = lib.residue(f"xise_keyfile_{keys[0].family}_{half}", lambda: arguments(keys[0]),
                       lambda: arguments(keys[1]))
    check_last()
    assert not left, (lib.target.name, kind, left)


def check_keyfile(lib):
    """A quick check of one library."""
    check_secrets(lib, "ed25519", lambda key: key.pem)
    check_secrets(lib, "prime256v1", lambda key: key.through("ec -no_public -param_enc explicit"))
