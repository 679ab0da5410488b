# RUN: %python %s %t
"""<xise/ec.h> agrees with the openssl command both ways, and with PyCryptodome's RFC 6979."""

import hashlib
import random
import re
import sys
from pathlib import Path

from Cryptodome.Hash import SHA224, SHA256, SHA384, SHA512
from Cryptodome.PublicKey import ECC
from Cryptodome.Signature import DSS
from Cryptodome.Util.asn1 import DerBitString, DerOctetString, DerSequence

from calls.ec_calls import BUILT_IN, FOLDERS, HEADERS, check, load
from calls.library import ERR_SIGNATURE, OK, Buffer, Library
from calls.runtime_targets import TARGETS
from models.ec_model import named, openssl

stem, rng = sys.argv[1], random.Random(521)
OTHERS = ("secp160r1", "secp224k1", "secp224r1", "prime239v1", "brainpoolP320t1")


def saved(suffix, data):
    Path(stem + suffix).write_bytes(data)
    return stem + suffix


def output(lib, handle, function, size, *inputs):
    buffer = Buffer(size)
    assert getattr(lib, f"xise_ec_{function}")(handle, buffer, *inputs) == OK
    return buffer.read()


def check_both_ways(lib, curve):
    handle, size = load(lib, curve), curve.field_len
    sk, their_sk = (curve.scalar(rng.randrange(1, curve.n)) for _ in range(2))
    pk = output(lib, handle, "public", 1 + 2 * size, sk)

    # OpenSSL computes the public half of a key that has none.
    oid = openssl("ecparam", "-name", curve.name, "-outform", "DER")
    theirs = saved(".key", DerSequence([1, DerOctetString(their_sk).encode(),
                                        bytes([0xa0, len(oid)]) + oid]).encode())
    algorithm, bits = DerSequence().decode(openssl(
        "ec", "-inform", "DER", "-in", theirs, "-pubout", "-outform", "DER", "-conv_form",
        "compressed"))
    their_pk = output(lib, handle, "decompress", len(pk), DerBitString().decode(bits).value)
    check(lib, handle, "public", [their_sk], OK, their_pk)
    ours = saved(".pub", DerSequence([algorithm, DerBitString(
        output(lib, handle, "compress", 1 + size, pk)).encode()]).encode())

    utility = ["pkeyutl", "-keyform", "DER", "-inkey"]
    check(lib, handle, "ecdh", [sk, their_pk], OK,
          openssl(*utility, theirs, "-derive", "-peerform", "DER", "-peerkey", ours))

    digest, der = rng.randbytes(rng.choice([20, 32, 48, 64])), Buffer(2 * curve.order_len + 9)
    sig = output(lib, handle, "sign", 2 * curve.order_len, digest, len(digest), sk)
    length = lib.xise_ec_signature_to_der(handle, der, sig)
    assert re.search(b"Verified", openssl(*utility, ours, "-pubin", "-verify", "-sigfile",
                                          saved(".sig", der.read()[:length]), stdin=digest))

    der = openssl(*utility, theirs, "-sign", stdin=digest)
    sig = output(lib, handle, "signature_from_der", len(sig), der, len(der))
    check(lib, handle, "verify", [sig, digest, len(digest), their_pk], OK)
    check(lib, handle, "verify", [sig, digest, len(digest), pk], ERR_SIGNATURE)


def check_nonces(lib, title, curve):
    handle, d = load(lib, curve), rng.randrange(1, curve.n)
    signer = DSS.new(ECC.construct(curve=title, d=d), "deterministic-rfc6979")
    for algorithm in (SHA224, SHA256, SHA384, SHA512):
        digest = hashlib.new(f"sha{8 * algorithm.digest_size}", b"test").digest()
        check(lib, handle, "sign", [digest, len(digest), curve.scalar(d)], OK,
              signer.sign(algorithm.new(b"test")))


with Library(TARGETS["host"], stem, *HEADERS, folders=FOLDERS) as lib:
    for name in (*BUILT_IN, *OTHERS):
        check_both_ways(lib, named(name))
    for title, name in (("P-256", "prime256v1"), ("P-384", "secp384r1"), ("P-521", "secp521r1")):
        check_nonces(lib, title, named(name))

with Library(TARGETS["rv32imc_xcrf"], stem, *HEADERS, folders=FOLDERS) as lib:
    for name in BUILT_IN:
        check_both_ways(lib, named(name))
