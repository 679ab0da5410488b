"""libxise on each core, beside other libraries and the papers."""

from collections.abc import Callable
from pathlib import Path

from common import Row, in_parallel, table
from contenders import CONTENDERS, CORES
from libxise import BUILDS, CRF, EM9D, HEADLINE, MMUL, PORTABLE, SMALL, Build
from libxise import basic_size, measure_libxise, whole_size
from measure import BARE_E2, BARE_EM, BARE_I5, Core, Figures
from operations import LONG_MESSAGE, OPERATIONS, VERIFICATIONS
from papers import PAPERS
from plot import Panel, draw
from rival_builds import Trial, measure_rivals
from rivals import LIBRARIES

Ours = dict[Build, dict[str, Figures]]
Theirs = dict[tuple[Core, str], tuple[Trial, Figures]]

# What is left of each core for a library that cannot use the extensions.
WITHOUT_EXTENSIONS = {MMUL: BARE_E2, EM9D: BARE_EM, CRF: BARE_I5, PORTABLE: BARE_I5}

TEXT = """\
## libxise

{headline}

![Cycles of libxise, other libraries and the papers on four cores](performance.svg)

These are the cycles of one call, from the function's first instruction through its return, with
word-aligned buffers and a 32-byte message. A hash is timed on {long_message:,} bytes. The time of a
verification depends on its input, so it is the mean of {verifications} seeded inputs, or on bare
`rv32ec` that of the first. The other times are the same for every key.

Ed25519 signs with a [prepared key](curves.md#signing-keys) in `xise_ed25519_key_sign`, and from the
seed in `xise_ed25519_sign`. Preparing a key takes the time of a key pair.

[`bench/library/harness.c`](../bench/library/harness.c) makes the calls, and
[`xise-run --json`](profiling.md#json) gives their cycles and stack. Every result must be OpenSSL's.
The nonces of ECDSA are RFC 6979's, computed in Python.

### Cycles on every core

{cycles}

The cycle model is e2 for `rv32e`, i5 for other RISC-V and em for ARC. The library is `-lxise` where
no other is named.

### Code and constants, in bytes

{sizes}

A size is what the linker's map shows for libxise in an image of that function alone, with
`--gc-sections`. It leaves out the C library and the compiler's routines. Operations share code, so
their sizes do not add up. Together, with every table, they take:

{whole}

### Stack, in bytes

{stack}

On `em9d` the work area in the X and Y banks is not on the stack, and is not counted.

## libxise beside other libraries

{comparisons}

The rival is the fastest of {libraries}. They are Debian 12's
sources, compiled by `xise-clang` and run under the same model. They cannot use the extensions, so
both sides run on the bare cores here. A ratio is our cycles over theirs, and each figure of ours
that is worse is in bold. The rivals are chosen for speed: their `-Os` builds are smaller, and
BearSSL's `i15` and `i31` curves much smaller.

Wrappers in [`bench/library`](../bench/library) give them libxise's API, and they are measured and
checked in the same way. Only libsodium has Ed25519, and it has no P-256. These were tried:

| Library | Implementations and settings |
|---|---|
| libsodium | Its one portable implementation, `ref10` |
| BearSSL | `m31`, `m15`, `i31` and `i15` for X25519. `m31`, `m15` and `i31` for P-256, with `i31` \
or `i15` for the scalars. `m15` also with Karatsuba's products (`BR_SLOW_MUL15`) |
| Mbed TLS | Everest and the general bignum code for X25519. Windows of up to 4 and 6 bits, with \
and without the NIST reduction and the table of the base point. The usual and the smaller hashes |

All ran on `rv32imc` at `-O2`. The leading ones also ran on the other cores and at `-O3`, and on
`rv32imc` and `em` at `-Os`. With `build/bin` on `PATH`, this tries them all for a core and some
operations:

```
/usr/bin/python3 bench/survey.py rv32imc x25519 p256_sign
```

- Mbed TLS makes its table of the base point at run time and keeps it on the heap. The cycles leave
  that out. It gets a fast allocator and a trivial generator for its blinding, and the bytes after
  its "+" are its heap.
- libsodium has one function to sign, which stands in both rows. It uses the stored public key
  without a check, where `xise_ed25519_sign` derives it.
- libsodium's X25519 also links the table for public keys, which it does not use here.
- On `rv32ec` the rivals multiply with the compiler's routines, whose time depends on the operands.

## libxise beside the papers

{papers}

**The papers' cycles are not this model's.** Their authors measured their own code on their own
hardware, with inputs of their own, so the two columns compare only roughly.

{citations}
"""


def time_cell(operation: str, figures: Figures) -> str:
    if OPERATIONS[operation].by_byte:
        return f"{figures.cycles_a_byte:.1f}"
    return f"{figures.cycles:,}"


def time_title(operation: str) -> str:
    return OPERATIONS[operation].title + (", a byte" if OPERATIONS[operation].by_byte else "")


def core_title(core: Core) -> str:
    return f"`{core.arch}`, {core.model}"


def headline_table(ours: Ours) -> str:
    return table(["Cycles"], [core_title(build.core) for build in HEADLINE],
                 ([time_title(name), *(time_cell(name, ours[build][name]) for build in HEADLINE)]
                  for name in OPERATIONS))


def builds_table(ours: Ours, title: Callable[[str], str],
                 cell: Callable[[str, Figures], str | int]) -> str:
    return table(["`-march` or `-mcpu`"], [title(name) for name in OPERATIONS],
                 ([build.title, *(cell(name, ours[build][name]) for name in OPERATIONS)]
                  for build in BUILDS))


def rival_of(name: str, core: Core, theirs: Theirs) -> tuple[Trial, Figures]:
    return theirs[core, OPERATIONS[name].rival or name]


def comparison_row(name: str, ours: Figures, trial: Trial, theirs: Figures) -> Row:
    def marked(cell: str, loses: bool) -> str:
        return f"**{cell}**" if loses else cell

    slower = ours.cycles > theirs.cycles
    return [time_title(name), trial.title,
            marked(time_cell(name, ours), slower), time_cell(name, theirs),
            marked(f"{ours.cycles / theirs.cycles:.2f}", slower),
            marked(f"{ours.size:,}", ours.size > theirs.size), theirs.size,
            marked(f"{ours.stack:,}", ours.stack > theirs.stack + theirs.heap),
            f"{theirs.stack:,}" + (f" + {theirs.heap:,}" if theirs.heap else "")]


def comparison_table(core: Core, ours: Ours, theirs: Theirs) -> str:
    return table([f"On {core_title(core)}", "Rival"],
                 ["Our cycles", "Theirs", "Ratio", "Our bytes", "Theirs", "Our stack", "Theirs"],
                 (comparison_row(name, ours[Build(core)][name], *rival_of(name, core, theirs))
                  for name in OPERATIONS))


def papers_table(ours: Ours) -> str:
    return table(["Operation", "Paper", "Our core"],
                 ["Our cycles, in the model", "Theirs, on their hardware"],
                 ([OPERATIONS[name].title, paper.author, core_title(paper.build.core),
                   ours[paper.build][name].cycles, cycles]
                  for paper in PAPERS for name, cycles in paper.cycles.items()))


def panel(build: Build, ours: Ours, theirs: Theirs) -> Panel:
    paper = next((paper for paper in PAPERS if paper.build == build), None)
    credit = f" (paper: {paper.author})" if paper else ""
    return Panel(f"{build.core.arch}, {build.core.model}{credit}", {
        operation.title: [ours[build][name].cycles,
                          rival_of(name, WITHOUT_EXTENSIONS[build], theirs)[1].cycles,
                          paper.cycles.get(name) if paper else None]
        for name, operation in OPERATIONS.items() if not operation.by_byte})


def chart(ours: Ours, theirs: Theirs) -> str:
    return draw("Cycles for one call, on a logarithmic scale",
                ["libxise",
                 "The fastest of libsodium, BearSSL and Mbed TLS, on the core without extensions",
                 "The paper's figure, measured by its authors on their own hardware"],
                [panel(build, ours, theirs) for build in HEADLINE])


def section(folder: Path, plot: Path) -> str:
    """Returns the text, and writes the plot."""
    theirs = {(trial.core, trial.operation): (trial, figures)
              for trial, figures in measure_rivals(CONTENDERS, folder).items()}
    ours = dict(zip(BUILDS, in_parallel(measure_libxise, BUILDS)))
    plot.write_text(chart(ours, theirs))

    def plain_title(name: str) -> str:
        return OPERATIONS[name].title

    *first, last = (f"{library.title} {library.pin.version}" for library in LIBRARIES)
    return TEXT.format(
        headline=headline_table(ours), long_message=LONG_MESSAGE, verifications=VERIFICATIONS,
        cycles=builds_table(ours, time_title, time_cell),
        sizes=builds_table(ours, plain_title, lambda _, figures: figures.size),
        whole=table(["`-march` or `-mcpu`"],
                    ["With HMAC, HKDF, PRESENT and `<xise/mont.h>`", "The whole library"],
                    ([build.title, basic_size(build), whole_size(build)]
                     for build in HEADLINE + SMALL)),
        stack=builds_table(ours, plain_title, lambda _, figures: figures.stack),
        comparisons="\n\n".join(comparison_table(core, ours, theirs) for core in CORES),
        libraries=f"{', '.join(first)} and {last}", papers=papers_table(ours),
        citations="\n".join(f"- {paper.citation}" for paper in PAPERS))
