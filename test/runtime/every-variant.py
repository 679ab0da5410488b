# RUN: %python %s %build %t
"""Each libxise that the build makes is right, takes one time, and leaves no key on the stack.

And -lxise links the fastest of those that the flags allow.
"""

import random
import re
import sys
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from toolchain import ROOT, build, core, run

riscv, arc = Path(sys.argv[1], "lib/xise/riscv"), Path(sys.argv[1], "lib/xise/arc")
stem = sys.argv[2]
rng = random.Random(3)
inputs = [(bytes(32), bytes([2]) + bytes(31)), (b"\xff" * 32, b"\xff" * 32),
          (rng.randbytes(32), rng.randbytes(32))]
expected = [X25519PrivateKey.from_private_bytes(sk).exchange(X25519PublicKey.from_public_bytes(pk))
            for sk, pk in inputs]


def build_for(flags, source, library):
    return build(stem, *flags, "-O2", ROOT / "test/runtime/Inputs" / source, library)


def measure(flags, library):
    program = build_for(flags, "x25519.c", library)
    output = run(*program, stdin=b"".join(b"x" + sk + pk for sk, pk in inputs))
    results, _, cycles = zip(*(line.split() for line in output.splitlines()[1:]))
    assert list(results) == [secret.hex() for secret in expected], (flags, library)
    assert len(set(cycles)) == 1, (flags, library, cycles)
    return int(cycles[0])


def check_symbols(library):
    """Above all no __mulsi3, which exits early, and no mutable data."""
    symbols = run("llvm-nm", library)
    outside = {name for name in re.findall(r" U (\S+)", symbols) if not name.startswith("xise_")}
    assert outside <= {"memcpy", "memset"}, (library, outside)
    assert not re.search(r" [bBdDsSC] ", symbols), library


def check(flags, plain, extended):
    """The flags name xmmul, and the folders are those of the variant without it and with it."""
    libraries = [plain / "libxise.a", extended / "libxise-mmul.a", extended / "libxise-partial.a"]
    for library in libraries:
        check_symbols(library)
        left_behind = run(*build_for(flags, "dead-stack.c", library)).split()
        assert left_behind == ["32", "0", "0"], (library, left_behind)
    fastest = min(measure(flags, library) for library in libraries)
    assert measure(flags, "-lxise") == fastest, flags


check(core("em", "xmmul"), arc, arc / "em+xmmul")

variants = [name for name in (riscv / "variants.txt").read_text().split() if "_x" not in name]
assert variants
for variant in variants:
    abi, base = variant.split("/")
    check([*core(base, "xmmul"), f"-mabi={abi}"], riscv / variant, riscv / f"{variant}_xmmul")
