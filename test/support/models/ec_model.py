"""Short Weierstrass curves, ECDSA and RFC 6979 as their standards define them, with no care for
time. The parameters of a named curve are OpenSSL's."""

import functools
import hmac
import math
import random
import re
import subprocess
from typing import NamedTuple

from models.curves import big

NONCE_HASHES = {28: "sha224", 48: "sha384", 64: "sha512"}


def openssl(*arguments, stdin=b""):
    return subprocess.run(["openssl", *map(str, arguments)], input=stdin, check=True,
                          capture_output=True).stdout


def number_of(data):
    return int.from_bytes(data, "big")


class Curve(NamedTuple):
    """A point is (x, y), or None for the neutral one."""
    name: str
    p: int
    a: int
    b: int
    g: tuple
    n: int
    cofactor: int = 1

    def __repr__(self):
        return self.name

    @property
    def field_len(self):
        return (self.p.bit_length() + 7) // 8

    @property
    def order_len(self):
        return (self.n.bit_length() + 7) // 8

    def scalar(self, *numbers):
        return b"".join(big(k, self.order_len) for k in numbers)

    def encode(self, point):
        return b"\4" + big(point[0], self.field_len) + big(point[1], self.field_len)

    def compress(self, point):
        return bytes([2 + point[1] % 2]) + big(point[0], self.field_len)

    def negate(self, point):
        return point and (point[0], -point[1] % self.p)

    def add(self, u, v):
        if not u or not v:
            return u or v
        if u == self.negate(v):
            return None
        rise, run = (3 * u[0]**2 + self.a, 2 * u[1]) if u == v else (u[1] - v[1], u[0] - v[0])
        slope = rise * pow(run, -1, self.p)
        x = (slope * slope - u[0] - v[0]) % self.p
        return x, (slope * (v[0] - x) - v[1]) % self.p

    @functools.cache
    def doubles(self, point):
        found = [point]
        while len(found) <= self.p.bit_length():
            found.append(self.add(found[-1], found[-1]))
        return found

    def times(self, k, point=None):
        terms = self.doubles(point or self.g)
        assert 0 <= k < 2**len(terms)
        return functools.reduce(self.add, (t for i, t in enumerate(terms) if k >> i & 1), None)

    def with_x(self, x):
        """One of the two points, or None. The root is Cipolla's."""
        p, square = self.p, (x**3 + self.a * x + self.b) % self.p
        if pow(square, p // 2, p) != 1:
            return None if square else (x, 0)
        t = next(t for t in range(p) if pow(t * t - square, p // 2, p) == p - 1)
        u, v, w = 1, 0, t * t - square
        for bit in f"{(p + 1) // 2:b}":
            u, v = (u * u + v * v * w) % p, 2 * u * v % p
            if bit == "1":
                u, v = (u * t + v * w) % p, (u + v * t) % p
        return x, u

    def points(self, start=0):
        """By rising x, and of any order."""
        return filter(None, map(self.with_x, range(start, self.p)))

    def leftmost(self, data):
        return number_of(data) >> max(0, 8 * len(data) - self.n.bit_length())

    def nonces(self, d, digest, extra=b"", nonce_hash=None):
        """Every candidate, also those out of range. `extra` is the k' of RFC 6979, 3.6."""
        def mac(message):
            return hmac.digest(k, message, nonce_hash)

        nonce_hash = nonce_hash or NONCE_HASHES.get(len(digest), "sha256")
        size = int(nonce_hash.removeprefix("sha")) // 8
        k, v = bytes(size), b"\1" * size
        for separator in (b"\0", b"\1"):
            k = mac(v + separator + self.scalar(d, self.leftmost(digest) % self.n) + extra)
            v = mac(v)
        while True:
            t = b""
            while 8 * len(t) < self.n.bit_length():
                v = mac(v)
                t += v
            yield self.leftmost(t)
            k = mac(v + b"\0")
            v = mac(v)

    def sign(self, d, digest, extra=b"", nonce_hash=None):
        k = next(k for k in self.nonces(d, digest, extra, nonce_hash) if 0 < k < self.n)
        r = self.times(k)[0] % self.n
        return r, (self.leftmost(digest) + r * d) * pow(k, -1, self.n) % self.n


@functools.cache
def named(name):
    text = openssl("ecparam", "-name", name, "-param_enc", "explicit", "-text", "-noout").decode()

    def value(title):
        short, long = re.search(rf"(?m)^{title}.*?: *(\d*).*\n((?: .*\n)*)", text).groups()
        return int(short) if short else int(re.sub(r"\W", "", long), 16)

    p, g = value("Prime"), value("Generator")
    width = 1 << (p.bit_length() + 7) // 8 * 8
    return Curve(name, p, value("A"), value("B"), (g // width % width, g % width), value("Order"),
                 value("Cofactor"))


def from_montgomery(name, p, big_a, u, n, cofactor):
    """RFC 7748's v^2 = u^3 + A u^2 + u, with x = u + A / 3."""
    third = big_a * pow(3, -1, p)
    curve = Curve(name, p, (1 - big_a * third) % p, (2 * third**3 - third) % p, None, n, cofactor)
    return curve._replace(g=curve.with_x((u + third) % p))


WEI25519 = from_montgomery("Wei25519", 2**255 - 19, 486662, 9,
                           2**252 + 0x14def9dea2f79cd65812631a5cf5d3ed, 8)
WEI448 = from_montgomery("Wei448", 2**448 - 2**224 - 1, 156326, 5,
                         2**446 - 0x8335dc163bb124b65129c96fde933d8d723a70aadc873d6d54a7bb0d, 4)


def seems_prime(n):
    return math.gcd(n, math.factorial(100)) == 1 and pow(2, n - 1, n) == 1


def with_order(name, p, n, cofactor=1):
    """y^2 = x^3 + b, for a p over which one such curve has so many points."""
    for b in range(1, 99):
        curve = Curve(name, p, 0, b, None, n, cofactor)
        g = curve.times(cofactor, next(curve.points(1)))
        if g and not curve.times(n, g):
            return curve._replace(g=g)
    raise ValueError(name)


@functools.cache
def made_up(bits, cofactor, is_order_longer=False):
    """A curve over a prime just below 2^bits. Over x^2 + xy + y^2, one has 2x + y + 1 more
    points."""
    rng = random.Random(bits)
    while True:
        y = rng.getrandbits(bits // 2 - 1)
        x = (math.isqrt(2**(bits + 2) - 3 * y * y) - y) // 2 - (0 if is_order_longer else 9)
        p = x * x + x * y + y * y
        n, rest = divmod(p + 2 * x + y + 1, cofactor)
        if not rest and seems_prime(p) and seems_prime(n):
            assert p.bit_length() == bits and (n >> bits > 0) == is_order_longer
            return with_order(f"{bits} bits, cofactor {cofactor}", p, n, cofactor)
