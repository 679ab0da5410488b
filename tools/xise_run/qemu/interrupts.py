# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The signals that stop a run early: Ctrl-C, and the default of kill.

While QEMU runs they are blocked, and xise-run waits for them. After one they stay blocked until
the reports are written, as a sender may repeat it: timeout signals its child and then its group.
"""

from ..lean import signal

INTERRUPTS = (signal.SIGINT, signal.SIGTERM)


def hold_interrupts() -> set[int]:
    """Blocks the interrupts, except any that the parent process has set to be ignored."""
    held = {int(number) for number in INTERRUPTS if signal.getsignal(number) != signal.SIG_IGN}
    signal.pthread_sigmask(signal.SIG_BLOCK, held)
    return held


def release_interrupts() -> None:
    """Unblocks them. A pending one then kills xise-run, which makes a calling shell stop too."""
    signal.pthread_sigmask(signal.SIG_UNBLOCK, INTERRUPTS)
