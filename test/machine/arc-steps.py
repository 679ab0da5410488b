# RUN: %python %s %t
"""On ARC, an interrupt after any one instruction changes no result.

The code under test is a streamed loop, a product in partial mode and a chain of mac, and the
handler runs all three itself. Each cycle of delay gets a run. A trace shows the cycle at which each
instruction ends, and so which address each of those interrupts must find.
"""

import itertools
import random
import re
import sys

from generators.builtin_calls import split
from harness.arc import GCC
from harness.extension_state import INPUTS
from harness.machine import build_for_machine
from harness.observed import trace
from harness.tiers import tier
from harness.toolchain import ROOT, VERIFY, core, run

rng = random.Random(31)
program, handler = f"{sys.argv[1]}.elf", f"{sys.argv[1]}.o"
CORE = "em9d+xmmul+xcrf"
USES = {"filter": [r"\blp\b", r"mac 0, agu_u\d+, agu_u\d+"], "product": [r"\blp\b", r"\bmmul\b"],
        "chain": [r"(?s)(\bmac 0.*){4}"]}


def job():
    x, y = ([rng.randrange(-2**29, 2**29) for _ in range(12)] for _ in "xy")
    n = rng.getrandbits(64) | 1
    a, b = rng.getrandbits(64), rng.randrange(n)
    chained = sum(p * q for p, q in itertools.combinations([x[0], x[3], y[1], y[5]], 2))
    fields = [x, y, split(a, 2), split(b, 2), split(n, 2), sum(p * q for p, q in zip(x, y)),
              chained, split(a * b * pow(2, -64, n) % n, 2)]
    return str(fields).translate(str.maketrans("[]", "{}"))


def code_of(function):
    return run("xise-llvm-objdump", f"--disassemble-symbols={function}", "--no-show-raw-insn",
               program).replace("\t", " ")


def sweep(compiler, *flags, saved=0):
    """For each computation, the interrupted addresses and the number of wrong results."""
    run(*compiler, *flags, "-Wall", "-Werror", f"-DHANDLER={job()}", "-c",
        INPUTS / "arc-handler.c", "-o", handler)
    command = build_for_machine(program, CORE, "-O2", f"-DTASK={job()}",
                                f"-DSAVED_BY_CORE={saved}", INPUTS / "arc-steps.c", handler)
    lines = [line.split() for line in run(*command).splitlines()]
    return {name: ([int(word, 16) for word in line[:-1]], int(line[-1]))
            for name, line in zip(USES, lines, strict=True)}


def find_boundaries(function):
    """The addresses of a whole call's instructions, without the delay slots."""
    _, steps = trace("--machine", "--trace-function", function, program)
    starts = [index for index, step in enumerate(steps) if step.address == steps[0].address]
    # The last call ends before its interrupt.
    call = steps[starts[-1]:]
    return [step.address for before, step in zip(call, call[1:])
            if not before.text.split()[0].endswith(".d")]


CLANG = ["xise-clang", *core(CORE), *VERIFY]
results = sweep(CLANG, "-O2")
for name, patterns in USES.items():
    assert all(re.search(pattern, code_of(name)) for pattern in patterns), code_of(name)
    assert all(re.search(pattern, code_of("vector_16")) for pattern in patterns), name
    addresses, wrong = results[name]
    assert wrong == 0, name
    # A loop of one instruction has one address, so this compares how often each is hit too.
    boundaries, left = find_boundaries(name), iter(addresses)
    assert len(boundaries) > 12 and all(address in left for address in boundaries), name

# A flag, and its value of aux_irq_ctrl.
PLAIN = ("-g", 0)
BY_CORE = ("-mirq-ctrl-saved=r0-r11,lp_count", 6 | 1 << 10)
WITH_BLINK = ("-mirq-ctrl-saved=r0-r13,blink", 7 | 1 << 9)
# docs/arc-board-code.md lists the faults of GCC's handlers, which this keeps clear of.
THEIRS = [*GCC, f"-I{ROOT}/intrinsics/include"]
NO_LOOP = ["-fno-branch-count-reg"]
CALLS, LEVELS = ["-DCALLS"], ["-O1", "-O2", "-Os", "-O3"]
for compiler, level, calls, (flag, saved) in tier(
        [(CLANG, "-O0", [], BY_CORE), (CLANG, "-Os", CALLS, PLAIN),
         (CLANG, "-O2", CALLS, WITH_BLINK), (THEIRS, "-O2", NO_LOOP, PLAIN),
         (THEIRS, "-Os", CALLS, BY_CORE)],
        [*itertools.product([CLANG], ["-O0", *LEVELS], [[], CALLS], [PLAIN, BY_CORE, WITH_BLINK]),
         *itertools.product([THEIRS], LEVELS, [NO_LOOP, CALLS], [PLAIN, BY_CORE])]):
    results = sweep(compiler, level, *calls, flag, saved=saved)
    assert [wrong for _, wrong in results.values()] == [0, 0, 0], (compiler, level, calls, flag)

# Each of the three goes wrong under a handler that keeps only the ordinary registers.
results = sweep(CLANG, "-O2", "-DCARELESS")
assert all(wrong for _, wrong in results.values()), results
