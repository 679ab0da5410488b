# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What QEMU is asked to observe (xise/settings.c)."""

from ..lean import Iterator
from ..machine.firmware import load_settings
from ..program.symbols import Symbols
from ..run import Run

MAX_ENCODING_BYTES = 8
TRACE_COLUMNS = "{:>8}  {:<24}  {:<32} "


def trace_heading(run: Run) -> str:
    return (f"core: {run.core_text}\n{'cycle':>10} {'stall':>5}  "
            f"{TRACE_COLUMNS.format('address', 'function', 'instruction')} results\n")


def trace_settings(run: Run, descriptor: int) -> Iterator[str]:
    functions = run.functions
    chosen = functions.named("--trace-function", run.options.trace_function)
    yield f"trace {descriptor}"
    yield from (f"trace-function {number}" for number in chosen)
    for address, (code, text) in run.listing.items():
        number = functions.at(address)
        if len(code) <= MAX_ENCODING_BYTES and (number in chosen or not chosen):
            columns = TRACE_COLUMNS.format(f"{address:x}", functions.name(number), text)
            yield f"text {address} {int.from_bytes(code, 'little')} {columns}"


def settings_for(run: Run, trace_descriptor: int | None) -> Iterator[str]:
    options = run.options
    if options.machine:
        yield from load_settings(run.program)
    if options.seed is not None:
        yield f"seed {options.seed}"
    if run.model:
        yield from run.model.settings
    if (options.stats or options.profiles) and (stack := Symbols(run.program).stack()):
        yield f"stack {stack.stop} {stack.stop - stack.start}"
    if options.profiles or options.traces or options.checks:
        yield from (f"function {start}" for start in run.functions.starts)
    if options.profiles:
        yield "profile"
    if options.checks:
        yield f"check {options.check_ct_multiply:d}"
    if trace_descriptor is not None:
        yield from trace_settings(run, trace_descriptor)
