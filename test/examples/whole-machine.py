# RUN: %python %s %t
"""The examples for the whole machine give the Python models' results, and the latency that fits."""

import re
import sys

from generators.builtin_calls import join
from harness.machine import MACHINE, build_for_machine
from harness.toolchain import run
from models.extension_model import Extensions, field


def check_latency(arch):
    n = 2**1024 - 105
    x = join(range(1, 33))
    for _ in range(200):
        x = x * x * pow(2, -1024, n) % n

    output = run(*build_for_machine(sys.argv[1], arch, "-O2", MACHINE / "latency.c"))
    rows = re.findall(r"(\w+): +worst latency +(\d+) cycles, (\d+) interrupts.* in (\w+)\r", output)
    # The longest instruction, by docs/isa.md: a whole product, and a first step.
    longest = {"whole": 2 * 1024 + 1 + 8 * 32, "partial": 2 + 6 * 32}
    assert [row[0] for row in rows] == list(longest), output
    for name, latency, interrupts, result in rows:
        assert int(result, 16) == field(x, 0, 32) and int(interrupts) > 100, output
        assert 0.75 * longest[name] < int(latency) < longest[name] + 50, output


def work(seed):
    model, n = Extensions(), 2**127 - 1
    x, total = join([seed, 1, 2, 3]), seed
    model.key, model.fe = seed, seed << 224
    for i in range(500):
        x = x * x * pow(2, -128, n) % n
        model.enc64(field(x, 0, 32), model.keysch(i))
        model.mword(field(model.blk, 0, 32))
        high, low = divmod(total * x, 2**128)
        carry, total = divmod(low + model.shacc(), 2**128)
        total = field(total + high + carry, 0, 128)
    return field(total, 0, 32)


def check_tasks(arch, *options):
    output = run(*build_for_machine(sys.argv[1], arch, "-O2", MACHINE / "tasks.c",
                                    MACHINE / "switch.S", *options))
    first, second, switches = output.splitlines()
    assert (first, second) == (f"first task:  {work(1):08x}", f"second task: {work(2):08x}"), output
    assert int(switches.split()[0]) > 100, output


check_latency("rv32ec_xmmul")
check_latency("rv32imc_xmmul")
check_latency("em+xmmul")
check_tasks("rv32imc_xmmul_xpresent_xmword_xcrf")
check_tasks("rv32ec_xmmul_xpresent_xmword_xcrf")
check_tasks("em+xmmul+xpresent+xmword+xcrf")
check_tasks("em9d+xmmul+xcrf")
# The twins' state is switched too.
check_tasks("rv32imc_xmmul", "-DXISE_CORE_CONTEXT_EXTRA=104")
