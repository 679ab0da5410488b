# RUN: %python %s %t
"""Contexts, handlers in C and task switches keep XISE_STATE variables, in the core or in memory."""

import sys

from harness.extension_state import INPUTS
from harness.machine import MACHINE, build_for_machine
from harness.tiers import tier
from harness.toolchain import VERIFY, build, core, run

stem = sys.argv[1]


def context_cycles(base: str, extensions: list[str], words: int, *flags: str) -> int:
    target = "arc" if base == "em" else "riscv"
    return int(run(*build(stem, *core(base, *extensions), "-O2", *flags, f"-DWORDS={words}",
                          INPUTS / "own-context.c", INPUTS / f"context-hooks-{target}.S",
                          INPUTS / "state.S")))


for base, others in ("rv32ec", ["xcrf", "xmalu", "xmword"]), ("em", ["xmmul", "xmword", "xy"]):
    # A program pays for the state that it has.
    cycles = [context_cycles(base, ["xuser"], words) for words in tier((1, 5, 40), range(1, 41))]
    assert cycles == sorted(cycles) and cycles[0] + 36 * 4 <= cycles[-1], (base, cycles)
    context_cycles(base, ["xuser", *others], 40)
    # In memory.
    context_cycles(base, others, 40)
    context_cycles(base, [], 1, "-Wl,--gc-sections")
    context_cycles(base, [], 5, "-flto", "-Wl,--gc-sections")
context_cycles("rv64imac", [], 40)

for arch, level, words in [("rv32ec_xuser", "-O2", 40), ("rv32imc_xuser", "-O0", 5),
                           ("rv32imc_xcrf_xuser", "-Os -flto", 1), ("rv32imc", "-O2", 5),
                           ("em+xuser", "-O2", 40), ("em9d+xuser", "-Os -flto", 5),
                           ("em", "-O2", 5)]:
    output = run(*build_for_machine(stem, arch, *level.split(), *VERIFY, f"-DWORDS={words}",
                                    f"-DXISE_CORE_CONTEXT_EXTRA={(4 * words + 15) // 16 * 16}",
                                    INPUTS / "own-interrupts.c", MACHINE / "switch.S"))
    has_failed = {name: count != "0" for name, count in map(str.split, output.splitlines())}
    names = ["task"]
    if "xuser" in arch:
        names += ["leaf", "one_variable", "caller", "assembly"]
        # At -O0 the control has a call, for which it saves everything.
        assert has_failed.pop("unseen") or level == "-O0", (arch, output)
    assert has_failed == dict.fromkeys(names, False), (arch, output)
