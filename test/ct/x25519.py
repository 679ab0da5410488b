# RUN: %python %s %S/Inputs/x25519.c %t
"""X25519 leaks nothing, on every back end: as the build makes it, and at each level."""

import sys

from cryptography.hazmat.primitives.asymmetric import x25519
from runtime_targets import RUNTIME, TARGETS
from toolchain import build, run

source, program = sys.argv[1:]
key, point = bytes(range(7, 39)), bytes(range(100, 132))
wanted = x25519.X25519PrivateKey.from_private_bytes(key).exchange(
    x25519.X25519PublicKey.from_public_bytes(point)).hex()

for name, (flags, backend) in TARGETS.items():
    *target, library = flags.split()
    partial = ["-DXISE_MMUL_PARTIAL"] if backend == "mmul-partial" else []
    sources = [path for path in sorted(RUNTIME.glob("*/*.c"))
               if backend == "portable" or path.name != "portable.c"]
    for code in (["-O2", library], *([level, f"-I{RUNTIME}", *partial, *sources]
                                     for level in ("-O0", "-O2", "-Os", "-O3"))):
        build(program, "-g", *target, source, *code)
        # Without a multiplier, no multiplier can leak.
        check = "--check-ct-multiply" if name.startswith("rv32ec") else "--check-ct"
        output = run("xise-run", check, program, stdin=key + point)
        assert output.split() == [backend, wanted], (name, code, output)
