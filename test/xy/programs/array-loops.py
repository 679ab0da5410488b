# RUN: %python %s %t
"""Seeded loops over arrays print the same with XY memory, without it, and on the host.

Each seed runs on em9d at -O2, and with flags that it draws. The first line that differs names
the function.
"""

import re
import subprocess
import sys
from itertools import zip_longest
from pathlib import Path

from campaign.kinds import xy_flags
from generators.array_programs import program
from harness.arc import execute
from harness.toolchain import VERIFY, build_for_host, core, run

WITHOUT_XY, WITH_XY = core("em", "xpresent", "xmword"), core("em", "xpresent", "xmword", "xy")
# What the remarks must show, or the seeds have missed part of the compiler.
WAYS = ["in this loop", "in this run", "as a ring", "in bit-reversed order", "of parameter",
        "goes to bank"]
SANITIZE = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


def compare(flags, sources, expected):
    """Returns the remarks on streams, and the count of window accesses within the banks."""
    elf = sources[0].with_name("target.elf")
    built = subprocess.run(["xise-clang", *flags, *VERIFY, "-w", "-Rpass=xy", *sources, "-o", elf],
                           capture_output=True, text=True)
    assert built.returncode == 0, f"{' '.join(flags)}: {built.stderr[-5000:]}"
    status, output, messages = execute("--stats", elf)
    lines = zip_longest(expected.splitlines(), output.decode(errors="replace").splitlines())
    wrong = next((pair for pair in lines if pair[0] != pair[1]), None)
    assert status == 0 and not wrong, f"{' '.join(flags)}: (host, target) = {wrong}\n{messages}"
    counts = re.findall(r"(?m)^window accesses.*: (\d+)$", messages)
    accesses, outside = map(int, counts or (0, 0))
    remarks = re.findall(r"remark: .* (?:is streamed|goes to bank) .*", built.stderr)
    return remarks, accesses - outside


def check(seed, folder):
    sources = [folder / "one.c", folder / "two.c"]
    for source, text in zip(sources, program(seed)):
        source.write_text(text)
    expected = run(*build_for_host(folder / "host", "-w", *SANITIZE, *sources))
    assert expected

    assert compare([*WITHOUT_XY, "-O2"], sources, expected) == ([], 0)
    remarks, accesses = compare([*WITH_XY, "-O2"], sources, expected)
    assert accesses > 100, f"only {accesses} window accesses are within the banks"
    return remarks + compare([*WITH_XY, *xy_flags(seed)], sources, expected)[0]


folder = Path(sys.argv[1])
folder.mkdir(exist_ok=True)
remarks = [remark for seed in range(3, 6) for remark in check(seed, folder)]
missing = [way for way in WAYS if not any(way in remark for remark in remarks)]
assert not missing, f"nothing is streamed {missing}"
