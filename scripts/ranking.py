"""Writes which back end a build from the sources takes by default, by libraries/parts.py."""

from collections.abc import Iterator

from generated_files import runtime_parser, write
from libraries.parts import CURVE25519, PRIME

RV32I_OR_RV64 = "(defined(__riscv) && !defined(__riscv_32e))"
# How the preprocessor tells the ABIs.
ABIS = {"ilp32e": "defined(__riscv_32e)", "ilp32": RV32I_OR_RV64, "lp64": RV32I_OR_RV64,
        "arc": "defined(__arc__)"}


def choices() -> Iterator[str]:
    """All sources get one back end, so it is the one that is fastest for Curve25519."""
    *accelerated, last = {back_end.name: back_end for back_end in PRIME.ranking}.values()
    for index, back_end in enumerate(accelerated):
        tests = [f"(defined(__riscv_{name}) || defined(__ARC_{name.upper()}__))"
                 for name in back_end.extensions]
        if losing := [ABIS[abi] for abi, lost in back_end.loses_on.items()
                      if set(CURVE25519) <= set(lost)]:
            tests += ["!(XISE_USE_MULTIPLIER && !XISE_SMALL",
                      f"  ({' || '.join(dict.fromkeys(losing))}))"]
        yield f"#{'elif' if index else 'if'} " + " && \\\n    ".join(tests)
        yield f"#define XISE_BACKEND {back_end.name}"
    yield from ("#else", f"#define XISE_BACKEND {last.name}", "#endif")


if __name__ == "__main__":
    write(runtime_parser(__doc__).parse_args().runtime / "common", "ranking.h",
          ["// clang-format off", *choices()])
