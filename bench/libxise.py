"""Measures libxise, as the xise-clang on PATH links it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from common import ROOT
from measure import BARE_E2, BARE_EM, BARE_I5, Core, Figures, linked_size, measure
from operations import OPERATIONS

# Its archives in a linker's map. Those of the C environment have similar names.
MEMBERS = r"\S*/libxise(?:-malu|-mmul|-partial|-small)?\.a\(.*\)"


class Build(NamedTuple):
    core: Core
    library: str = "xise"

    @property
    def title(self) -> str:
        return f"`{self.core.arch}`" + ("" if self.library == "xise" else f" `-l{self.library}`")


MMUL = Build(Core("rv32ec_xmmul", "e2"))
EM9D = Build(Core("em9d", "em"))
CRF = Build(Core("rv32imc_xcrf", "i5"))
PORTABLE = Build(BARE_I5)
HEADLINE = [MMUL, EM9D, CRF, PORTABLE]
SMALL = [Build(build.core, "xise-small") for build in (MMUL, EM9D, PORTABLE)]

BUILDS = [
    *HEADLINE,
    Build(BARE_E2), Build(Core("rv32emc", "e2")), Build(MMUL.core, "xise-partial"),
    Build(Core("rv32imc_xmword", "i5")), Build(Core("rv32imc_xmmul", "i5"), "xise-mmul"),
    Build(Core("rv64imac", "i5")),
    Build(BARE_EM), Build(Core("em+xmword", "em")), Build(Core("em+xcrf", "em")),
    *SMALL,
]


def measure_libxise(build: Build,
                    operations: Sequence[str] = tuple(OPERATIONS)) -> dict[str, Figures]:
    """For example, measure_libxise(EM9D, ["x25519"])["x25519"].cycles."""
    return measure(build.core, [f"-l{build.library}"], MEMBERS, operations, f"lib{build.library}")


def basic_size(build: Build) -> int:
    """The code and constants of Curve25519, P-256, the hashes, PRESENT and Montgomery's form."""
    text = "".join((ROOT / f"runtime/include/xise/{name}.h").read_text() for name in
                   ("x25519", "ed25519", "p256", "sha2", "hmac", "hkdf", "present", "mont"))
    return linked_size(build.core, [f"-l{build.library}"], MEMBERS,
                       re.findall(r"\b(xise_\w+)\(", text))


def whole_size(build: Build) -> int:
    """The code and constants of every function."""
    return linked_size(build.core, ["-Wl,--no-gc-sections,--whole-archive", f"-l{build.library}",
                                    "-Wl,--no-whole-archive"],
                       MEMBERS, ["xise_x25519"])
