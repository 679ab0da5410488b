# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The release, and where the programs that xise-run starts are."""

import os

from .lean import NamedTuple


class Installation(NamedTuple):
    version: str
    tools: str
    libexec: str

    def tool(self, name: str) -> str:
        return os.path.join(self.tools, f"xise-{name}")

    @property
    def symbolizer(self) -> str:
        return os.path.join(self.libexec, "llvm-symbolizer")

    def qemu(self, architecture: str) -> str:
        return os.path.join(self.libexec, f"qemu-{architecture}")
