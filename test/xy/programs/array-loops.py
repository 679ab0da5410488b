# RUN: %python %s %t 0 3
"""Seeded loops over arrays print the same with XY memory, without it, and on the host.

Each seed runs on em9d at -O2, and with flags that it draws. A failing seed's files are kept, and
the first line that differs names the function.
"""

import argparse
import random
import re
import shutil
import subprocess
import sys
from itertools import zip_longest
from pathlib import Path

from arc import execute
from array_programs import PINNED_BYTES, program
from toolchain import VERIFY, build_for_host, core, run

WITHOUT_XY, WITH_XY = core("em", "xpresent", "xmword"), core("em", "xpresent", "xmword", "xy")
LEVELS = ["-O3", "-Os", "-O1", "-O2"]
SIZES = [f"{PINNED_BYTES}", f"{PINNED_BYTES},16K", "5000", "256K"]
# What the remarks of a campaign must show, or its seeds have missed part of the compiler.
WAYS = ["in this loop", "in this run", "as a ring", "in bit-reversed order", "of parameter"]
SANITIZE = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


def varied_flags(seed):
    """Any three seeds in a row have each flag once at least."""
    rng = random.Random(seed)
    flags = ["-flto", "-mxy-single-thread", f"-mxy-size={rng.choice(SIZES)}"]
    return [LEVELS[seed % len(LEVELS)],
            *(flag for turn, flag in enumerate(flags) if turn == seed % 3 or rng.random() < 0.3)]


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
    return re.findall(r"remark: .* is streamed .*", built.stderr), accesses - outside


def check(seed, folder):
    sources = [folder / "one.c", folder / "two.c"]
    for source, text in zip(sources, program(seed)):
        source.write_text(text)
    expected = run(*build_for_host(folder / "host", "-w", *SANITIZE, *sources))
    assert expected

    assert compare([*WITHOUT_XY, "-O2"], sources, expected) == ([], 0)
    remarks, accesses = compare([*WITH_XY, "-O2"], sources, expected)
    assert accesses > 100, f"only {accesses} window accesses are within the banks"
    return remarks + compare([*WITH_XY, *varied_flags(seed)], sources, expected)[0]


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("first", type=int, help="the first seed")
parser.add_argument("count", type=int, help="how many seeds")
arguments = parser.parse_args()

failures, remarks = 0, []
for seed in range(arguments.first, arguments.first + arguments.count):
    folder = arguments.folder / str(seed)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        remarks += check(seed, folder)
        shutil.rmtree(folder)
    except AssertionError as error:
        failures += 1
        print(f"seed {seed}, in {folder}: {error}", flush=True)
print(f"{arguments.count - failures} seeds passed, {failures} failed")
missing = [way for way in WAYS if not any(way in remark for remark in remarks)]
assert failures or arguments.count < 3 or not missing, f"nothing is streamed {missing}"
sys.exit(failures != 0)
