# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Words the message for a trap that was not handled, and for a run that could never end."""

from ..faults.explain import explain, source_location
from ..qemu.stop import MachineEnd, Trap
from ..run import Run

# By the ending's name in QEMU's xise/machine/run.c. {handler} is where the trap has led, and {at}
# where the core is at the end.
FATES = {
    "no-handler": "no handler is installed: the core goes on at {address:#x}, where there is no "
                  "memory",
    "traps-again": "its handler {handler} traps in the same way, for ever",
    "retries": "its handler {handler} returns without removing the cause, so it comes again for "
               "ever",
    "spins": "its handler never returns: it loops {at}",
    "sleeps": "its handler never returns: it sleeps {at}, and nothing can wake the core",
    "halts": "its handler never returns: it halts the core {at}",
    "finisher": "its handler {handler} has stopped the machine with status {status}",
}
# The same, if no trap is to blame.
ENDINGS = {
    "sleeps": "the core sleeps {at}, and nothing can wake it: no interrupt that is enabled can "
              "still come",
    "halts": "the core has halted {at}, without a status for the finisher",
    "input": "the program waits for the UART {at}, and standard input has ended",
}


def heading(run: Run, trap: Trap) -> str:
    if trap.stop:
        return explain(run, trap.stop, trap)
    title = "system call" if trap.kind == "call" else "interrupt"
    return f"unhandled {title} {source_location(run, trap.pc)}"


def explain_trap(run: Run, trap: Trap, fate: str) -> str:
    # No handler takes ARC's brk.
    if trap.cause_name == "brk":
        return heading(run, trap)
    cause = trap.cause if trap.cause_name == "irq" else f"{trap.cause:#x}"
    return f"{heading(run, trap)}\n  trap: {trap.cause_name} {cause}; {fate}"


def explain_machine_end(run: Run, end: MachineEnd, status: int) -> str | None:
    """None if the program has ended itself in the usual way."""
    if not end.traps:
        ending = ENDINGS.get(end.ending)
        return ending and ending.format(at=source_location(run, end.pc))
    *outer, inner = end.traps
    if end.ending == "no-handler" and inner.kind == "call" and not outer:
        return (f"{heading(run, inner)}: the machine has no system calls, and no handler is "
                "installed; run an ordinary program without --machine")
    fate = FATES[end.ending].format(address=inner.handler, status=status,
                                    handler=source_location(run, inner.handler),
                                    at=source_location(run, end.pc))
    return "\nxise-run: ".join([
        *(explain_trap(run, trap, f"its handler {source_location(run, trap.handler)} traps too")
          for trap in outer),
        explain_trap(run, inner, fate)])
