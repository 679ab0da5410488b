"""Links and sizes libxise. No other file in bench/ names its archives or its source folders."""

import re
from collections.abc import Sequence
from pathlib import Path

from builds import Build
from common import PROGRAMS, ROOT, run
from measuring.sizes import linked_size

RUNTIME = ROOT / "runtime"
PUBLIC_HEADERS = RUNTIME / "include"

# Matches a member of its archives in a linker's map. It must not match the archives of the C
# environment, whose names are similar.
MEMBERS = r"\S*/libxise-(?!system|context)[a-z-]+\.a\(.*\)"
# The same for the routines that the compiler calls for wide integers.
WIDE_MEMBERS = r"\S*/libxise-wide\.a\(.*\)"

# The portable X25519, which is also a kernel in the comparison with GCC.
X25519_SOURCES = [RUNTIME / name for name in (
    "arith-25519/convert.c", "arith-25519/linear.c",
    "arith-25519/portable.c", "arith-u256/digits.c", "arith-u256/inverse.c", "arith-u256/u256.c",
    "curve-x25519/x25519.c")]
# What it needs besides on a core without a multiplier.
X25519_SOFT_SOURCES = [RUNTIME / name for name in (
    "arith-mont/invert.c", "arith-mont/sums.c", "arith-u256/karatsuba.c", "common/multiply.c")]
SOURCE_FLAGS = [f"-I{RUNTIME}", f"-I{PUBLIC_HEADERS}"]

# Keeps a wrapper's only call a call, so that the profile shows it under that wrapper.
NO_TAIL_CALLS = "-fno-optimize-sibling-calls"


def link(build: Build, source: str, folder: Path, *arguments: str | Path) -> Path:
    """Builds a program of programs/library at -O2, with any further flags and inputs."""
    program = folder / f"{Path(source).stem}-{build.arch}-{build.library}.elf"
    run(*build.compiler, "-O2", PROGRAMS / "library" / source, *arguments, f"-l{build.library}",
        "-o", program)
    return program


def size(build: Build, functions: Sequence[str], objects: Sequence[Path] = ()) -> int:
    """The bytes of libxise, and of `objects`, in an image of only these functions."""
    owners = "|".join([MEMBERS, *(re.escape(str(path)) for path in objects)])
    return linked_size(build, [*objects, f"-l{build.library}"], owners, functions)


def size_with_wide_routines(build: Build, program: Path) -> int:
    """The bytes of an object that has `main`, and of the __xise_wide_* routines that it needs."""
    # At -O0 lld merges no constants, so the C library's are not counted with the object's.
    return linked_size(build, [program, "-Wl,-O0"], f"{WIDE_MEMBERS}|{re.escape(str(program))}",
                       ["main"])


def whole_size(build: Build) -> int:
    """The bytes of every function and table."""
    return linked_size(build, ["-Wl,--no-gc-sections,--whole-archive", f"-l{build.library}",
                               "-Wl,--no-whole-archive"], MEMBERS, ["xise_x25519"])


def functions_in(*headers: str) -> list[str]:
    """The functions that these public headers declare."""
    text = "".join((PUBLIC_HEADERS / "xise" / header).read_text() for header in headers)
    return re.findall(r"\b(xise_\w+)\(", text)
