# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The signals that stop a run early: Ctrl-C, and the default of kill.

While QEMU runs they are blocked, and xise-run waits for them. After one they stay blocked until
the reports are written, as a sender may repeat it: timeout signals its child and then its group.
"""

import signal

INTERRUPTS = (signal.SIGINT, signal.SIGTERM)


def hold_interrupts() -> set[int]:
    """Blocks and returns those that our parent has not told us to ignore."""
    held = {int(number) for number in INTERRUPTS if signal.getsignal(number) != signal.SIG_IGN}
    signal.pthread_sigmask(signal.SIG_BLOCK, held)
    return held


def release_interrupts() -> None:
    """Ends xise-run if one is pending. So a shell learns of it, and leaves a loop of runs."""
    signal.pthread_sigmask(signal.SIG_UNBLOCK, INTERRUPTS)
