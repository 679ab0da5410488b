# RUN: %python %s %t
"""Each kind of context covers just the program's extensions, for each combination and each ABI."""

import itertools
import random
import sys

from harness.extension_state import (INPUTS, PIECES, differences, loaded, parse_dumps, random_input,
                                     write_inputs)
from harness.tiers import tier
from harness.toolchain import EXTENSIONS, ROOT, RV32_EXTENSIONS, build, core, run
from models.mmul_model import BUSY, DONE, PARTIAL

stem = sys.argv[1]
rng = random.Random(1024)

COMBINATIONS = [names for count in range(len(EXTENSIONS) + 1)
                for names in itertools.combinations(EXTENSIONS, count)]
CORES = [(base, names) for base in ("rv32ec", "rv32im", "em") for names in COMBINATIONS]
CORES += [("em", (*names, "xy")) for names in COMBINATIONS]
CORES += [("rv32ec", (*names, "xmalu")) for names in COMBINATIONS]
CORES += [(base, names) for base in ("rv32im", "rv32imfc", "rv32gc")
          for names in ((), ("xmalu",), RV32_EXTENSIONS)]
CORES += [(base, names) for base in ("rv64i", "rv64imf", "rv64gc") for names in ((), ("xmmul",))]


def check(base, names, kind):
    target = "arc" if base == "em" else "riscv"
    hooks = INPUTS / f"context-hooks-{target}.S"
    sources = {"xise_context": [hooks],
               "xise_core_context": [hooks, "-include", INPUTS / "as-core-context.h"],
               "FreeRTOS": [INPUTS / "context-hooks-freertos.S", f"-I{ROOT}/intrinsics/freertos",
                            f"-DSKEW={rng.randrange(0, 16, 8 if 'rv64' in base else 4)}"]}[kind]
    control = rng.choice([PARTIAL, PARTIAL | DONE])
    first = random_input(rng, C=rng.getrandbits(1), mmulctl=control | BUSY)
    if base == "rv32ec" or names == ("xmword",):
        first["ACC"] = 2**288 - 1
    second = random_input(rng, C=1 - first["C"], mmulctl=DONE | BUSY)
    program = build(f"{stem}.elf", *core(base, *names), "-O1", INPUTS / "context.c", *sources,
                    INPUTS / "state.S", write_inputs(f"{stem}.c", first=first, second=second))
    dumps = parse_dumps(run(*program))
    for name, state in (("saved", first | {"mmulctl": 0}),
                        ("restored", first | {"mmulctl": control}),
                        ("new", dict.fromkeys(PIECES, 0))):
        wrong = differences(dumps[name], loaded(state, names, target))
        undefined = {"ACC", "m1"} if name == "saved" and kind != "xise_context" else set()
        assert wrong <= undefined, (base, names, kind, name, wrong)


for base, names in tier(CORES[::5], CORES):
    check(base, names, "xise_context")
for base, names in tier(CORES[1::7], CORES):
    check(base, names, "xise_core_context")
for base, names in tier(CORES[2::7], CORES):
    if base != "em":
        check(base, names, "FreeRTOS")
