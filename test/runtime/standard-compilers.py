# RUN: %python %s %t
"""Other compilers use RISC-V's standard extensions if they have the builtins, and else plain C.

Their frames must stay within what is wiped.

Files that are compiled for different back ends of AES refuse each other's keys.
"""

import sys

from calls.aes_calls import gcm, new_key
from calls.hash_vectors import SHA256, SHA512
from calls.library import ERR_KEY, OK, Buffer, Library
from calls.runtime_targets import CORES, RUNTIME, STANDARD_CORES, compile_once
from harness.toolchain import run

HEADERS = ("xise/aes.h", "xise/sha2.h")
SOURCES = [*sorted(RUNTIME.glob("cipher-aes/*.c")), *sorted(RUNTIME.glob("hash-sha2/*.c"))]
KEY, NONCE, TEXT = bytes(range(24)), bytes(12), bytes(range(256)) + b"end"
CLANG, GCC = "clang-19", "riscv64-unknown-elf-gcc"


def seal(lib, k):
    out, tag = Buffer(len(TEXT)), Buffer(16)
    status, _ = lib.call_and_search("xise_aes_gcm_seal", k, out, tag, 16, TEXT, len(TEXT), None, 0,
                                    NONCE, 12)
    return status, out.read(), tag.read()


for name, compiler, instructions in (
        ("rv32imc_zkn", (CLANG, "--target=riscv32-unknown-elf"),
         ("aes32esmi", "aes32dsmi", "clmulh", "sha256sum0", "sha512sig0h")),
        ("rv64imac_zkn", (CLANG, "--target=riscv64-unknown-elf", "-mcmodel=medany"),
         ("aes64esm", "aes64dsm", "clmulh", "sha256sum0", "sha512sum0")),
        ("rv32imc_zkn", (GCC, "-mabi=ilp32"), ()),
        ("rv32imc_zbb", (GCC, "-mabi=ilp32"), ("rori",))):
    target = STANDARD_CORES[name]
    other = target._replace(compiler=(*compiler, f"-march={name}", "-ffreestanding"))
    objects = [compile_once(other, source) for source in SOURCES]
    listing = run("llvm-objdump", "-d", *objects)
    assert not (missing := [word for word in instructions if f"\t{word}\t" not in listing]), missing
    with Library(target._replace(library=""), sys.argv[1], *HEADERS, sources=objects,
                 folders=()) as lib:
        k, block = new_key(lib, KEY), Buffer(TEXT[:16])
        assert seal(lib, k) == (OK, *gcm(KEY, NONCE, b"", TEXT))
        lib.xise_aes_encrypt(k, block, block)
        lib.xise_aes_decrypt(k, block, block)
        assert block.read() == TEXT[:16]
        for sha in (SHA256, SHA512):
            digest = Buffer(sha.size)
            lib.call_and_search(f"xise_{sha.name}", digest, Buffer(TEXT, 8), len(TEXT))
            assert digest.read() == sha.digest(TEXT)

keys = []
for target in (CORES["rv32imc"], CORES["rv32imc_xcrf"], STANDARD_CORES["rv32imc_zkn"],
               STANDARD_CORES["rv32ec_zkne"]):
    with Library(target, sys.argv[1], "xise/aes.h", folders=("cipher-aes",)) as lib:
        for key in keys:
            assert seal(lib, key)[0] == ERR_KEY
        keys.append(new_key(lib, KEY).read())
