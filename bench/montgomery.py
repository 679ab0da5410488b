"""A 1024-bit Montgomery product with the CRF's builtins."""

from pathlib import Path

from common import BENCH, Row, functions_size, run, table, tuned_flags

TARGETS = [("rv32imc_xcrf", "i5"), ("rv32ec_xcrf", "e2"), ("em+xcrf", "em")]

TEXT = """\
## A 1024-bit Montgomery product

{table}

[`bench/montgomery1024.c`](../bench/montgomery1024.c) is plain C over
[the CRF's builtins](builtins.md#xcrf). It makes 136 products of 128 bits, and includes the final
subtraction. `bench/montgomery.c` times one call by `xise_cycles()`, with -1/N mod 2^128
computed beforehand and the numbers aligned to 16 bytes. The size is that of the function. For the
first row:

```
xise-clang -march=rv32imc_xcrf -mtune=xise-i5 -O2 bench/montgomery*.c -o bench.elf
head -c 384 /dev/zero | xise-run --core i5 bench.elf
```
"""


def measure(arch: str, core: str, folder: Path) -> Row:
    program = folder / "bench.elf"
    run("xise-clang", *tuned_flags(arch, core), "-O2", *sorted(BENCH.glob("montgomery*.c")),
        "-o", program)
    _, cycles = run("xise-run", "--core", core, program, stdin=bytes(384)).split()
    return [f"`{arch}`", core, int(cycles), functions_size(program, "montgomery_product")]


def section(folder: Path) -> str:
    return TEXT.format(table=table(["`-march` or `-mcpu`", "Core"], ["Cycles", "Code, bytes"],
                                   (measure(*target, folder) for target in TARGETS)))
