# RUN: %python %s %t
"""Reading a key file leaks nothing and leaves nothing, though all of its bytes are secret."""

import sys

from calls.keyfile_calls import FOLDERS, HEADERS, check_secrets, seeded, value
from calls.library import ERR_ALGORITHM, ERR_ENCODING, ERR_NOT_PUBLIC, Buffer, Library, Secret
from calls.runtime_targets import CORES


def through(command):
    return lambda key: key.through(command)


def with_public_key(key):
    der = key.through("pkey -outform DER")
    return value(0x30, b"\2\1\1", der[5:], value(0x81, b"\0", key.public))


def check_all(lib):
    # `ec -text` prints the secret before the PEM, and `pkey -text` after it.
    for kind, encode in (
            ("prime256v1", through("ec -text")), ("prime256v1", through("ec -outform DER")),
            ("prime256v1", lambda key: key.through("ec -no_public").decode().encode("utf-16")),
            ("brainpoolP160r1", through("ec -conv_form compressed -param_enc explicit")),
            ("sect163r2", through("pkey")), ("sect163r2", through("ec -no_public")),
            ("ed25519", through("pkey -text")), ("ed25519", with_public_key),
            ("x25519", through("pkey -outform DER")), ("x25519", with_public_key),
            ("rsa", through("rsa -text")), ("rsa", through("rsa -traditional -outform DER"))):
        check_secrets(lib, kind, encode)
    check_secrets(lib, "prime256v1", lambda key: key.pem[:100], ERR_ENCODING)
    check_secrets(lib, "prime256v1", lambda key: key.through("ec -outform DER")[:60], ERR_ENCODING)
    check_secrets(lib, "prime256v1", through("ec -outform DER"), ERR_NOT_PUBLIC, "public")
    check_secrets(lib, "ed25519", lambda key: seeded("rsa", key is not seeded("ed25519", 0)).pem,
                  ERR_ALGORITHM)
    first, second = ([Buffer(32, alignment=8), Secret(key.pem), len(key.pem)]
                     for key in (seeded("secp384r1", 0), seeded("secp384r1", 1)))
    assert not lib.residue("xise_keyfile_identify", first, second), lib.target.name


# The reader is the same for every back end, but the checks of a key use their registers.
for target in (*CORES["rv32imc_xcrf"].at_each_level(), *CORES["em9d"].at_each_level(),
               CORES["rv64imac"], CORES["rv32ec_xmmul-small"]):
    with Library(target, sys.argv[1], *HEADERS, folders=FOLDERS, check="--check-ct") as lib:
        check_all(lib)
