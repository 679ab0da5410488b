"""A build: the core that a program is compiled for and run on, and the variant of libxise."""

from dataclasses import dataclass

from common import tuned_flags


@dataclass(frozen=True)
class Build:
    # RISC-V's -march, or ARC's -mcpu.
    arch: str
    library: str = "xise"

    def __str__(self) -> str:
        """Its name in results.json, such as "em9d" or "em9d -lxise-small"."""
        return self.arch + ("" if self.library == "xise" else f" -l{self.library}")

    @staticmethod
    def named(name: str) -> "Build":
        return Build(*name.split(" -l"))

    @property
    def model(self) -> str:
        """The cycle model, as `xise-run --core` names it."""
        if not self.arch.startswith("rv"):
            return "em"
        return "e2" if self.arch.startswith("rv32e") else "i5"

    @property
    def compiler(self) -> list[str]:
        return ["xise-clang", *tuned_flags(self.arch, self.model)]

    @property
    def small(self) -> "Build":
        return Build(self.arch, "xise-small")


# Cores without extensions.
BARE_E2 = Build("rv32ec")
BARE_I5 = Build("rv32imc")
BARE_EM = Build("em")

MMUL = Build("rv32ec_xmmul")
MMUL_PARTIAL = Build("rv32ec_xmmul", "xise-partial")
EM9D = Build("em9d")
CRF = Build("rv32imc_xcrf")
MWORD = Build("rv32imc_xmword")
MALU = Build("rv32imc_xmalu")
ZKN = Build("rv32imc_zkn")

# The builds of the README's table and of the plot.
HEADLINE = [MMUL, EM9D, CRF, BARE_I5]
