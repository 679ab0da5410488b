# RUN: %python %s %t
"""Each part that the build makes is right, leaks nothing, and leaves no secret behind.

The quick tier runs a sample of the archives, and looks at the symbols of all.
"""

import re
import sys
from collections import defaultdict

from calls import (aes_calls, binary_calls, curve_calls, ec_calls, fourq_calls, keyfile_calls,
                   rsa_calls, v2x_calls)
from calls.library import Buffer, Library, Secret
from calls.runtime_targets import on_core
from harness import libraries
from harness.tiers import tier
from harness.toolchain import run
from models.ec_model import named

stem = sys.argv[1]
HEADERS = ("xise/present.h", fourq_calls.HEADER, *aes_calls.HEADERS, *curve_calls.HEADERS,
           *ec_calls.HEADERS, *rsa_calls.HEADERS, *v2x_calls.HEADERS, *binary_calls.HEADERS,
           "xise/keyfile.h")


def check_present(lib):
    key = Buffer(272)
    lib.xise_present128_init(key, Secret(bytes.fromhex("00112233445566778899aabbccddeeff")))
    assert lib.xise_present_encrypt(key, 0x0123456789abcdef) == 0x88728500054418de


def check_numbers(lib):
    curve_calls.check_mont(lib, 33)
    rsa_calls.check_bn(lib)
    if not lib.target.is_slow:
        rsa_calls.check_rsa(lib)


def check_binary(lib):
    binary_calls.check_binary(lib)
    assert bool(lib.test_uses_malu()) == any("xmalu" in flag for flag in lib.target.compiler)


# The signatures run the hashes.
CHECKS = {"present": [check_present], "aes": [aes_calls.check_aes], "binary": [check_binary],
          "carryless": [aes_calls.check_aes, binary_calls.check_test_curves],
          "hashes": [curve_calls.check_curves],
          "keyfile": [keyfile_calls.check_keyfile],
          "prime": [check_numbers, curve_calls.check_curves, ec_calls.check_weierstrass,
                    fourq_calls.check_fourq, v2x_calls.check_v2x]}


def symbols_of(archives):
    """The lines of llvm-nm, by archive."""
    found = defaultdict(str)
    for line in run("llvm-nm", "--print-file-name", *archives).splitlines():
        found[line.partition(":")[0]] += line + "\n"
    return {archive: found[str(archive)] for archive in archives}


def core_of(archive):
    """The part, and a target whose link takes this archive."""
    _, part, *kind = archive.stem.split("-")
    folder = archive.parent
    target = on_core(folder.name, "portable", "-".join(["xise", *kind]))
    abi = [f"-mabi={folder.parent.name}"] if folder.name.startswith("rv") else []
    return part, target._replace(name="library", compiler=(*target.compiler, *abi), options=())


archives = [path for path in libraries.parts() if not re.search("context|wide", path.name)]
assert len(archives) > 100
symbols = symbols_of(archives)
by_part = defaultdict(list)
for archive in archives:
    part, target = core_of(archive)
    by_part[part].append((archive, target))
    linked = [path for path in libraries.linked(*target.compiler[1:], target.library).values()
              if path in symbols]
    assert archive in linked, (archive, linked)

    # Above all no __mulsi3, which exits early, and no mutable data but the work area.
    library = "".join(symbols[path] for path in linked)
    defined = set(re.findall(r"[\da-f] \w (\S+)", library))
    outside = set(re.findall(r" U (\S+)", library)) - defined
    assert outside <= {"memcpy", "memset", "__xise_xy_ld_is_included"}, (archive, outside)
    assert set(re.findall(r" [bBdDsSC] (\S+)", library)) <= {"in_x", "in_y"}, archive

assert by_part.keys() == CHECKS.keys()
for part, cases in by_part.items():
    for archive, target in tier(cases[3::len(cases) // 3], cases):
        print(archive, flush=True)
        with Library(target, stem, *HEADERS, check="--check-ct") as lib:
            for check in CHECKS[part]:
                lib.free()
                check(lib)

# Beside a multiplier, mmul's archive has some curves in plain C, on its arithmetic for the rest.
for arch in tier(["rv64imac_xmmul"], ["rv64imac_xmmul", "rv32imc_xmmul", "em+xmmul"]):
    with Library(on_core(arch, "portable")._replace(options=()), stem, *HEADERS,
                 check="--check-ct") as lib:
        fourq_calls.check_fourq(lib)
        for curve in ("brainpoolP256r1", *tier([], ["secp384r1", "brainpoolP512r1", "secp521r1"])):
            ec_calls.check_secrets(lib, named(curve))

# On the MALU, a signature also takes the arithmetic modulo n from the part of the prime fields.
MIXED = [*((f"{base}_x{unit}", library) for base in ("rv32ec", "rv32imc")
           for unit in ("crf", "mword", "mmul") for library in ("xise", "xise-small")),
         ("rv32imc_xmmul", "xise-mmul"), ("rv32ec_xmmul", "xise-partial")]
for arch, library in tier(MIXED[::6], MIXED):
    with Library(on_core(f"{arch}_xmalu", "portable", library)._replace(options=()), stem,
                 *binary_calls.HEADERS, check="--check-ct") as lib:
        for curve in ("B-163", "B-233", "B-283"):
            binary_calls.check_elliptic(lib, curve, ["sign"])
