"""GCM as NIST SP 800-38D defines it, over OpenSSL's AES, for what OpenSSL's GCM cannot be asked."""

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

ONE = 1 << 127


def multiply(x, y):
    product = 0
    for bit in range(127, -1, -1):
        product ^= y * (x >> bit & 1)
        y = y >> 1 ^ (y & 1) * (0xe1 << 120)
    return product


def invert(x):
    """x^(2^128 - 2)"""
    result = ONE
    for _ in range(127):
        x = multiply(x, x)
        result = multiply(result, x)
    return result


def encrypt(key, number):
    block = Cipher(algorithms.AES(key), modes.ECB()).encryptor().update(number.to_bytes(16, "big"))
    return int.from_bytes(block, "big")


def ghash(h, first, second, skipped=(0, 0)):
    """`skipped` adds to the two lengths."""
    blocks = [int.from_bytes(part[i:i + 16].ljust(16, b"\0"), "big")
              for part in (first, second) for i in range(0, len(part), 16)]
    total = 0
    for block in (*blocks, 8 * (len(first) + skipped[0]) << 64 | 8 * (len(second) + skipped[1])):
        total = multiply(total ^ block, h)
    return total


def seal(key, nonce, associated, text, skipped=(0, 0)):
    """The ciphertext and the whole tag."""
    h = encrypt(key, 0)
    start = int.from_bytes(nonce, "big") << 32 | 1 if len(nonce) == 12 else ghash(h, b"", nonce)
    stream = b"".join(encrypt(key, start >> 32 << 32 | (start + 1 + i) % 2**32).to_bytes(16, "big")
                      for i in range(-(-len(text) // 16)))
    sealed = bytes(a ^ b for a, b in zip(text, stream))
    return sealed, (encrypt(key, start) ^ ghash(h, associated, sealed, skipped)).to_bytes(16, "big")


def nonce_for(key, start):
    """The nonce of 16 bytes whose first counter block is `start`."""
    inverse = invert(encrypt(key, 0))
    return multiply(multiply(start, inverse) ^ 128, inverse).to_bytes(16, "big")
