# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Makes the user's terminal a serial one, on which the firmware gets each key and echoes it."""

import contextlib
import os
import termios
from collections.abc import Iterator

from ..outputs import STANDARD_INPUT, STANDARD_OUTPUT

# The places of the local modes and of the control characters among a terminal's attributes.
LOCAL_MODES, CHARACTERS = 3, 6


def owns_terminal() -> bool:
    """A job in the background leaves the terminal to the shell, and one in a pipe to the pager."""
    try:
        return os.isatty(STANDARD_OUTPUT) and os.tcgetpgrp(STANDARD_INPUT) == os.getpgrp()
    except OSError:
        return False


@contextlib.contextmanager
def serial_terminal() -> Iterator[None]:
    """Ctrl-C still stops the run."""
    if not owns_terminal():
        yield
        return
    before, serial = termios.tcgetattr(STANDARD_INPUT), termios.tcgetattr(STANDARD_INPUT)
    serial[LOCAL_MODES] &= ~(termios.ICANON | termios.ECHO)
    serial[CHARACTERS][termios.VMIN], serial[CHARACTERS][termios.VTIME] = 1, 0
    termios.tcsetattr(STANDARD_INPUT, termios.TCSANOW, serial)
    try:
        yield
    finally:
        with contextlib.suppress(termios.error):
            if owns_terminal():
                termios.tcsetattr(STANDARD_INPUT, termios.TCSANOW, before)
