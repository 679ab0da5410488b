# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The instruction set that a RISC-V program runs with, and how to ask QEMU for it."""

from ..errors import RunError
from ..lean import Iterable, NamedTuple
from ..program.attributes import declared_arch
from ..program.elf import Program
from ..qemu.catalog import UNITS, extensions_on

# The mask of an instruction's major opcode, and the opcode of CSR and privileged instructions.
OPCODE = 0x7F
OPCODE_SYSTEM = 0x73

# The extensions that can be switched on, each with those that it implies. If several have an
# illegal instruction, the message names the first.
EXTENSIONS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(extensions_on("riscv32"), ()),
    "m": (), "c": (), "a": (), "f": (), "d": ("f",),
    "zba": (), "zbb": (), "zbc": (), "zbs": (), "zbkb": (), "zbkc": (), "zbkx": (),
    "zknd": (), "zkne": (), "zknh": (), "zksed": (), "zksh": (), "zkr": (),
    "zfhmin": ("f",), "zfh": ("f",), "v": ("d",), "zve32f": ("f",), "zve64f": ("zve32f",),
    "zfinx": (), "zdinx": ("zfinx",), "zhinxmin": ("zfinx",), "zhinx": ("zfinx",),
    "zmmul": (), "zihintpause": (), "xventanacondops": (),
    "zk": (), "zkn": (), "zks": (), "zkt": (),
}
RV32_ONLY = [name for name in extensions_on("riscv32") if name not in extensions_on("riscv64")]
# Compilers emit these whatever -march says.
ALWAYS_ON = ("zicsr", "zifencei", "zicntr")
# QEMU has these only as a part of another extension.
PART_OF = {"zca": "c", "zcf": "c", "zcd": "c", "zaamo": "a", "zalrsc": "a"}
# QEMU spells these properties with a capital.
CAPITALISED = ("zfh", "zfhmin", "zihintpause", "zve32f", "zve64f")
MAX_VECTOR_BITS = 1024

DIGITS = "0123456789"
# These start a name of several letters. Any other letter is an extension by itself.
PREFIXES = "sxz"

EF_RISCV_RVC, EF_RISCV_FLOAT_ABI, EF_RISCV_RVE = 1, 6, 8


class Isa(NamedTuple):
    bits: int
    base: str
    extensions: frozenset[str]
    # What the program declares and the emulator lacks. It matters only if the program uses it.
    missing: frozenset[str]
    vector_bits: int

    @property
    def default_core(self) -> str:
        return "e2" if self.base == "e" else "i5"

    @property
    def architecture(self) -> str:
        return f"riscv{self.bits}"

    def __str__(self) -> str:
        letters = "".join(letter for letter in "mafdcv" if letter in self.extensions)
        # M includes Zmmul, and only some compilers say so.
        names = self.extensions - ({"zmmul"} if "m" in self.extensions else set())
        words = sorted((name for name in names if len(name) > 1),
                       key=lambda name: (name.startswith("x"), name))
        return "_".join([f"rv{self.bits}{self.base}{letters}", *words])

    def qemu_cpu(self, core: str) -> str:
        switches = {"i": self.base == "i", "e": self.base == "e", "h": False}
        for name in EXTENSIONS:
            switches[name.capitalize() if name in CAPITALISED else name] = name in self.extensions
        return ",".join([f"rv{self.bits}", f"xise-core={core}", "vext_spec=v1.0",
                         f"vlen={self.vector_bits}",
                         *(f"{name}={'on' if on else 'off'}" for name, on in switches.items())])


def with_implied(names: Iterable[str]) -> frozenset[str]:
    return frozenset(implied for name in names
                     for implied in (name, *with_implied(EXTENSIONS.get(name, ()))))


def after_version(text: str) -> str:
    """Without a version such as 2 or 2p1 at its start. Reversed, it strips one from the end."""
    rest = text.lstrip(DIGITS)
    has_minor = rest != text and rest[:1] == "p" and rest[1:2].isdigit()
    return rest[1:].lstrip(DIGITS) if has_minor else rest


def parse_arch(program: Program, arch: str) -> set[str]:
    """The base and the extensions in an architecture string, without their versions."""
    text = arch.lower()
    if not (text.startswith(tuple(f"rv{program.bits}{base}" for base in "ieg"))
            and text.isascii() and text.replace("_", "").isalnum()):
        raise program.error(f"is a {program.bits}-bit file, but declares {arch!r}")
    names = set()
    for part in text[len("rv32"):].split("_"):
        while part and part[0] not in PREFIXES + DIGITS:
            names.add(part[0])
            part = after_version(part[1:])
        if part:
            names.add(after_version(part[::-1])[::-1])
    return names - {"g"} | set("imafd") if "g" in names else names


def declared_names(program: Program) -> set[str]:
    if arch := declared_arch(program):
        return parse_arch(program, arch)
    names = {"e" if program.flags & EF_RISCV_RVE else "i"}
    if program.flags & EF_RISCV_RVC:
        names.add("c")
    if float_abi := program.flags & EF_RISCV_FLOAT_ABI:
        names.add("f" if float_abi == 2 else "d")
    return names


def isa_of(program: Program, added: Iterable[str]) -> Isa:
    """What the program declares, and the extensions that the user adds."""
    for name in added:
        if name in UNITS and name not in EXTENSIONS:
            raise RunError(f"--ext: {name} exists only on ARC, and the program is built for RISC-V")
        if name not in (*EXTENSIONS, *ALWAYS_ON, *PART_OF):
            raise RunError(f"--ext: the emulator has no extension {name!r}; "
                           f"it has {', '.join(EXTENSIONS)}")
    names = with_implied(PART_OF.get(name, name) for name in (*declared_names(program), *added))
    base = "i" if "i" in names else "e"
    if base == "e" and not program.flags & EF_RISCV_RVE:
        raise program.error("declares the E base without its ABI: "
                            f"build it with -mabi={'ilp32e' if program.bits == 32 else 'lp64e'}")
    if program.bits != 32 and (narrow := names.intersection(RV32_ONLY)):
        raise program.error(f"is an RV{program.bits} program, "
                            f"and the {min(narrow)} extension exists only on RV32")
    if {"f", "zfinx"} <= names:
        raise RunError("the extensions f and zfinx exclude each other")
    if "d" in names and (clash := names & {"zcmp", "zcmt"}):
        raise program.error(f"declares {min(clash)}, which the emulator lacks "
                            "and would mistake for d's compressed stores")
    vector_bits = max([128, *(int(name[3:-1]) for name in names
                              if name[:3] + name[-1:] == "zvlb" and name[3:-1].isdigit())])
    if vector_bits > MAX_VECTOR_BITS:
        raise program.error(f"needs vectors of {vector_bits} bits, "
                            f"and the emulator's have at most {MAX_VECTOR_BITS}")
    return Isa(program.bits, base, names.intersection(EXTENSIONS),
               names.difference(EXTENSIONS, ALWAYS_ON, "ie"), vector_bits)
