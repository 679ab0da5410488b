"""Measures libxise with the xise tools on PATH, and writes docs/performance.md."""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path

BENCH = Path(__file__).resolve().parent

# -march, the cycle model, and the library.
ROWS = [
    ("rv32ec_xmmul", "e2", "xise"),
    ("rv32ec_xmmul", "e2", "xise-partial"),
    ("rv32emc", "e2", "xise"),
    ("rv32ec", "e2", "xise"),
    ("rv32imc", "i5", "xise"),
    ("rv32imc_xmmul", "i5", "xise-mmul"),
    ("rv32imc_xmmul", "i5", "xise-partial"),
    ("rv64imac", "i5", "xise"),
    ("rv64imac_xmmul", "i5", "xise-mmul"),
]

PAGE = """\
# Performance

`./x bench` writes this page. The counts are the [cycle model](isa.md#cycle-model)'s, so they are
the same on every host and for every key.

## X25519

| `-march` | Core | Library | Back end | Cycles | Code and constants, bytes |
|---|---|---|---|--:|--:|
{rows}

## Method

`bench/x25519.c` reads `xise_cycles()` before and after one call of `xise_x25519`, and subtracts the
cost of the reading. The count includes decoding, inversion, encoding and wiping the stack. The
size is what the linker's map shows for libxise. For the first row:

```
xise-clang -march=rv32ec_xmmul -O2 -Wl,--gc-sections bench/x25519.c -lxise -o bench.elf
xise-run --core e2 bench.elf
```
"""


def library_size(link_map: str) -> int:
    sections = re.findall(r"(?m)^ *\w+ +\w+ +(\w+) +\d+ +\S*/libxise(?:-mmul|-partial)?\.a"
                          r"\(.*\):\(\.(?:text|s?rodata)", link_map)
    return sum(int(size, 16) for size in sections)


def measure(arch: str, core: str, library: str, folder: Path) -> str:
    program, link_map = folder / "bench.elf", folder / "bench.map"
    subprocess.run(["xise-clang", f"-march={arch}", "-O2", f"-Wl,--gc-sections,-Map={link_map}",
                    BENCH / "x25519.c", f"-l{library}", "-o", program], check=True)
    backend, cycles = subprocess.check_output(["xise-run", "--core", core, program],
                                              text=True).split()
    row = (f"| `{arch}` | {core} | `-l{library}` | {backend} | {int(cycles):,} "
           f"| {library_size(link_map.read_text()):,} |")
    print(row, flush=True)
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=BENCH.parent / "docs/performance.md")
    output = parser.parse_args().output
    with tempfile.TemporaryDirectory() as folder:
        rows = [measure(*row, Path(folder)) for row in ROWS]
    output.write_text(PAGE.format(rows="\n".join(rows)))


if __name__ == "__main__":
    main()
