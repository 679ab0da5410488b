"""The ways to build libsodium, BearSSL and Mbed TLS: which files, and with which options."""

import sys
from typing import NamedTuple

from common import PROGRAMS, ROOT

sys.path.append(str(ROOT / "scripts"))
from upstream import pins  # noqa: E402

ED25519 = ("ed25519_keypair", "ed25519_sign", "ed25519_verify")
P256 = ("p256_public", "p256_sign", "p256_verify", "p256_ecdh")
GCM = ("aes_gcm_seal",)


class Library(NamedTuple):
    title: str
    pin: pins.Pin
    # Our files in programs/library that give it libxise's API.
    wrappers: tuple[str, ...]
    include: tuple[str, ...]
    flags: tuple[str, ...] = ()


class Variant(NamedTuple):
    """One implementation of some operations. Its files are found by their names, without ".c"."""
    library: Library
    name: str
    operations: tuple[str, ...]
    files: tuple[str, ...]
    macros: tuple[str, ...] = ()


# The macros are those that its configure script would define.
LIBSODIUM = Library("libsodium", pins.LIBSODIUM, ("libsodium",), ("src/libsodium/include/sodium",),
                    ("-fno-strict-aliasing", "-fno-strict-overflow", "-DCONFIGURED",
                     "-DNATIVE_LITTLE_ENDIAN", "-DHAVE_INLINE_ASM", "-DHAVE_WEAK_SYMBOLS",
                     "-DHAVE_C_VARARRAYS"))
BEARSSL = Library("BearSSL", pins.BEARSSL, ("bearssl",), ("inc", "src"))
MBEDTLS = Library("Mbed TLS", pins.MBEDTLS, ("mbedtls", "pool"),
                  ("include", "library", "3rdparty/everest/include",
                   "3rdparty/everest/include/everest", "3rdparty/everest/include/everest/kremlib",
                   "3rdparty/p256-m/p256-m"),
                  (f'-DMBEDTLS_CONFIG_FILE="{PROGRAMS}/library/mbedtls_config.h"',))
LIBRARIES = (LIBSODIUM, BEARSSL, MBEDTLS)


def words(text: str, prefix: str = "") -> tuple[str, ...]:
    return tuple(prefix + word for word in text.split())


def bearssl_integers(kind: str) -> tuple[str, ...]:
    return ("ccopy", "i32_div32") + words(
        "add bitlen decmod decode encode fmont iszero modpow montmul muladd rshift sub tmont "
        f"ninv{kind[1:]}", f"{kind}_")


def bearssl_name(implementation: str, macros: tuple[str, ...]) -> str:
    return implementation + (" Karatsuba" if "BR_SLOW_MUL15" in macros else "")


def bearssl_x25519(curve: str, *macros: str) -> Variant:
    integers = bearssl_integers(curve) if curve.startswith("i") else ("ccopy",)
    return Variant(BEARSSL, bearssl_name(curve, macros), ("x25519",),
                   (f"ec_c25519_{curve}", *integers), (f"CURVE=br_ec_c25519_{curve}", *macros))


def bearssl_p256(curve: str, scalars: str, *macros: str) -> Variant:
    implementation = f"ec_prime_{curve}" if curve.startswith("i") else f"ec_p256_{curve}"
    files = (implementation, *bearssl_integers(scalars), f"{scalars}_decred",
             *words("bits sign_raw vrfy_raw", f"ecdsa_{scalars}_"),
             *words("ec_secp256r1 ec_secp384r1 ec_secp521r1 hmac hmac_drbg sha2small dec32be "
                    "enc32be"))
    return Variant(BEARSSL, bearssl_name(f"{curve}/{scalars}", macros), P256, files,
                   (f"CURVE=br_{implementation}", f"ECDSA={scalars}", *macros))


MBEDTLS_CURVES = words("bignum bignum_core constant_time ecp ecp_curves platform_util")


def mbedtls_p256(nist: bool = True, table: bool = True) -> Variant:
    name = "bignum" + ("" if nist else ", no NIST") + ("" if table else ", no table")
    macros = f"DP_SECP256R1_ENABLED FIXED_POINT_OPTIM={table:d}" + (" NIST_OPTIM" if nist else "")
    return Variant(MBEDTLS, name, P256, MBEDTLS_CURVES + words("ecdsa hmac_drbg md sha256"),
                   words(macros, "MBEDTLS_ECP_"))


def sodium_hash(name: str) -> Variant:
    return Variant(LIBSODIUM, "", (name,), (f"hash_{name}_cp", "sodium/utils"))


def bearssl_hash(name: str) -> Variant:
    files = {"sha256": "sha2small dec32be enc32be", "sha512": "sha2big dec64be enc64be"}
    return Variant(BEARSSL, "", (name,), words(files[name]))


def mbedtls_hash(name: str, smaller: bool = False) -> Variant:
    return Variant(MBEDTLS, "smaller" if smaller else "", (name,), (name, "platform_util"),
                   words("C SMALLER" if smaller else "C", f"MBEDTLS_{name.upper()}_"))


def mbedtls_gcm(large_table: bool) -> Variant:
    return Variant(MBEDTLS, "large table" if large_table else "", GCM,
                   words("aes block_cipher constant_time gcm platform_util"),
                   words("AES_C GCM_C" + (" GCM_LARGE_TABLE" if large_table else ""), "MBEDTLS_"))


def bearssl_gcm(ghash: str) -> Variant:
    return Variant(BEARSSL, f"ct/{ghash}", GCM,
                   words(f"aes_ct aes_ct_ctr aes_ct_enc gcm ghash_{ghash}"),
                   (f"GHASH=br_ghash_{ghash}",))


SODIUM_25519 = Variant(LIBSODIUM, "ref10", ("x25519", "x25519_public", *ED25519), words(
    "ed25519_ref10 x25519_ref10 scalarmult_curve25519 ref10/keypair ref10/sign ref10/open "
    "hash_sha512_cp sodium/verify sodium/utils"))
MBEDTLS_EVEREST = Variant(MBEDTLS, "Everest", ("x25519",), ("Hacl_Curve25519_joined",),
                          ("MBEDTLS_ECDH_VARIANT_EVEREST_ENABLED",))
MBEDTLS_X25519 = Variant(MBEDTLS, "bignum", ("x25519",), MBEDTLS_CURVES,
                         ("MBEDTLS_ECP_DP_CURVE25519_ENABLED",))
MBEDTLS_P256M = Variant(MBEDTLS, "p256-m", ("p256_public", "p256_verify", "p256_ecdh"),
                        ("p256-m", "platform_util"),
                        ("MBEDTLS_PSA_P256M_DRIVER_ENABLED", "MUL64_IS_CONSTANT_TIME"))

# All that bench/survey.py tries.
VARIANTS = [
    *(variant for name in ("sha256", "sha512") for variant in (
        sodium_hash(name), bearssl_hash(name), mbedtls_hash(name), mbedtls_hash(name, True))),
    SODIUM_25519,
    *map(bearssl_x25519, ("m31", "m15", "i31", "i15")), bearssl_x25519("m15", "BR_SLOW_MUL15"),
    MBEDTLS_EVEREST, MBEDTLS_X25519,
    bearssl_p256("m31", "i31"), bearssl_p256("m15", "i15"), bearssl_p256("m15", "i31"),
    bearssl_p256("i31", "i31"), bearssl_p256("m15", "i15", "BR_SLOW_MUL15"),
    mbedtls_p256(), mbedtls_p256(nist=False), mbedtls_p256(table=False), MBEDTLS_P256M,
    mbedtls_gcm(False), mbedtls_gcm(True), bearssl_gcm("ctmul"), bearssl_gcm("ctmul32"),
]
