# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The failures that are xise-run's own, as opposed to the program's."""


class RunError(Exception):
    """The program cannot be run. The message is one line that names the cause."""
