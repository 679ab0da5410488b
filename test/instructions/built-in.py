# RUN: %python %s %t
"""enc64, keysch, mword, shacc and mmul can be users' instructions, and are then as fast.

The same kernels run on the built-in ones and on Inputs/built-in.h. Both must give the Python
models' results, in cycles that differ by 5% at most.
"""

import random
import sys
from pathlib import Path

from harness.toolchain import VERIFY, build, core, run
from models.extension_model import Extensions, field

INPUTS = Path(__file__).parent / "Inputs"
rng = random.Random(577)


def modelled(a: int, b: int, n: int) -> dict[str, int]:
    model = Extensions()
    model.key = field(a, 0, 128)
    keys = [model.key >> 64]
    for counter in range(1, 32):
        model.keysch(counter)
        keys.append(model.key >> 64)

    blocks = 0
    for at in range(0, 256, 64):
        model.blk = field(b, at, 64)
        for key in keys[:-1]:
            model.enc64(*divmod(key, 2**32))
        blocks |= (model.blk ^ keys[-1]) << at

    inverse = pow(2, -256, n)
    power = a * b * inverse % n
    for _ in range(8):
        power = power**2 * b * inverse**2 % n
    schedule = sum(key << 64 * i for i, key in enumerate(keys))
    return {"schedule": schedule, "unrolled_schedule": schedule, "encrypt": blocks,
            "multiply": a * b, "power": power}


def cycles_of(*flags: str | Path) -> dict[str, int]:
    program = build(sys.argv[1], *flags, "-O2", *VERIFY, INPUTS / "built-in-kernels.c")
    n, ones = rng.getrandbits(256) | 1, 2**256 - 1
    for numbers in (ones, ones - 1, ones), (rng.getrandbits(256), rng.randrange(n), n):
        output = run(*program, stdin=b"".join(x.to_bytes(32, "little") for x in numbers))
        rows = [line.split() for line in output.splitlines()]
        assert {name: int(result, 16) for name, _, result in rows} == modelled(*numbers), flags
    return {name: int(cycles) for name, cycles, _ in rows}


for base, *more in ["rv32imc"], ["rv32ec"], ["em"], ["em", "xy"]:
    tuning = {"rv32imc": ["-mtune=xise-i5"], "rv32ec": ["-mtune=xise-e2"]}.get(base, [])
    built_in = cycles_of(*core(base, *more, "xmmul", "xmword", "xpresent"), *tuning)
    own = cycles_of(*core(base, *more, "xuser"), *tuning, "-include", INPUTS / "built-in.h")
    print(base, *more, built_in, own)
    for name, cycles in built_in.items():
        assert abs(own[name] - cycles) <= 0.05 * cycles, (base, more, name, cycles, own[name])
