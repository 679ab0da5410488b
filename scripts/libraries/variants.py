"""The cores that libraries are compiled for."""

from dataclasses import dataclass, replace

ARC = "arc"
# Code without floating point is the same under these ABIs as under the first.
FLOAT_ABIS = {"ilp32": ("f", "d"), "lp64": ("f", "d")}


@dataclass(frozen=True)
class Variant:
    """A base core with some extensions. Each has a folder of libraries."""

    abi: str  # On ARC there is only one, ARC.
    base: str  # As -march or -mcpu spells it.
    features: frozenset[str]  # What the base has beyond the least one of its ABI.
    extensions: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """The value of -march or -mcpu."""
        return ("+" if self.abi == ARC else "_").join((self.base, *self.extensions))

    @property
    def folder(self) -> str:
        """Within the sysroot."""
        return self.name if self.abi == ARC else f"{self.abi}/{self.name}"

    @property
    def sysroot(self) -> str:
        return "arc" if self.abi == ARC else "riscv"

    @property
    def pipeline(self) -> str:
        """The cycle model that xise-run gives it, and that its code is tuned for."""
        return {ARC: "em", "ilp32e": "e2"}.get(self.abi, "i5")

    @property
    def has_multiplier(self) -> bool:
        return "multiplier" in self.features

    def extended(self, extensions: tuple[str, ...]) -> "Variant":
        return replace(self, extensions=extensions)

    def relabelled(self) -> list["Variant"]:
        """The same core under each float ABI."""
        return [replace(self, abi=self.abi + width) for width in FLOAT_ABIS.get(self.abi, ())]

    def runs(self, code: "Variant") -> bool:
        return (code.abi == self.abi and code.features <= self.features
                and set(code.extensions) <= set(self.extensions))


def riscv(abi: str, letters: str) -> list[Variant]:
    """The base with compressed instructions and a multiplier, with either, and with neither."""
    features = {"c_zmmul": "compressed multiplier", "_zmmul": "multiplier", "c": "compressed",
                "": ""}
    return [Variant(abi, letters + suffix, frozenset(names.split()))
            for suffix, names in features.items()]


# Within an ABI, the better base comes first.
BASES = (*riscv("ilp32e", "rv32e"), *riscv("ilp32", "rv32i"), *riscv("lp64", "rv64i"),
         Variant(ARC, "em", frozenset({"multiplier", "accumulator"})),
         Variant(ARC, "em4_dmips", frozenset({"multiplier"})))


def bases_but(*names: str) -> tuple[Variant, ...]:
    return tuple(base for base in BASES if base.base not in names)


# The bases that a back end is compiled for. A core whose own base is left out gets the next one
# that it can run.
#
# For code that multiplies. RV32I and RV64I seldom have C without a multiplier.
MULTIPLYING = bases_but("rv32ic", "rv64ic")
# For code whose products are an extension's, and which makes little use of the multiplier.
ACCELERATED = bases_but("rv32ic", "rv64ic", "rv32e_zmmul", "rv32i_zmmul", "rv64i_zmmul")
# For code that never multiplies. On ARC it still gains from the accumulator's two registers.
PLAIN = tuple(base for base in BASES if base.abi == ARC or not base.has_multiplier)
# For assembly, which is the same on every base of an ABI.
LEAST = tuple(base for base in BASES if not base.features or base.base == "em4_dmips")
# For RISC-V's standard extensions, which have many combinations. Code without C runs on every core
# in the same cycles, so only the commonest base has both forms, and -lxise-small only that with C.
UNCOMPRESSED = tuple(base for base in LEAST if base.abi != ARC)
COMPRESSED = tuple(base for base in BASES if base.features == {"compressed"})
STANDARD = tuple(base for base in BASES if base in UNCOMPRESSED or base.base == "rv32ic")
