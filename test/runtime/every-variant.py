# RUN: %python %s %build %t
"""Each libxise that the build makes is right, leaks nothing, and leaves no secret behind."""

import re
import sys
from pathlib import Path

from curve_calls import HEADERS, check_curves, check_mont
from library import Buffer, Library, Secret
from runtime_targets import on_core
from toolchain import run

sysroots, stem = Path(sys.argv[1], "lib/xise"), sys.argv[2]
PRESENT = Secret(bytes.fromhex("00112233445566778899aabbccddeeff")), 0x0123456789abcdef


def check_symbols(archive):
    """Above all no __mulsi3, which exits early, and no mutable data but the work area."""
    symbols = run("llvm-nm", archive)
    outside = {name for name in re.findall(r" U (\S+)", symbols) if "xise_" not in name}
    assert outside <= {"memcpy", "memset"}, (archive, outside)
    assert set(re.findall(r" [bBdDsSC] (\S+)", symbols)) <= {"in_x", "in_y"}, archive


def target_of(archive):
    folder = archive.parent
    target = on_core("em" if folder.name == "arc" else folder.name, "portable",
                     archive.stem.removeprefix("lib"))
    abi = [f"-mabi={folder.parent.name}"] if folder.name.startswith("rv") else []
    return target._replace(name="library", compiler=(*target.compiler, *abi), options=(),
                           library=archive)


# The float ABIs have relabelled copies, which test/driver links.
archives = [path for path in sorted(sysroots.rglob("libxise*.a")) if not path.is_symlink()
            and re.fullmatch(r"libxise(-small|-mmul|-partial)?", path.stem)
            and not re.fullmatch(r"i?lp\d+[fd]", path.parent.parent.name)]
assert len(archives) > 100
seen = set()
for archive in archives:
    check_symbols(archive)
    # Archives that differ only in PRESENT or the hashes have the rest tested once.
    rest = re.sub("[_+]xpresent", "", str(archive))
    rest = re.sub(r"([ei])_zmmul(_xcrf|_xmword|_xmmul/libxise-)", r"\1\2", rest)
    with Library(target_of(archive), stem, *HEADERS, "xise/present.h", check="--check-ct") as lib:
        key = Buffer(272)
        lib.xise_present128_init(key, PRESENT[0])
        assert lib.xise_present_encrypt(key, PRESENT[1]) == 0x88728500054418de, archive
        if rest not in seen:
            print(archive, flush=True)
            seen.add(rest)
            check_curves(lib)
            check_mont(lib, 33)
