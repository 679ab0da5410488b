# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""A program's own instructions. QEMU reads their notes, and lists them on request."""

import json
import os
import subprocess
from typing import NamedTuple

from ..errors import RunError
from ..installation import Installation
from ..program.elf import Program


class UserInstruction(NamedTuple):
    number: int
    name: str
    # Its issue cycles and its latency.
    cost: list[int]
    # Each of these is none, word, pointer, crf or constant. The sources are those in the three
    # fields of the encoding, and the result is in the first field.
    result: str
    sources: list[str]

    @property
    def fields(self) -> tuple[str, str, str]:
        first, second, third = self.sources
        return self.result if first == "none" else first, second, third


def row_of(number: int) -> str:
    return f"user{number}"


def read_instructions(installation: Installation, program: Program) -> dict[str, UserInstruction]:
    """By their rows in the cycle model."""
    qemu = installation.qemu("riscv32")
    try:
        listing = json.loads(subprocess.run(
            [qemu, "-xise-instructions", os.path.abspath(program.path)], env=dict[str, str](),
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=True).stdout)
    except OSError as error:
        raise RunError(f"cannot start {qemu}: {error.strerror}") from error
    except subprocess.CalledProcessError as error:
        raise RunError(f"the emulator could not read the notes of {program.path} "
                       f"(status {error.returncode})") from error
    if "error" in listing:
        raise program.error(listing["error"])
    return {row_of(entry["number"]): UserInstruction(**entry) for entry in listing["instructions"]}
