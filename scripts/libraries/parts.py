"""The parts of libxise, and the back ends of each from the fastest down.

This is the one place that ranks back ends. The driver's order of folders comes from it, and so does
the default of a build from the sources, by scripts/ranking.py. A new back end is one more entry in
its part's ranking, and is compiled for that part alone.
"""

from dataclasses import dataclass, field, replace

from .variants import (ACCELERATED, ARC, COMPRESSED, LEAST, MULTIPLYING, PLAIN, STANDARD,
                       UNCOMPRESSED, Variant)

RV32, RV64 = ("ilp32e", "ilp32"), ("lp64",)
# The ABIs on which each of our extensions exists. RISC-V's standard ones have no state.
EXTENSIONS = {"xmmul": (*RV32, *RV64, ARC), "xpresent": (*RV32, ARC), "xmword": (*RV32, ARC),
              "xcrf": (*RV32, ARC), "xmalu": RV32, "xy": (ARC,), "xuser": (*RV32, ARC)}


@dataclass(frozen=True)
class BackEnd:
    extensions: tuple[str, ...]  # What a core needs for it.
    bases: tuple[Variant, ...]
    name: str = ""  # The value of XISE_BACKEND. Sources without one look at the extensions.
    flags: tuple[str, ...] = ()
    # Whether -lxise-small takes the fast code too.
    is_always_fast: bool = False
    # The bases for -lxise-small, if they differ.
    small_bases: tuple[Variant, ...] | None = None
    # On these ABIs, a multiplier runs these folders faster than the back end does.
    loses_on: dict[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Part:
    """An archive, libxise-NAME.a, of which a link takes the best that its core can run."""

    name: str
    folders: tuple[str, ...]  # Patterns, from the checkout's root.
    ranking: tuple[BackEnd, ...]
    files: str = "*.c"
    is_small: bool = False
    # Files that it takes out of the other parts' folders.
    takes: tuple[str, ...] = ()

    def small(self) -> "Part":
        return replace(self, name=f"{self.name}-small", is_small=True)


# common/backend.c tells xise_backend() what Curve25519 uses, and V2X shares that curve's code.
CURVE25519 = ("*25519", "protocol-v2x", "common/backend.c")
# The curves whose primes let a multiplier reduce cheaply.
FOLDING = (*CURVE25519, "*fourq")
# These share a field's layout. The lengths that they have no unrolled code for use arith-mont.
ANY_CURVE = ("*-ec", "curve-ecdsa", "curve-ec2m")

CRF = BackEnd(("xcrf",), ACCELERATED, "XISE_CRF")
MMUL = BackEnd(("xmmul",), ACCELERATED, "XISE_MMUL")


def standard(*extensions: str, is_for_small: bool = False) -> BackEnd:
    """A back end for RISC-V's standard extensions, whose sources look at -march."""
    return BackEnd(extensions, STANDARD, small_bases=COMPRESSED if is_for_small else ())


# Zbb and Zbkb both rotate and swap bytes, and neither has all of the other.
ROTATING = (standard("zbkb"), standard("zbb"))

PRIME = Part("prime", ("runtime/*",), (
    CRF,
    BackEnd(("xmword", "xy"), ACCELERATED, "XISE_MWORD"),
    BackEnd(("xmword",), ACCELERATED, "XISE_MWORD"),
    replace(MMUL, loses_on={"ilp32": FOLDING, ARC: (*FOLDING, "*p256"),
                            "lp64": (*FOLDING, "*p256", *ANY_CURVE)}),
    BackEnd((), MULTIPLYING, "XISE_PORTABLE")),
    # ECDSA on a binary curve computes modulo a prime.
    takes=("runtime/curve-ec2m/sign.c",))
BINARY = Part("binary", ("runtime/arith-gf2", "runtime/curve-ec2m", "runtime/curve-hec"), (
    BackEnd(("xmalu",), PLAIN, is_always_fast=True),
    BackEnd((), MULTIPLYING)))
# A core may have any back end for these two files with any for their callers.
CARRYLESS = Part("carryless", (), (
    BackEnd(("zbkb", "zbkc"), UNCOMPRESSED, small_bases=()),
    BackEnd(("zbb", "zbc"), UNCOMPRESSED, small_bases=()),
    BackEnd(("zbkc",), UNCOMPRESSED, small_bases=COMPRESSED),
    BackEnd(("zbc",), UNCOMPRESSED, small_bases=COMPRESSED),
    BackEnd((), MULTIPLYING)),
    takes=("runtime/arith-gf2/products.c", "runtime/cipher-aes/ghash.c"))
AES = Part("aes", ("runtime/cipher-aes",), (
    standard("zbkb", "zknd", "zkne"),
    standard("zknd", "zkne", is_for_small=True),
    standard("zkne", is_for_small=True),
    replace(CRF, bases=PLAIN),
    *ROTATING,
    BackEnd((), PLAIN)))
PRESENT = Part("present", ("runtime/cipher-present",), (
    BackEnd(("xpresent", "xy"), PLAIN),
    BackEnd(("xpresent",), PLAIN),
    BackEnd((), PLAIN)))
HASHES = Part("hashes", ("runtime/hash-*",), (
    standard("zbkb", "zknh"),
    standard("zbb", "zknh"),
    standard("zknh", is_for_small=True),
    *ROTATING,
    BackEnd((), PLAIN)))
KEYFILE = Part("keyfile", ("runtime/protocol-keyfile",), (BackEnd((), PLAIN),))

# The prime fields' part has every folder that these do not.
OTHERS = (BINARY, CARRYLESS, AES, PRESENT, HASHES, KEYFILE)


def context() -> tuple[Part, ...]:
    """A context's functions are a chain of stages: see intrinsics/context/stage.inc."""
    # The CRF comes first, where a context is best aligned, and xuser's part has no fixed size.
    stateful = sorted(EXTENSIONS, key=lambda name: (name != "xcrf", name == "xuser"))
    parts = []
    for index, (stage, following) in enumerate(zip(["start", *stateful], [*stateful, ""])):
        earlier = ",".join(stateful[:index][:-1])
        flags = (f"-DSTAGE={stage}", f"-DEARLIER_STAGES={earlier}",
                 *[f"-DNEXT_STAGE={following}"] * bool(following))
        ranking = [BackEnd((), LEAST, flags=flags)]
        if stage in EXTENSIONS:
            ranking.insert(0, BackEnd((stage,), LEAST, flags=flags))
        parts.append(Part(f"context-{stage}", ("intrinsics/context",), tuple(ranking),
                          files=f"{stage}.S" if index else "*context.S"))
    return tuple(parts)


# What each -lNAME stands for.
LIBRARIES = {
    "xise": (PRIME, *OTHERS),
    "xise-small": tuple(part.small() for part in (PRIME, *OTHERS)),
    "xise-mmul": (replace(PRIME, name="prime-mmul", ranking=(MMUL,)), *OTHERS),
    "xise-partial": (replace(PRIME, name="prime-partial", ranking=(
        replace(MMUL, flags=("-DXISE_MMUL_PARTIAL",)),)), *OTHERS),
    "xise-malu": (replace(BINARY, ranking=BINARY.ranking[:1]),),
    "xise-context": context(),
}
