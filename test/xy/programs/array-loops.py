# RUN: %python %s %t 0 3
"""Seeded loops over arrays print the same with XY memory, without it, and on the host.

Each seed runs on em9d at -O2, and with flags that it draws. A failing seed's files are kept, and
the first line that differs names the function.
"""

import argparse
import random
import re
import shutil
import sys
from itertools import zip_longest
from pathlib import Path

from arc import execute
from array_programs import PINNED_BYTES, program
from toolchain import VERIFY, build, build_for_host, core, run

WITHOUT_XY, WITH_XY = core("em", "xpresent", "xmword"), core("em", "xpresent", "xmword", "xy")
LEVELS = ["-O3", "-Os", "-O1", "-O2"]
SIZES = [f"{PINNED_BYTES}", f"{PINNED_BYTES},16K", "5000", "256K"]
SANITIZE = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


def varied_flags(seed):
    """Any three seeds in a row have each flag once at least."""
    rng = random.Random(seed)
    flags = ["-flto", "-mxy-single-thread", f"-mxy-size={rng.choice(SIZES)}"]
    return [LEVELS[seed % len(LEVELS)],
            *(flag for turn, flag in enumerate(flags) if turn == seed % 3 or rng.random() < 0.3)]


def window_accesses(flags, sources, expected):
    """Those in all, and those outside the banks."""
    _, elf = build(sources[0].with_name("target.elf"), *flags, *VERIFY, "-w", *sources)
    status, output, messages = execute("--stats", elf)
    lines = zip_longest(expected.splitlines(), output.decode(errors="replace").splitlines())
    wrong = next((pair for pair in lines if pair[0] != pair[1]), None)
    assert status == 0 and not wrong, f"{' '.join(flags)}: (host, target) = {wrong}\n{messages}"
    return [int(count) for count in re.findall(r"(?m)^window accesses.*: (\d+)$", messages)]


def check(seed, folder):
    sources = [folder / "one.c", folder / "two.c"]
    for source, text in zip(sources, program(seed)):
        source.write_text(text)
    expected = run(*build_for_host(folder / "host", "-w", *SANITIZE, *sources))
    assert expected

    assert not any(window_accesses([*WITHOUT_XY, "-O2"], sources, expected))
    accesses, outside = window_accesses([*WITH_XY, "-O2"], sources, expected)
    window_accesses([*WITH_XY, *varied_flags(seed)], sources, expected)
    assert accesses - outside > 100, f"{accesses} window accesses, {outside} outside the banks"


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("first", type=int, help="the first seed")
parser.add_argument("count", type=int, help="how many seeds")
arguments = parser.parse_args()

failures = 0
for seed in range(arguments.first, arguments.first + arguments.count):
    folder = arguments.folder / str(seed)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        check(seed, folder)
        shutil.rmtree(folder)
    except AssertionError as error:
        failures += 1
        print(f"seed {seed}, in {folder}: {error}", flush=True)
print(f"{arguments.count - failures} seeds passed, {failures} failed")
sys.exit(failures != 0)
