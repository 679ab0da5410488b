"""libxise-wide, the routines that the compiler calls for large _BitInt values.

The compiler names the unit in each call, as it must know which hidden state the call changes. So
the archive of a base core has the routines of every unit, and a link takes those that it needs.
"""

from collections.abc import Iterator

from .parts import EXTENSIONS
from .plan import ROOT, Archive, Batch, tuning
from .variants import MULTIPLYING, Variant

FOLDER = ROOT / "system/wide"
PRODUCTS = ("multiply.c", "square.c")
# For each extension, libxise's name of its back end, and the files that use it.
UNITS = {"xcrf": ("XISE_CRF", ("crf.c", *PRODUCTS)), "xmword": ("XISE_MWORD", PRODUCTS),
         "xmmul": ("XISE_MMUL", PRODUCTS)}
# The compiler's types meet libxise's kernels, and a loop must not become a call of memset.
FLAGS = ("-std=c23", "-O2", "-fno-strict-aliasing", "-fno-builtin",
         "-Dxise_multiply_soft=__xise_wide_multiply_digits")


def batch(variant: Variant, back_end: str, names: tuple[str, ...]) -> Batch:
    return Batch(variant, (*FLAGS, f"-DXISE_BACKEND={back_end}", *tuning(variant)),
                 tuple(FOLDER / name for name in names), "".join(variant.extensions))


def wide_archives() -> Iterator[Archive]:
    portable = tuple(sorted(path.name for path in FOLDER.glob("*.c") if path.name != "crf.c"))
    for base in MULTIPLYING:
        yield Archive("wide", base, (
            batch(base, "XISE_PORTABLE", portable),
            *(batch(base.extended((extension,)), *unit) for extension, unit in UNITS.items()
              if base.abi in EXTENSIONS[extension])))
