# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The text of --stats."""

from .arc_isa import ArcIsa
from .isa import Isa
from .report import Report


def format_stats(isa: Isa | ArcIsa, core: str, report: Report) -> str:
    lines = [f"core: {core}", f"isa: {isa}", f"cycles: {report.cycles}",
             f"instructions: {report.instructions}", f"stalls: {report.stalls}"]
    if report.xy:
        lines += [f"window accesses: {report.xy.accesses}",
                  f"bank conflicts: {report.xy.conflicts}",
                  f"window accesses outside the banks: {report.xy.outside_banks}"]
    lines.append(f"  {'kind':<10}{'instructions':>14}{'cycles':>14}{'share':>8}")
    rows = [(name, str(tally.instructions), tally.cycles) for name, tally in report.kinds.items()]
    rows.append(("stall", "", report.stalls))
    for name, instructions, cycles in sorted(rows, key=lambda row: -row[2]):
        if cycles:
            lines.append(f"  {name:<10}{instructions:>14}{cycles:>14}"
                         f"{cycles / report.cycles:>8.1%}")
    return "\n".join(lines)
