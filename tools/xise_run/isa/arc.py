# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The instruction set that an ARC program runs with, and how to ask QEMU for it."""

from ..errors import RunError
from ..lean import NamedTuple, Sequence
from ..program.elf import Program
from ..program.note import declared_absent, declared_extensions
from ..qemu.catalog import extensions_on
from .banks import Bank, banks_of

EF_ARC_MACHINE, EF_ARC_HS = 0xFF, 6
ARC_EXTENSIONS = extensions_on("arc")


class ArcIsa(NamedTuple):
    extensions: frozenset[str]
    # What the program declares and the emulator lacks. It matters only if the program uses it.
    missing: frozenset[str]
    # Their places and sizes, although they are mapped only with xy.
    banks: list[Bank]
    has_accumulator: bool

    @property
    def default_core(self) -> str:
        return "em"

    @property
    def architecture(self) -> str:
        return "arc"

    def __str__(self) -> str:
        base = "arcv2-em" if self.has_accumulator else "arcv2-em4_dmips"
        return "+".join([base, *sorted(self.extensions)])

    def qemu_cpu(self, core: str) -> str:
        return ",".join(["em", f"xise-core={core}",
                         f"accumulator={'on' if self.has_accumulator else 'off'}",
                         *(f"{name}=on" for name in sorted(self.extensions)),
                         *(f"bank-{bank.name.lower()}-size={bank.size}" for bank in self.banks)])


def arc_isa_of(program: Program, added: Sequence[str]) -> ArcIsa:
    """What the program declares, and the extensions that the user adds."""
    for name in added:
        if name not in ARC_EXTENSIONS:
            raise RunError(f"--ext: the emulator has no extension {name!r} for ARC; "
                           f"it has {', '.join(ARC_EXTENSIONS)}")
    if program.flags & EF_ARC_MACHINE == EF_ARC_HS:
        raise program.error("is built for ARC HS, and the emulator has only ARC EM: "
                            "build it with -mcpu=em4_dmips")
    names = declared_extensions(program).union(added)
    return ArcIsa(names.intersection(ARC_EXTENSIONS), names.difference(ARC_EXTENSIONS),
                  banks_of(program, "xy" in names), "accumulator" not in declared_absent(program))
