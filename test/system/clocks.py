# RUN: %python %s %t
"""clock follows the cycles. The time of day and the entropy are the host's, or with --seed repeat,
and take the same cycles whatever they are."""

import sys
import time
from pathlib import Path

from harness.c_libraries import TARGETS, build_for, run_in

SOURCE = Path(__file__).parent / "Inputs/clocks.c"
work = Path(sys.argv[1])
expected = run_in(work, *build_for("host", work, SOURCE))[4:]
(work / "slow.model").write_text("wait-states = 10000\n")

for target in TARGETS:
    emulator, program = build_for(target, work, SOURCE)
    # Past 2^32 cycles a clock_t of 32 bits wraps, and the other clocks go on.
    before, ticks, _, monotonic, after = map(
        int, run_in(work, emulator, "--model", "slow.model", program)[0].split())
    assert 2**32 < before < monotonic < after, target
    assert before < ticks + (0 if "64" in target else 2**32) < after, target

    start = int(time.time()) * 10**6
    runs = [run_in(work, emulator, *options, program)
            for options in ([], [], ["--seed", "7"], ["--seed", "7"])]
    end = time.time() * 10**6
    for clocks, cost, _, entropy, *rest in runs:
        cycles = [*map(int, clocks.split())]
        assert cycles == sorted(set(cycles)) and cycles[-1] - cycles[0] < 10**4 < 10**6 < cycles[0]
        assert [clocks, cost] == runs[0][:2], (target, runs)
        assert len(set(bytes.fromhex(entropy))) > 100 and entropy.endswith("0000"), entropy
        assert rest == expected, (target, rest)
    for _, _, moments, *_ in runs[:2]:
        order = [start, *map(int, moments.split()), end]
        assert order == sorted(order), (target, order)
    assert len({lines[3] for lines in runs}) == 3 and runs[2] == runs[3], (target, runs)
