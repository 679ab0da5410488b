# RUN: %python %s %t 0 4
"""Generated programs print what their twins print under the host's GCC, however they are compiled.

Each seed runs on ARC, and on one RISC-V base and tuning after another. A failing seed's files
are kept.
"""

import argparse
import re
import shutil
import sys
from pathlib import Path

from malu_statements import MALU
from program_generator import generate
from program_statements import EXTENSIONS
from toolchain import ROOT, VERIFY, build, build_for_host, core, run

CORES = {
    "riscv": [[*core(base, *EXTENSIONS, "xmalu"), f"-mtune=xise-{model}"] for base, model in
              [("rv32ec", "e2"), ("rv32imc", "i5"), ("rv32em", "i5"), ("rv32i", "e2")]],
    "arc": [core("em", *EXTENSIONS)],
}
STATEMENTS = {"riscv": [*EXTENSIONS.values(), MALU], "arc": [*EXTENSIONS.values()]}
LEVELS = ["-O0", "-O2", "-Os", "-O2 -flto"]


def check_coverage():
    """A few dozen programs use every builtin, but for the AGU's, which agu.py has."""
    headers = "".join(path.read_text() for path in ROOT.glob("intrinsics/include/xise/intrin/*.h")
                      if path.stem != "agu")
    text = "".join(file for seed in range(30) for file in generate(seed, STATEMENTS["riscv"]))
    unused = [name for name in re.findall(r"#define (xise_\w+) __builtin_", headers)
              if f"{name}(" not in text]
    assert not unused, unused


def check(seed, folder, target):
    sources = [folder / "a.c", folder / "b.c"]
    for source, text in zip(sources, generate(seed, STATEMENTS[target])):
        source.write_text(text)
    expected = run(*build_for_host(folder / "host", "-w", *sources))
    assert expected

    for level in LEVELS:
        flags = [*CORES[target][seed % len(CORES[target])], *level.split()]
        tool, program = build(folder / "target.elf", *flags, *VERIFY, "-Wno-self-assign",
                              "-DXISE_REQUIRE_HARDWARE", *sources)
        output = run(tool, "--timeout", "60", program)
        assert output == expected, f"the output differs with {' '.join(flags)}"


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("first", type=int, help="the first seed")
parser.add_argument("count", type=int, help="how many seeds")
parser.add_argument("--target", choices=CORES, help="only this one")
arguments = parser.parse_args()

check_coverage()
failures = 0
for seed in range(arguments.first, arguments.first + arguments.count):
    folder = arguments.folder / str(seed)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        for target in [arguments.target] if arguments.target else CORES:
            check(seed, folder, target)
        shutil.rmtree(folder)
    except AssertionError as error:
        failures += 1
        print(f"seed {seed}, in {folder}: {error}", flush=True)
print(f"{arguments.count - failures} seeds passed, {failures} failed")
sys.exit(failures != 0)
