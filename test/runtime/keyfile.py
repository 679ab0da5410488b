# RUN: %python %s %t
"""Key files: what the openssl command writes is read, and anything else gets its own error."""

import base64
import codecs
import sys
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.serialization import (Encoding, NoEncryption, PrivateFormat,
                                                          load_pem_private_key)

from calls import ec_calls, rsa_calls
from calls.keyfile_calls import (BINARY, FAMILIES, HEADERS, RSA_STORAGE, arguments_for, check,
                                 curve_of, describe, output_of, seeded, value)
from calls.library import (ERR_ALGORITHM, ERR_CERTIFICATE, ERR_CURVE, ERR_ENCODING, ERR_ENCRYPTED,
                           ERR_KEY, ERR_LENGTH, ERR_NO_KEY, ERR_NOT_PRIVATE, ERR_NOT_PUBLIC,
                           ERR_OTHER_CURVE, ERR_POINT, ERR_PROTOCOL, ERR_SCALAR, ERR_VERSION, OK,
                           Buffer, Library)
from calls.runtime_targets import TARGETS
from harness.manual import c_blocks
from harness.toolchain import ROOT
from models.curves import N, big

P256, ED25519, X25519, RSA = map(seeded, ("prime256v1", "ed25519", "x25519", "rsa"))
P384, B163 = seeded("secp384r1"), seeded("sect163r2")
ONE_OF_EACH = (P256, P384, B163, ED25519, X25519, RSA)
BUILT_IN = ("prime256v1", *ec_calls.BUILT_IN, *BINARY)
# The reader knows these by name, for a program that sets them up itself.
NAMED_TOO = ("prime192v1", "secp224r1", "brainpoolP224r1", "brainpoolP320r1")
FORMS = ("-outform PEM", "-outform DER")


def pem(label, der):
    return b"-----BEGIN %b-----\n%b-----END %b-----\n" % (label, base64.encodebytes(der), label)


def saved(key):
    Path(path := f"{sys.argv[1]}.{key.kind}.key").write_bytes(key.pem)
    return path


def identify(lib, data):
    status = lib.test_identify(out := Buffer(3), data or None, len(data))
    family, is_private, field_len = out.read()
    assert status == OK or out.read() == bytes(3)
    return (FAMILIES[family], ("public", "private")[is_private], field_len) if family else status


def commands_for(key):
    """Each half, with a command that writes it."""
    yield from (("private", "pkey"), ("private", "pkcs8 -topk8 -nocrypt"),
                ("public", "pkey -pubout"))
    if key.family == "rsa":
        yield from (("private", "rsa -traditional"), ("public", "rsa -RSAPublicKey_out"))
    elif key.family in ("p256", "ec", "ec2m"):
        yield "private", "ec -no_public"
        for form in ("uncompressed", "compressed", "hybrid"):
            for parameters in ("named_curve", "explicit")[:1 if key.family == "ec2m" else 2]:
                options = f"-conv_form {form} -param_enc {parameters}"
                yield from (("private", f"ec {options}"), ("public", f"ec -pubout {options}"))


def check_commands(lib, key):
    for half, command in commands_for(key):
        for form in FORMS:
            data = key.through(f"{command} {form}")
            check(lib, key, half, data)
            assert identify(lib, data)[:2] == (key.family, half)
            if half == "private":
                check(lib, key, "public", data, ERR_NOT_PUBLIC)
            else:
                check(lib, key, "private", data, ERR_NOT_PRIVATE)
    check(lib, key, "private", key.through("pkey -text"))
    check(lib, key, "public", key.through("pkey -pubout -text_pub"))
    if tool := {"rsa": "rsa -modulus", "p256": "ec"}.get(key.family):
        check(lib, key, "private", key.through(f"{tool} -text"))


def check_curve(lib, kind):
    key = seeded(kind)
    check(lib, key, "private", key.pem)
    check(lib, key, "public", key.through("ec -pubout -conv_form compressed"))
    if key.family != "ec2m":
        explicit = output_of("pkey", key.through("ec -param_enc explicit"))
        check(lib, key, "private", explicit)
        assert identify(lib, explicit) == identify(lib, key.pem)
    if kind not in BUILT_IN:
        assert identify(lib, key.pem) == ERR_OTHER_CURVE
    elif key is not P256:
        assert identify(lib, key.pem) == (key.family, "private", len(key.public) // 2)
        assert lib.test_read_identified(sk := Buffer(len(key.private)), key.pem, len(key.pem)) == OK
        assert sk.read() == key.private
    for other in map(seeded, BUILT_IN):
        if other is not key:
            check(lib, other, "private", key.pem, ERR_OTHER_CURVE)


def check_generated(lib):
    """The commands that make a key take no seed, so cryptography tells what each has made."""
    for kind, command in (
            ("prime256v1", "ecparam -name prime256v1 -genkey"),
            ("prime256v1", "ecparam -name prime256v1 -genkey -text -param_enc explicit"),
            ("secp384r1", "ecparam -name secp384r1 -genkey -noout -outform DER"),
            ("secp521r1", "genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-521 -text"),
            ("ed25519", "genpkey -algorithm ed25519 -text -outform DER"),
            ("x25519", "genpkey -algorithm x25519"), ("rsa", "genrsa 1024")):
        data = output_of(command)
        plain = output_of("pkey" + " -inform DER" * ("DER" in command)
                          + " -ec_param_enc named_curve" * ("explicit" in command), data)
        check(lib, describe(kind, load_pem_private_key(plain, None)), "private", data)


def retyped(text):
    """What editors, shells and C's strings make of a PEM file."""
    crlf = text.replace(b"\n", b"\r\n")
    first, *body, last = text.splitlines()
    yield from (crlf, text.replace(b"\n", b"\r"), codecs.BOM_UTF8 + crlf, text.strip(),
                text + b"\0", text + b"\xff" * 9, text.replace(b"\n", b" "),
                text.replace(b"=", b""), text + text[:50],
                b"\t" + text.replace(b"\n", b" \n\n\t"), b"\n".join([first, b"".join(body), last]),
                "0 clé --- BEGIN\n---BEGIN\n".encode() + text + b"more text\n")
    for encoding in ("utf-16-le", "utf-16-be"):
        yield ("\ufeff" + crlf.decode()).encode(encoding)


def check_texts(lib):
    for key in (P256, ED25519, RSA):
        for half, text in (("private", key.pem), ("public", key.through("pkey -pubout"))):
            for data in retyped(text):
                check(lib, key, half, data)
    first, line, *rest = P256.pem.splitlines(True)
    for data in (b"0", b"no key\n", P256.private, line + b"".join(rest), first + b"".join(rest),
                 first + line + b"".join(rest[:-1]), first + line * 2 + b"".join(rest),
                 *(first + line[:8] + c + line[9:] + b"".join(rest) for c in (b"=", b"_", b"-")),
                 P256.pem.replace(b"\n", b"\\n"), b"-----BEGIN " + b"A" * 99 + b"-----\n",
                 pem(b"PRIVATE KEY", b""),
                 pem(b"PRIVATE KEY", P256.through(f"ec {FORMS[1]}") + b"x")):
        check(lib, P256, "private", data, ERR_ENCODING)
        assert identify(lib, data) == ERR_ENCODING


def check_other_contents(lib):
    """Each is refused with its cause by every reader, and a key among them is found."""
    subject, password = f"-new -key {saved(P256)} -subj /CN=test", "-passout pass:secret"
    certificate = output_of(f"req -x509 {subject}")
    cases = [(ERR_ENCRYPTED, key.through(f"{tool} -aes128 {password}"))
             for key, tool in ((P256, "ec"), (RSA, "rsa -traditional"), (ED25519, "pkey"))]
    bundle = output_of(f"pkcs12 -export -inkey {saved(P256)} {password}", certificate)
    cases += [(ERR_ENCRYPTED, bundle), (ERR_PROTOCOL, load_pem_private_key(
        ED25519.pem, None).private_bytes(Encoding.PEM, PrivateFormat.OpenSSH, NoEncryption()))]
    # Its numbers are not looked at.
    dsa = value(0x30, b"\2\1\0", *[value(2, b"\1" * 20)] * 5)
    cases += [(ERR_ALGORITHM, dsa), (ERR_ALGORITHM, pem(b"DSA PRIVATE KEY", dsa)),
              (ERR_NO_KEY, b"")]
    for form in FORMS:
        cases += [(ERR_ENCRYPTED, RSA.through(f"pkcs8 -topk8 {password} {form}")),
                  (ERR_CERTIFICATE, output_of(f"x509 {form}", certificate)),
                  (ERR_CERTIFICATE, output_of(f"req {subject} {form}")),
                  (ERR_NO_KEY, output_of(f"ecparam -name prime256v1 {form}")),
                  (ERR_NO_KEY, output_of(f"ecparam -name prime256v1 -param_enc explicit {form}")),
                  *((ERR_ALGORITHM, output_of(f"genpkey -algorithm {name} {form}"))
                    for name in ("ed448", "x448", "RSA-PSS -pkeyopt rsa_keygen_bits:1024"))]
    for status, data in cases:
        assert identify(lib, data) == status, data
        for key in ONE_OF_EACH:
            check(lib, key, "private", data, status)
    check(lib, P256, "public", certificate, ERR_CERTIFICATE)

    public, parameters = P256.through("pkey -pubout"), output_of("ecparam -name prime256v1")
    for data in (certificate + P256.pem, P256.pem + certificate, public + P256.pem + RSA.pem,
                 output_of("pkcs12 -nodes -passin pass:secret", bundle),
                 output_of(f"ecparam -name prime256v1 {FORMS[1]}")
                 + P256.through(f"ec {FORMS[1]}")):
        check(lib, P256, "private", data)
    check(lib, P256, "public", RSA.pem + cases[2][1] + public)
    check(lib, P256, "private", parameters + certificate + parameters, ERR_CERTIFICATE)
    check(lib, P256, "private", parameters + cases[0][1], ERR_ENCRYPTED)


def check_other_keys(lib):
    long_rsa = describe("rsa", rsa_calls.in_openssl(rsa_calls.make_key(1024, 1024)))
    check(lib, long_rsa, "private", long_rsa.pem)
    for key in (*ONE_OF_EACH, long_rsa):
        for other in ONE_OF_EACH:
            if other.kind != key.kind:
                status = ERR_OTHER_CURVE if {key, other} <= {P256, P384, B163} else ERR_ALGORITHM
                check(lib, other, "private", key.pem, status)
                check(lib, other, "public", key.through(f"pkey -pubout {FORMS[1]}"), status)
    # The twisted curve has the same prime and order.
    twisted, plain = seeded("brainpoolP256t1"), seeded("brainpoolP256r1")
    explicit = twisted.through("ec -param_enc explicit")
    check(lib, twisted, "private", explicit)
    for key, data in ((plain, explicit), (plain, twisted.pem), (twisted, plain.pem),
                      (twisted, twisted.pem), (B163, B163.through("ec -param_enc explicit"))):
        check(lib, key, "private", data, ERR_OTHER_CURVE)
    curve, data = curve_of(P256.kind), P256.through(f"ec -pubout -param_enc explicit {FORMS[1]}")
    for number in map(big, (curve.p, curve.a, curve.b, *curve.g, curve.n)):
        changed = data.replace(number, number[:-1] + bytes([number[-1] ^ 2]))
        check(lib, P256, "public", changed, ERR_OTHER_CURVE)
    check(lib, RSA, "private", output_of("genrsa -primes 3 1024"), ERR_VERSION)


def check_contents(lib):
    """Structures that other programs write, and numbers that are wrong."""
    oid = output_of(f"ecparam -name prime256v1 {FORMS[1]}")
    algorithm = value(0x30, bytes.fromhex("06072a8648ce3d0201"), oid)

    def sec1(sk, pk=None, version=1, curve=oid):
        return value(0x30, bytes([2, 1, version]), value(4, sk), value(0xa0, curve) * bool(curve),
                     value(0xa1, value(3, b"\0", pk)) if pk is not None else b"")

    def pkcs8(algorithm, inner, version=0, *rest):
        return value(0x30, bytes([2, 1, version]), algorithm, value(4, inner), *rest)

    sk, pk, other = P256.private, P256.public, seeded("prime256v1", 1).public
    off_curve, bit = pk[:-1] + bytes([pk[-1] ^ 2]), pk[-1] & 1
    check(lib, P256._replace(private=big(5)), "private", sec1(b"\5"))
    for status, data in (
            (OK, sec1(b"\0" + sk, pk)), (OK, pkcs8(algorithm, sec1(sk), 0, value(0xa0, oid))),
            (ERR_SCALAR, sec1(b"\1" + sk)), (ERR_SCALAR, sec1(b"")), (ERR_SCALAR, sec1(big(N), pk)),
            (ERR_SCALAR, sec1(big(N))), (ERR_KEY, sec1(sk, other)),
            (ERR_POINT, sec1(sk, off_curve)),
            (ERR_KEY, sec1(sk, bytes([3 - bit]) + pk[1:33])), (ERR_POINT, sec1(sk, b"")),
            (ERR_KEY, pkcs8(algorithm, sec1(sk, curve=value(6, b"\x2b\1")))),
            (ERR_VERSION, sec1(sk, version=2)), (ERR_VERSION, pkcs8(algorithm, sec1(sk), 2)),
            (ERR_ENCODING, sec1(sk, curve=b"")), (ERR_ENCODING, sec1(sk, curve=b"\5\0"))):
        check(lib, P256, "private", data, status)
    for point in (off_curve, pk[:-1], pk + b"\0", b"\0", b"", b"\5" + pk[1:],
                  bytes([7 - bit]) + pk[1:], b"\2" + big(1)):
        check(lib, P256, "public", value(0x30, algorithm, value(3, b"\0", point)), ERR_POINT)

    for key, last in ((ED25519, 0x70), (X25519, 0x6e)):
        algorithm, inner = value(0x30, value(6, bytes([0x2b, 0x65, last]))), value(4, key.private)
        for status, version, stated in ((OK, 1, key.public), (ERR_KEY, 1, key.public[::-1]),
                                        (ERR_ENCODING, 1, key.public[1:]),
                                        (ERR_ENCODING, 0, key.public)):
            check(lib, key, "private", pkcs8(algorithm, inner, version, value(0x81, b"\0", stated)),
                  status)
        check(lib, key, "private", pkcs8(algorithm, value(4, key.private[1:])), ERR_ENCODING)
    check(lib, RSA, "private", RSA.private[:-1] + bytes([RSA.private[-1] ^ 1]), ERR_KEY)
    assert lib.xise_keyfile_ec_private(bytes(ec_calls.CURVE_BYTES), None, P384.pem,
                                       len(P384.pem)) == ERR_CURVE


def check_buffers(lib):
    """An output may be the file, and an RSA key signs from its storage."""
    for key in ONE_OF_EACH:
        for half, command in (("private", "pkcs8 -topk8 -nocrypt"), ("public", "pkey -pubout")):
            for form in FORMS:
                lib.free()
                both = Buffer(data := key.through(f"{command} {form}"))
                out, arguments = arguments_for(lib, key, half, data)
                arguments = [both if x is out or x is data else
                             len(data) if x == RSA_STORAGE else x for x in arguments]
                assert getattr(lib, f"xise_keyfile_{key.family}_{half}")(*arguments) == OK
                assert both.read().startswith(getattr(key, half)), (key.kind, half, form)

    digest, size = bytes(range(32)), len(RSA.private)
    for data in (RSA.private, pem(b"RSA PRIVATE KEY", RSA.private)):
        lib.free()
        key, storage, sig = Buffer(rsa_calls.KEY_BYTES), Buffer(size), Buffer(128)
        assert lib.xise_keyfile_rsa_private(key, storage, size, data, len(data)) == OK
        assert lib.xise_rsa_pkcs1_sign(sig, 128, digest, 32, key) == OK
        assert sig.read() == output_of(
            f"pkeyutl -sign -pkeyopt digest:sha256 -inkey {saved(RSA)}", digest)
        for short, room in ((Buffer(size - 1), size - 1), (None, 0)):
            assert lib.xise_keyfile_rsa_private(key, short, room, data, len(data)) == ERR_LENGTH
            assert lib.xise_rsa_size(key) == 0 and (not short or short.read() == bytes(room))


def check_manual():
    """The page's example signs with the file that its comment names."""
    data, digest = output_of("ecparam -name prime256v1 -genkey"), bytes(range(32))
    [example] = c_blocks((ROOT / "docs/key-files.md").read_text())
    header = Path(f"{sys.argv[1]}.example.h").resolve()
    header.write_text(example.replace("int sign", "static inline int test_sign"))
    with Library(TARGETS["rv32imc_xcrf"], sys.argv[1], str(header)) as lib:
        assert lib.test_sign(sig := Buffer(64), digest, data, len(data)) == OK
        numbers = divmod(int.from_bytes(sig.read(), "big"), 2**256)
    load_pem_private_key(data, None).public_key().verify(
        utils.encode_dss_signature(*numbers), digest, ec.ECDSA(rsa_calls.prehashed(digest)))


check_manual()
with Library(TARGETS["host"], sys.argv[1], *HEADERS, "xise/rsa.h") as lib:
    for key in ONE_OF_EACH:
        check_commands(lib, key)
    for kind in (*BUILT_IN, *NAMED_TOO):
        check_curve(lib, kind)
    for step in (check_generated, check_texts, check_other_contents, check_other_keys,
                 check_contents, check_buffers):
        step(lib)

for name in ("rv32imc_xcrf", "em9d-small", "rv64imac"):
    with Library(TARGETS[name], sys.argv[1], *HEADERS, "xise/rsa.h") as lib:
        for step in (check_other_contents, check_contents, check_buffers):
            step(lib)
