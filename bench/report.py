"""Runs the benchmarks with the xise tools on PATH, and writes docs/performance.md and .svg."""

import argparse
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import aes
import binary
import fourq
import latency
import library_section
import montgomery
import ogawa
import parts
import present
import rsa
import v2x
import versus_gcc
import weierstrass
import xy_memory
from common import ROOT, Failure

INTRODUCTION = """\
# Performance

`./x bench` writes this page. The counts are the [cycle model](isa.md#cycle-model)'s, so they are
the same on every host.
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=ROOT / "docs/performance.md",
                        help="the page; its plot gets the same name with .svg")
    output = parser.parse_args().output
    sections: list[Callable[[Path], str]] = [
        partial(library_section.section, plot=output.with_suffix(".svg")), parts.section,
        aes.section, rsa.section, weierstrass.section, fourq.section, v2x.section, binary.section,
        montgomery.section, present.section, xy_memory.section, ogawa.section, latency.section,
        versus_gcc.section]
    texts = [INTRODUCTION]
    for section in sections:
        with tempfile.TemporaryDirectory() as folder:
            texts.append(section(Path(folder)))
        print(*(line for line in texts[-1].splitlines() if line.startswith(("#", "|"))),
              sep="\n", end="\n\n", flush=True)
    output.write_text("\n".join(texts))


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(f"error: {failure}")
