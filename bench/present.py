"""PRESENT-128 with the builtins of xpresent."""

from pathlib import Path

import xy_present
from common import BENCH, Failure, Row, functions_size, run, table, tuned_flags
from xy_memory import WITH_XY, build

TARGETS = [("rv32imc_xpresent", "i5"), ("rv32ec_xpresent", "e2"), ("em+xpresent", "em")]

# What the cycle model charges for a function that only returns.
RETURN_CYCLES = {"e2": 2, "i5": 3, "em": 2}

OGAWA: list[Row] = [["Ogawa's assembly, without XY memory", "EM9D", 331, 161, 161, 362],
                    ["Ogawa's assembly, with XY memory", "EM9D", 193, 57, 59, 830]]

TEXT = """\
## PRESENT-128

{table}

[`bench/present128.c`](../bench/present128.c) is plain C over [the builtins](builtins.md#xpresent),
with the round keys in memory. Its loops are unrolled, which trades size for speed. The size is that
of the three functions. For `em9d`, [`bench/xy/present128.c`](../bench/xy/present128.c) is the same
code with no pragma, and with the round keys' halves in two global arrays. The compiler unrolls the
loops and gives the arrays to the banks.

A count runs from the function's first instruction through its return, so the caller's arguments and
the call itself are left out. `bench/present.c` checks [the check values](isa.md#check-values), and
prints how much longer each function takes than one that only returns. The table adds that return:
2 cycles, or 3 on i5. The row of `em9d` is timed as [below](#xy-memory). A test holds it to Ogawa's
cycles with XY memory, and the row of `em+xpresent` to 290 for the key schedule and 130 for a block.
For the first row:

```
xise-clang -march=rv32imc_xpresent -mtune=xise-i5 -O2 bench/present*.c -o bench.elf
xise-run --core i5 bench.elf
```

The last two rows are not this model's. They are from table 7 of Ogawa et al., *Accelerated V2X
provisioning with Extensible Processor Platform*, who read a timer on Synopsys's cycle-accurate
model of their own hardware.
"""


def measure(arch: str, core: str, folder: Path) -> Row:
    program = folder / "bench.elf"
    run("xise-clang", *tuned_flags(arch, core), "-O2", *sorted(BENCH.glob("present*.c")),
        "-o", program)
    timings = set(run("xise-run", "--core", core, program).splitlines())
    if len(timings) != 1:
        raise Failure(f"the time of PRESENT on {arch} depends on its input: {timings}")
    return [f"`{arch}`", core,
            *(int(cycles) + RETURN_CYCLES[core] for cycles in timings.pop().split()),
            functions_size(program, *xy_present.FUNCTIONS)]


def measure_with_xy(folder: Path) -> Row:
    program = build(xy_present.PROGRAM, WITH_XY, folder)
    return [f"`{WITH_XY}`", "em", *xy_present.cycles(program),
            functions_size(program, *xy_present.FUNCTIONS)]


def section(folder: Path) -> str:
    return TEXT.format(table=table(["`-march` or `-mcpu`", "Core"],
                                   ["Key schedule, cycles", "Encrypt", "Decrypt", "Code, bytes"],
                                   [*(measure(*target, folder) for target in TARGETS),
                                    measure_with_xy(folder), *OGAWA]))
