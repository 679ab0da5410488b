"""X25519 from libxise, with each back end."""

import re
from pathlib import Path

from common import BENCH, Row, run, table, target_flags

# -march or ARC's -mcpu, the cycle model, and the library.
TARGETS = [
    ("rv32ec_xmmul", "e2", "xise"),
    ("rv32ec_xmmul", "e2", "xise-partial"),
    ("rv32emc", "e2", "xise"),
    ("rv32ec", "e2", "xise"),
    ("rv32imc", "i5", "xise"),
    ("rv32imc_xmmul", "i5", "xise-mmul"),
    ("rv32imc_xmmul", "i5", "xise-partial"),
    ("rv64imac", "i5", "xise"),
    ("rv64imac_xmmul", "i5", "xise-mmul"),
    ("em", "em", "xise"),
    ("em+xmmul", "em", "xise-mmul"),
    ("em+xmmul", "em", "xise-partial"),
]

TEXT = """\
## X25519

{table}

`bench/x25519.c` reads `xise_cycles()` before and after one call of `xise_x25519`, and subtracts the
cost of the reading. The count includes decoding, inversion, encoding and wiping the stack. The
size is what the linker's map shows for libxise. For the first row:

```
xise-clang -march=rv32ec_xmmul -O2 -Wl,--gc-sections bench/x25519.c -lxise -o bench.elf
xise-run --core e2 bench.elf
```
"""


def library_size(link_map: str) -> int:
    member, section = r"\S*/libxise(?:-mmul|-partial)?\.a\(.*\)", r"\.(?:text|s?rodata)"
    from_lld = re.findall(rf"(?m)^ *\w+ +\w+ +(\w+) +\d+ +{member}:\({section}", link_map)
    # GNU ld lists the discarded sections first.
    from_gnu = re.findall(rf"(?m)^ {section}\S*\s+\w+ +(\w+) {member}$",
                          link_map.partition("Linker script and memory map")[2])
    return sum(int(size, 16) for size in from_lld + from_gnu)


def measure(arch: str, core: str, library: str, folder: Path) -> Row:
    program, link_map = folder / "bench.elf", folder / "bench.map"
    run("xise-clang", *target_flags(arch), "-O2", f"-Wl,--gc-sections,-Map={link_map}",
        BENCH / "x25519.c", f"-l{library}", "-o", program)
    backend, cycles = run("xise-run", "--core", core, program).split()
    return [f"`{arch}`", core, f"`-l{library}`", backend, int(cycles),
            library_size(link_map.read_text())]


def section(folder: Path) -> str:
    return TEXT.format(table=table(["`-march` or `-mcpu`", "Core", "Library", "Back end"],
                                   ["Cycles", "Code and constants, bytes"],
                                   (measure(*target, folder) for target in TARGETS)))
