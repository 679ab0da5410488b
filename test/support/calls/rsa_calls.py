"""RSA keys for the tests, and calls of <xise/bn.h> and <xise/rsa.h> with their secrets marked."""

import functools
import hashlib
import itertools
import math
import random
from typing import NamedTuple

from Cryptodome.Util.asn1 import DerSequence
from Cryptodome.Util.number import isPrime
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa, utils

from calls.library import OK, Buffer, Secret
from models.curves import big

HEADERS = ("xise/bn.h", "xise/rsa.h")
FOLDERS = ("common", "arith-mont", "arith-bn", "protocol-rsa", "hash-sha2")
# The most that an xise_rsa_private_key takes on any target.
KEY_BYTES = 112
ANY_SALT = -1
HASHES = {28: hashes.SHA224(), 32: hashes.SHA256(), 48: hashes.SHA384(), 64: hashes.SHA512()}


class Key(NamedTuple):
    p: int
    q: int
    e: int = 65537

    @property
    def n(self):
        return self.p * self.q

    @property
    def d(self):
        return pow(self.e, -1, math.lcm(self.p - 1, self.q - 1))

    @property
    def size(self):
        return (self.n.bit_length() + 7) // 8

    @property
    def numbers(self):
        """Those of an xise_rsa_private_key, in its order."""
        return [self.n, self.e, self.p, self.q, self.d % (self.p - 1), self.d % (self.q - 1),
                pow(self.q, -1, self.p)]

    @property
    def der(self):
        return DerSequence([0, *self.numbers[:2], self.d, *self.numbers[2:]]).encode()

    @property
    def swapped(self):
        """Other secrets for the same public key."""
        return self._replace(p=self.q, q=self.p)


@functools.cache
def in_openssl(key):
    n, e, p, q, *rest = key.numbers
    return rsa.RSAPrivateNumbers(p, q, key.d, *rest, rsa.RSAPublicNumbers(e, n)).private_key()


def prehashed(digest):
    return utils.Prehashed(HASHES[len(digest)])


def pss(digest, salt_len):
    return padding.PSS(padding.MGF1(HASHES[len(digest)]), salt_len)


@functools.cache
def prime(bits, seed, e=65537):
    """Its two top bits are set, so a product has all the bits of both."""
    rng = random.Random(f"{bits} {seed}")
    small = math.prod(range(3, 1000, 2))
    return next(x for x in itertools.count(rng.getrandbits(bits) | 3 << bits - 2 | 1, 2)
                if math.gcd(x, small) == math.gcd(x - 1, e) == 1 and pow(2, x - 1, x) == 1
                and isPrime(x))


def make_key(p_bits, q_bits, e=65537, seed=0):
    return Key(prime(p_bits, 2 * seed, e), prime(q_bits, 2 * seed + 1, e), e)


@functools.cache
def even_key():
    """One of 1,024 bits whose DER has the same lengths when it is swapped."""
    def lengths(key):
        return [x.bit_length() // 8 for x in key.numbers]

    key = make_key(512, 512, seed=1)
    assert lengths(key) == lengths(key.swapped)
    return key


def load(lib, der):
    """Returns the key, whose DER stays in the program until lib.free()."""
    key = Buffer(KEY_BYTES)
    assert lib.xise_rsa_private_key_from_der(key, Secret(der), len(der)) == OK, lib.target.name
    return key


def check_twice(lib, name, case, output=0):
    """case(0) and case(1) are arguments with different secrets, and a check of the output."""
    pending = []

    def arguments(seed):
        if pending:
            pending.pop()()
        values, is_right = case(seed)

        def check():
            assert is_right(values[output].read()), (lib.target.name, name)

        pending.append(check)
        return values

    left = lib.residue(name, lambda: arguments(0), lambda: arguments(1))
    pending.pop()()
    assert not left, (lib.target.name, name, left)


def check_bn(lib, size=24, exponent_size=2, inverts=True):
    """The results are right, and nothing stays of the operands or the modulus."""
    def numbers(seed):
        rng = random.Random(seed)
        n = rng.getrandbits(8 * size) | 1 << 8 * size - 1 | 1
        a = next(x for x in itertools.count(rng.getrandbits(8 * size)) if math.gcd(x, n) == 1)
        return n, a, rng.getrandbits(8 * exponent_size)

    def power(seed):
        n, a, e = numbers(seed)
        return ([Buffer(size), Secret(big(a, size)), Secret(big(e, exponent_size)), exponent_size,
                 Secret(big(n, size)), size], lambda out: out == big(pow(a, e, n), size))

    def inverse(seed):
        n, a, _ = numbers(seed)
        return ([Buffer(size), Secret(big(a, size)), Secret(big(n, size)), size],
                lambda out: out == big(pow(a, -1, n), size))

    check_twice(lib, "xise_bn_modexp", power)
    if inverts:
        check_twice(lib, "xise_bn_modinv", inverse)


def check_signing(lib, scheme):
    keys = [even_key(), even_key().swapped]
    public = in_openssl(keys[0]).public_key()

    def case(seed):
        rng, key = random.Random(seed), load(lib, keys[seed].der)
        digest, salt, x = rng.randbytes(64), rng.randbytes(32), rng.getrandbits(1020)
        if scheme == "raw_private":
            return ([Buffer(128), Secret(big(x, 128)), 128, key],
                    lambda out: out == big(pow(x, keys[0].d, keys[0].n), 128))
        salted, form = (([Secret(salt), 32], pss(digest, 32)) if scheme == "pss_sign" else
                        ([], padding.PKCS1v15()))
        return ([Buffer(128), 128, Secret(digest), 64, *salted, key],
                lambda sig: public.verify(sig, digest, form, prehashed(digest)) is None)

    check_twice(lib, f"xise_rsa_{scheme}", case)


def check_rsa(lib):
    """Reads a secret key, and makes OpenSSL's signature."""
    key, digest, sig = even_key(), hashlib.sha256(b"abc").digest(), Buffer(128)
    assert lib.call_and_search("xise_rsa_pkcs1_sign", sig, 128, Secret(digest), 32,
                               load(lib, key.der))[0] == OK
    assert sig.read() == in_openssl(key).sign(digest, padding.PKCS1v15(), prehashed(digest))
