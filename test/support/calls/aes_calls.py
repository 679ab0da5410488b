"""OpenSSL's AES, and the checks that libxise's leaks nothing and leaves nothing behind."""

import random

from cryptography.hazmat.primitives.ciphers import Cipher, aead, algorithms, modes

from calls.library import ERR_TAG, OK, Buffer, Secret
from calls.runtime_targets import CORES, HOSTS, STANDARD_CORES, on_core, on_host

HEADERS = ("xise/aes.h",)
FOLDERS = ("cipher-aes",)
KEY_BYTES = 452
# The size of a context on a 64-bit core. With smaller pointers, the rest is unused.
GCM_BYTES = 160
KEY_LENGTHS = (16, 24, 32)

# The other back ends have the same code as the portable one.
PORTABLE = [CORES[name] for name in ("rv32ec", "rv32imc", "rv64imac", "em")]
CRF = [CORES[name] for name in ("rv32ec_xcrf", "rv32imc_xcrf", "em+xcrf")]
STANDARD = [core for core in STANDARD_CORES.values() if not core.is_small]
SMALL = [CORES["rv32imc-small"], CORES["rv32imc_xcrf-small"], CORES["em9d-small"],
         on_core("rv64imac", "portable", "xise-small"),
         *(core for core in STANDARD_CORES.values() if core.is_small)]
EVERY_CIPHER = [*PORTABLE, *CRF, *STANDARD, *SMALL]
OTHER_GHASH = [HOSTS["host-soft"], on_core("rv32emc", "portable")]
ON_HOST = [HOSTS["host"], HOSTS["host-small"]]
ON_TWINS = on_host("host-crf", "crf", "-DXISE_BACKEND=XISE_CRF")


def ecb(key, text):
    return Cipher(algorithms.AES(key), modes.ECB()).encryptor().update(text)


def ctr(key, counter, text):
    return Cipher(algorithms.AES(key), modes.CTR(counter)).encryptor().update(text)


def ccm(key, nonce, associated, text, tag_length):
    """The ciphertext and the tag."""
    both = aead.AESCCM(bytes(key), tag_length).encrypt(bytes(nonce), bytes(text), bytes(associated))
    return both[:len(text)], both[len(text):]


def gcm(key, nonce, associated, text):
    """The ciphertext and the whole tag."""
    both = aead.AESGCM(bytes(key)).encrypt(bytes(nonce), bytes(text), bytes(associated))
    return both[:-16], both[-16:]


def new_gcm(lib, k, nonce):
    context = Buffer(b"\xaa" * (GCM_BYTES - 8) + bytes(8))
    assert lib.xise_aes_gcm_init(context, k, nonce, len(nonce)) == OK
    return context


def new_key(lib, key):
    k = Buffer(KEY_BYTES)
    assert lib.xise_aes_init(k, key, len(key)) == OK
    return k


class Messages:
    """Calls a mode on whole messages, with the choices that `seeded` makes."""

    def __init__(self, mode, seeded):
        self.mode, self.seeded = mode, seeded

    def random_key(self):
        return self.seeded.randbytes(self.seeded.choice(KEY_LENGTHS))

    def buffers(self, data):
        """The output and the input, which may be one. An empty one may be a null pointer."""
        out = Buffer(data) if self.seeded.getrandbits(1) else None
        return (out, out) if out else (Buffer(len(data)), data or None)

    def _call(self, name, lib, k, nonce, associated, data, tag, tag_length):
        out, source = self.buffers(data)
        status = getattr(lib, f"xise_aes_{self.mode}_{name}")(
            k, out, tag, tag_length, source, len(data), associated or None, len(associated), nonce,
            len(nonce))
        return status, out.read()

    def seal(self, lib, k, nonce, associated, text, tag_length):
        tag = Buffer(tag_length)
        return *self._call("seal", lib, k, nonce, associated, text, tag, tag_length), tag.read()

    def unseal(self, lib, k, nonce, associated, sealed, tag):
        return self._call("open", lib, k, nonce, associated, sealed, tag, len(tag))


def secret_calls(lib, seed, key_length, alignment):
    """Each function's name, status, arguments and outputs. All but the lengths is secret."""
    choose = random.Random(seed)
    # Whole pairs of blocks, one more block, and a part of one.
    key, text, nonce = (Secret(choose.randbytes(size)) for size in (key_length, 53, 12))
    block, associated = Secret(text[:16]), Secret(text[:35])
    # Only one of the seeds 1 and 2 has a carry through the counter.
    counter = Secret(choose.randbytes(16) if seed % 2 else b"\xff" * 15 + b"\xfe")
    sealed, tag = map(Secret, ccm(key, nonce, associated, text, 14))
    rest = len(text), associated, len(associated), nonce, len(nonce)
    # A caller may mark the whole of a key.
    schedule = Secret(new_key(lib, key).read())

    def k():
        return Buffer(schedule)

    def placed(content):
        return Buffer(content, alignment)

    def opening(tag):
        return lambda: (k(), placed(53), tag, 14, placed(sealed), *rest)

    gcm_sealed, gcm_tag = map(Secret, gcm(key, nonce, associated, text))
    # The associated data serves as a nonce that is hashed.
    hashed = 53, None, 0, associated, len(associated)

    def gcm_opening(tag):
        return lambda: (k(), placed(53), tag, 14, placed(gcm_sealed), *rest)

    def context(function=None, data=b""):
        """After the associated data, and this text."""
        result = new_gcm(lib, k(), nonce)
        assert lib.xise_aes_gcm_associate(result, associated, len(associated)) == OK
        assert not function or function(result, placed(len(data)), Secret(data), len(data)) == OK
        return result

    def verifying(tag):
        return lambda: (context(lib.xise_aes_gcm_decrypt, gcm_sealed), tag, 16)

    return [
        ("init", OK, lambda: (Buffer(Secret(choose.randbytes(KEY_BYTES))), key, key_length), {}),
        ("encrypt", 0, lambda: (k(), placed(16), placed(block)), {1: ecb(key, block)}),
        ("decrypt", 0, lambda: (k(), placed(16), placed(Secret(ecb(key, block)))), {1: block}),
        ("ctr", OK, lambda: (k(), placed(53), placed(text), 53, counter, 12),
         {1: ctr(key, counter, bytes(12) + text)[12:]}),
        ("ccm_seal", OK, lambda: (k(), placed(53), Buffer(14), 14, placed(text), *rest),
         {1: sealed, 2: tag}),
        ("ccm_open", OK, opening(tag), {1: text}),
        ("ccm_open", ERR_TAG, opening(Secret(choose.randbytes(14))), {1: bytes(53)}),
        ("gcm_seal", OK, lambda: (k(), placed(53), Buffer(16), 16, placed(text), *rest),
         {1: gcm_sealed, 2: gcm_tag}),
        ("gcm_seal", OK, lambda: (k(), placed(53), Buffer(16), 16, placed(text), *hashed),
         {2: gcm(key, associated, b"", text)[1]}),
        ("gcm_open", OK, gcm_opening(gcm_tag), {1: text}),
        ("gcm_open", ERR_TAG, gcm_opening(Secret(choose.randbytes(14))), {1: bytes(53)}),
        ("gcm_init", OK, lambda: (Buffer(GCM_BYTES), k(), associated, len(associated)), {}),
        ("gcm_associate", OK, lambda: (context(), placed(text), 53), {}),
        ("gcm_encrypt", OK, lambda: (context(), placed(53), placed(text), 53), {1: gcm_sealed}),
        ("gcm_decrypt", OK, lambda: (context(lib.xise_aes_gcm_decrypt, gcm_sealed[:3]), placed(50),
                                     placed(Secret(gcm_sealed[3:])), 50), {1: text[3:]}),
        ("gcm_final", OK, lambda: (context(lib.xise_aes_gcm_encrypt, text), placed(16), 16),
         {1: gcm_tag}),
        ("gcm_final_verify", OK, verifying(gcm_tag), {}),
        ("gcm_final_verify", ERR_TAG, verifying(block), {})]


def check_aes(lib, key_length=16, alignment=1):
    """`lib` has HEADERS, and --check-ct."""
    for (name, status, first, outputs), (_, _, second, _) in zip(
            *(secret_calls(lib, seed, key_length, alignment) for seed in (1, 2))):
        name, arguments = f"xise_aes_{name}", first()
        assert getattr(lib, name)(*arguments) == status, name
        assert {i: arguments[i].read() for i in outputs} == outputs, name
        left = lib.residue(name, first, second)
        assert not left, (name, left)
