# RUN: %python %s %t 0 %if all-tests %{ 12 %} %else %{ 4 %}
"""No bit that depends on a secret is taken for public, and the marks do not depend on the secrets.

usage: sound.py STEM FIRST_SEED COUNT

A random program runs on several secrets. Any bit in which two traces differ must be marked in
both. The emulator's results are the reference, as it computes them apart from the tracker.
"""

import random
import sys
from pathlib import Path

from harness.arc import assemble
from harness.observed import trace
from harness.tiers import tier
from harness.toolchain import EXTENSIONS, ROOT, core, run

sys.path.append(str(Path(__file__).parent / "Inputs"))
from straight_code import SIZE, Arc, Ciphers, Coarse, Malu, Riscv  # noqa: E402
from straight_instructions import ArcUser, RiscvUser, User  # noqa: E402

program, first, count = sys.argv[1], *map(int, sys.argv[2:])
BITS = ("zba", "zbb", "zbc", "zbs")
GENERATORS = {"rv32imac": Riscv, "rv32imac_xmalu": Malu, "rv64imac": Riscv, "em": Arc,
              "rv32imac_zkn_zks": Ciphers, "rv64imac_zkn_zks": Ciphers, "rv32imafdcv": Coarse,
              "rv32imac_xuser": RiscvUser, "em+xuser": ArcUser}
EMULATOR_TESTS = ROOT / "test/emulator"


def definitions(target, generator):
    """A list with the object that describes the program's own instructions, if it has any."""
    if not isinstance(generator, User):
        return []
    run("xise-clang", *core(target, "xcrf"), "-O2", "-w", "-c", "-xc", "-", "-o", f"{program}.o",
        stdin=generator.header.text)
    return [f"{program}.o"]


def build(target, seed):
    """Returns the generator, and xise-run's options."""
    if not target.startswith("rv"):
        generator = GENERATORS[target](seed)
        notes = definitions(target, generator)
        assemble(program, generator.text(600), *notes, f"-Wa,-I{EMULATOR_TESTS}/Inputs",
                 f"-Wa,-I{EMULATOR_TESTS}/arc/Inputs")
        return generator, ["--ext", ",".join([*EXTENSIONS, "xy", *["xuser"] * len(notes)])]
    generator = GENERATORS[target](seed, int(target[2:4]))
    # The compiler does not combine xcrf with vectors.
    has_all = generator.bits == 32 and not isinstance(generator, Coarse)
    extensions = EXTENSIONS if has_all else ["xmmul"]
    run("xise-clang", *core(target, *BITS, *extensions), "-nostdlib",
        *definitions(target, generator), "-xassembler", "-", "-o", program,
        stdin=generator.text(600))
    return generator, []


def inputs(generator, rng):
    public = [rng.choice([0, 0, 1, 0x80, 0xFF, rng.randrange(256)]) for _ in range(SIZE)]
    for choices in ([0], [0xFF], [0, 0xFF, 0x80, 0x7F, 1], range(256)):
        for offset, size in generator.marks:
            public[offset:offset + size] = rng.choices(choices, k=size)
        yield bytes(public)


def public_part(step):
    """A secret may decide where a user's instruction stores, so loads read its memory back."""
    return {name: (value & ~secret, secret) for name, (value, secret) in step.results.items()
            if not (step.text.startswith("user") and name.startswith("["))}


for target, kind in GENERATORS.items():
    results = differing = partly_secret = 0
    for seed in range(first, first + (tier(min(count, 3), count) if kind in (Ciphers, Coarse)
                                      else count)):
        generator, options = build(target, seed)
        traces = []
        for data in inputs(generator, random.Random(seed)):
            status, steps = trace("--check-ct", *options, program, stdin=data)
            # A body may have a secret index.
            assert status == (125 if kind is Coarse else 0) or (
                status == 123 and isinstance(generator, User)), (target, seed, status)
            traces.append(steps)
        for steps in zip(*traces, strict=True):
            assert all(public_part(step) == public_part(steps[0]) for step in steps), (
                target, seed, *steps)
            results += len(steps[0].results)
            differing += any(step.results != steps[0].results for step in steps)
            partly_secret += any(0 < secret % 2**32 < 2**32 - 1 and name not in "ZNCV"
                                 for name, (_, secret) in steps[0].results.items())
    # Secrets reach many results, and the tracker does not just mark everything.
    print(target, results, differing, partly_secret)
    assert differing > results / 10 and partly_secret > results / 20
