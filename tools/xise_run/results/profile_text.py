# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The text of --profile and --annotate."""

import os
from collections.abc import Iterator

from ..program.sources import text_at
from ..qemu.observations import Counts
from ..run import Run
from .profile import Profile


def table(rows: list[list[str]], figures: int) -> Iterator[str]:
    """The first columns hold figures, and the others text."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in rows:
        yield "  ".join(cell.rjust(width) if index < figures else cell.ljust(width)
                        for index, (cell, width) in enumerate(zip(row, widths))).rstrip()


def delay_headings(run: Run, profile: Profile) -> list[str]:
    own = {row: f"user.{instruction.name}" for row, instruction in run.instructions.items()}
    return [f"stall:{own.get(cause, cause)}" for cause in profile.causes] + (
        ["banks"] if profile.total.bank_cycles else [])


def share(profile: Profile, cycles: int) -> str:
    return f"{cycles / (profile.total.cycles or 1):.1%}"


def malu_cells(profile: Profile, counts: Counts) -> list[str]:
    """The cycles of the MALU's groups, and the slices that they use on average."""
    if not profile.total.malu_cycles:
        return []
    return [str(counts.malu_cycles),
            f"{counts.slice_cycles / counts.malu_cycles:.2f}" if counts.malu_cycles else ""]


def format_profile(run: Run, profile: Profile) -> str:
    headings = ["self", "share", "inclusive", "share", "calls", "stack",
                *delay_headings(run, profile),
                *(["malu", "slices"] if profile.total.malu_cycles else [])]
    rows = [[row.own.cycles, share(profile, row.own.cycles), row.inclusive.cycles,
             share(profile, row.inclusive.cycles), row.calls, row.stack,
             *profile.delays(row.own), *malu_cells(profile, row.own), row.name]
            for row in profile.rows]
    rows.append([profile.total.cycles, "", "", "", "", "", *profile.delays(profile.total),
                 *malu_cells(profile, profile.total), "(total)"])
    cells = [[*headings, "function"], *([str(cell) for cell in row] for row in rows)]
    return "\n".join([f"core: {run.core_text}", *table(cells, len(headings))])


def format_annotation(run: Run, profile: Profile, function: int) -> str:
    name, sites = run.functions.name(function), profile.samples.sites
    row = next((row for row in profile.rows if row.function == function), None)
    addresses = sorted({address for address in (*run.listing, *sites)
                        if run.functions.at(address) == function})
    locations = run.locate(addresses)
    headings = ["cycles", *delay_headings(run, profile), "times", "callee", "address"]
    cells, shown = [[*headings, "instruction", "source"]], None
    for address in addresses:
        counts, location = sites.get(address, Counts()), locations[address][0]
        called = sum(call.counts.cycles for call in profile.calls_from.get(address, ()))
        source = ""
        if location.line and location != shown:
            source = f"{os.path.basename(location.file)}:{location.line}  {text_at(location)}"
            shown = location
        figures = [counts.cycles, *profile.delays(counts), counts.instructions, called]
        cells.append([*(str(figure or ".") for figure in figures), f"{address:x}",
                      run.text_at(address), source])
    title = (f"{name}: {row.own.cycles} cycles of its own, {row.inclusive.cycles} in all, "
             f"in {row.calls} call{'s' * (row.calls != 1)}" if row else f"{name}: it did not run")
    return "\n".join([f"core: {run.core_text}", title, *table(cells, len(headings))])
