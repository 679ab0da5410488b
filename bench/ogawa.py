"""Ogawa's own routines in the cycle model, beside the cycles that their paper gives."""

import io
import random
from pathlib import Path

from common import BENCH, Failure, Row, output_of, run, table, target_flags
from xy_present import CHECKS

P = 2**255 - 19

# Tables 7 and 9, in the order of ogawa/harness.c.
PAPER = {"Key schedule": 331, "Encrypt": 161, "Decrypt": 161,
         "Key schedule, XY": 193, "Encrypt, XY": 57, "Decrypt, XY": 59,
         "`fe_add`": 35, "`fe_sub`": 35, "`fe_mul2`": 31, "`fe_mul_word`": 51,
         "`fe_mul`": 108, "`fe_sqr`": 103, "`fe_inv`": 25_613}

# A difference above a tenth needs an entry here.
REASONS = {
    "Key schedule": """\
By the paper's figures, the two stores that XY memory saves cost 4.5 cycles a
round. The model has 1 for a store and none for an extension's result, so they cost 2. A wait of
each store for the instruction before it would account for that, but the paper does not say.""",
    "Key schedule, XY": """\
Listing 4 gives `keysch` the loop's counter, which counts down, while PRESENT's counts up. Ours
keeps a counter of its own, at a cycle in each of the 31 rounds. Without those it is within 6%.""",
    "`fe_mul_word`": """\
The paper has no listing of this routine, so the 7 cycles cannot be traced. Ours has one `mword`,
whose result the model has ready after two cycles, and nine `shacc`."""}

TEXT = """\
## The model beside Ogawa's hardware

{table}

[`bench/ogawa/`](../bench/ogawa) has the routines of Ogawa et al., *Accelerated V2X provisioning
with Extensible Processor Platform*, in assembly, written from that paper's listings and text. They
run on `em9d`, and Python checks their results. The paper's cycles are those of its tables 7 and 9.
It timed them with a counter on the core, and so do we: the call and one reading add 6 cycles. These
differ by more than a tenth:

{reasons}
"""


def timings(program: Path, present: tuple[int, int, int], a: int, b: int, word: int) -> list[int]:
    """Those of each routine, once its result is checked."""
    key, plaintext, ciphertext = present
    given = b"".join(number.to_bytes(size, "little") for number, size in
                     ((key, 16), (plaintext, 8), (word, 4), (a, 32), (b, 32)))
    output = io.BytesIO(output_of("xise-run", program, stdin=given))
    expected = [*[(0, 0), (ciphertext, 8), (plaintext, 8)] * 2,
                *((value, 32) for value in (a + b, a - b, 2 * a, a * word, a * b, a * a,
                                            pow(a, P - 2, P)))]
    cycles = []
    for name, (value, size) in zip(PAPER, expected, strict=True):
        cycles.append(int.from_bytes(output.read(4), "little"))
        if (int.from_bytes(output.read(size), "little") - value) % P:
            raise Failure(f"Ogawa's {name} is wrong for {given.hex()}")
    return cycles


def section(folder: Path) -> str:
    program, rng = folder / "ogawa.elf", random.Random(9)
    run("xise-clang", *target_flags("em9d"), "-O2", *sorted(BENCH.glob("ogawa/*.[cS]")),
        "-o", program)
    # These take the reduction's rare branch.
    for a, b in ((2**256 - 1, 2**256 - 1), (0, 2**256 - 1)):
        timings(program, CHECKS[1], a, b, 2**26 - 1)
    ours = timings(program, CHECKS[0], rng.getrandbits(256), rng.getrandbits(256), 121_666)

    rows: list[Row] = [[name, cycles, theirs, f"{cycles / theirs - 1:+.1%}".replace("-", "−")]
                       for (name, theirs), cycles in zip(PAPER.items(), ours)]
    apart = {name for (name, theirs), cycles in zip(PAPER.items(), ours)
             if abs(cycles - theirs) > theirs / 10}
    if apart != REASONS.keys():
        raise Failure(f"the reasons are not those of the routines that differ: {sorted(apart)}")
    return TEXT.format(
        table=table(["Routine"], ["The model's cycles", "The paper's", "Difference"], rows),
        reasons="\n".join(f"- **{name}.** " + reason.replace("\n", "\n  ")
                          for name, reason in REASONS.items()))
