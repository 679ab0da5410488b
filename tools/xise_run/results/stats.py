# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The text of --stats."""

from ..qemu.report import Report
from ..run import Run


def format_stats(run: Run, report: Report) -> str:
    lines = [f"core: {run.core_text}", f"isa: {run.isa}", f"cycles: {report.cycles}",
             f"instructions: {report.instructions}", f"stalls: {report.stalls}",
             f"stack: {report.stack.peak} bytes" + (
                 ", and an unknown amount outside __stack_limit to __stack"
                 if report.stack.was_left else "")]
    if report.asleep:
        lines.append(f"cycles asleep: {report.asleep}")
    if report.xy:
        lines += [f"window accesses: {report.xy.accesses}",
                  f"bank conflicts: {report.xy.conflicts}",
                  f"window accesses outside the banks: {report.xy.outside_banks}"]
    if (malu := report.malu) and malu.cycles:
        sizes = (f"{count} of {size}" for size, count in enumerate(malu.groups, 1) if count)
        lines += [f"MALU groups: {', '.join(sizes)}",
                  f"MALU cycles: {malu.cycles}, with {malu.slice_cycles / malu.cycles:.2f} of "
                  f"{malu.slices} slices in use"]
    lines.append(f"  {'kind':<10}{'instructions':>14}{'cycles':>14}{'share':>8}")
    rows = [(name, str(tally.instructions), tally.cycles) for name, tally in report.kinds.items()]
    rows.append(("stall", "", report.stalls))
    for name, instructions, cycles in sorted(rows, key=lambda row: -row[2]):
        if cycles:
            own = f"  {run.instructions[name].name}" if name in run.instructions else ""
            lines.append(f"  {name:<10}{instructions:>14}{cycles:>14}"
                         f"{cycles / report.cycles:>8.1%}{own}")
    return "\n".join(lines)
