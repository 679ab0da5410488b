# RUN: %python %s %t
"""A key file that is changed or cut short is refused, or gives the key that is in it."""

import base64
import random
import struct
import sys

from calls.keyfile_calls import HEADERS, arguments_for, seeded
from calls.library import OK, Library
from calls.runtime_targets import HOSTS, RUNTIME, build_against, compile_once
from harness.tiers import tier
from harness.toolchain import ROOT, run

rng = random.Random(7468)
HOST = HOSTS["host"]
PARSERS = ("common", "protocol-keyfile", "protocol-rsa")
SAMPLES = [(seeded(kind), half, seeded(kind).through(f"{command} -outform DER"))
           for kind, half, command in (
               ("prime256v1", "private", "pkcs8 -topk8 -nocrypt"),
               ("prime256v1", "public", "pkey -pubout"),
               ("brainpoolP160r1", "private", "ec -param_enc explicit -conv_form compressed"),
               ("sect163r2", "private", "ec"), ("ed25519", "private", "pkey"),
               ("x25519", "public", "pkey -pubout"), ("rsa", "private", "pkcs8 -topk8 -nocrypt"),
               ("rsa", "public", "pkey -pubout"))]


def pem(der, half):
    label = f"{half.upper()} KEY-----\n".encode()
    return b"-----BEGIN " + label + base64.encodebytes(der) + b"-----END " + label


def changed(data, at, bits):
    return data[:at] + bytes([data[at] ^ bits]) + data[at + 1:]


def mutated(data):
    """Every prefix, a change of every byte, and pieces that are dropped or repeated."""
    for at in range(len(data)):
        yield data[:at]
        for _ in range(tier(1, 8)):
            yield changed(data, at, rng.choice([1, 2, 0x80, rng.randrange(1, 256)]))
        yield data[:at] + data[max(0, at + rng.randrange(-9, 9)):]


def fuzz_inputs():
    for key, half, der in SAMPLES:
        for data in mutated(der):
            yield rng.choice([data, pem(data, half)])
        if key.family != "rsa":
            yield from mutated(pem(der, half))


# The fuzz target holds all readers to their bounds, and to giving only keys that are valid.
checked = HOST._replace(name="host-address", compiler=(*HOST.compiler, "-fsanitize=address"))
# The arithmetic has tests of its own, and is slow to compile with that sanitizer.
arithmetic = [compile_once(HOST, source) for source in sorted(RUNTIME.glob("*/*.c"))
              if source.parent.name not in PARSERS]
replay = build_against(checked, f"{sys.argv[1]}.replay", ROOT / "test/fuzz/Inputs/keyfile.c",
                       ROOT / "test/runtime/Inputs/replay.c", *arithmetic, folders=PARSERS)
inputs = b"".join(struct.pack("<H", len(x)) + x for x in fuzz_inputs())
assert int(run(*replay, stdin=inputs)) > 7000

# A key on a Weierstrass or binary curve has enough redundancy that no change of one bit gives
# another key. The others' secret or point is any 32 bytes, which end the file.
with Library(HOST, sys.argv[1], *HEADERS) as lib:
    for key, half, der in SAMPLES[:6]:
        read = getattr(lib, f"xise_keyfile_{key.family}_{half}")
        for at in range(len(der)):
            lib.free()
            data = changed(der, at, 1 << rng.randrange(8))
            out, arguments = arguments_for(lib, key, half, data)
            status = read(*arguments)
            if key.kind.endswith("25519") and at >= len(der) - 32:
                assert (status, out.read()) == (OK, data[-32:])
            else:
                assert status != OK or out.read() == getattr(key, half), (key.kind, at)
