"""Runs the benchmarks with the xise tools on PATH, and writes docs/performance.md."""

import argparse
import sys
import tempfile
from pathlib import Path

import latency
import montgomery
import present
import versus_gcc
import x25519
import xy_memory
from common import ROOT, Failure

SECTIONS = [x25519.section, montgomery.section, present.section, xy_memory.section,
            latency.section, versus_gcc.section]

INTRODUCTION = """\
# Performance

`./x bench` writes this page. The counts are the [cycle model](isa.md#cycle-model)'s, so they are
the same on every host, and in the first three tables for every key.
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=ROOT / "docs/performance.md")
    output = parser.parse_args().output
    parts = [INTRODUCTION]
    for section in SECTIONS:
        with tempfile.TemporaryDirectory() as folder:
            parts.append(section(Path(folder)))
        print(*(line for line in parts[-1].splitlines() if line.startswith(("#", "|"))),
              sep="\n", end="\n\n", flush=True)
    output.write_text("\n".join(parts))


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(f"error: {failure}")
