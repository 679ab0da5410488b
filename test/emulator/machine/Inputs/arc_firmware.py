"""Builds firmware for ARC with GNU's tools, on arc.s."""

import re
from pathlib import Path

from harness.arc import assemble, execute
from harness.toolchain import ROOT, run

INPUTS = Path(__file__).parent
FLAGS = [f"-T{INPUTS}/arc.ld", "-Wl,--no-warn-rwx-segments",
         *(f"-I{folder}" for folder in (INPUTS, ROOT / "test/emulator/Inputs",
                                        ROOT / "test/emulator/arc/Inputs"))]


def build_firmware(path, text, *flags):
    """The text follows the start-up code. Returns the addresses of the symbols."""
    assemble(path, f'.include "apex.s"\n.include "agu.s"\n.include "arc.s"\n{text}\n', *FLAGS,
             *flags)
    return {name: int(address, 16) for address, name
            in re.findall(r"(?m)^(\w+) \w (\w+)", run("arc-linux-gnu-nm", path))}


def printed_by(path, *options):
    """The numbers that the firmware prints, before it exits with 0."""
    status, output, messages = execute("--machine", *options, path)
    assert status == 0, (status, output[-200:], messages)
    return [int(line, 16) for line in output.split()]
