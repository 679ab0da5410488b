"""Builds programs for the whole machine, on the start-up code of examples/board."""

import subprocess
from pathlib import Path

from harness.toolchain import ROOT, build

BOARD = ROOT / "examples/board"
MACHINE = ROOT / "examples/machine"
BOARD_SUPPORT = ["-nostartfiles", f"-T{BOARD}/board.ld",
                 *(BOARD / name for name in ("start.S", "board.c", "uart.c", "hooks.c"))]


def machine(arch):
    """The emulator's command, for a core with just the xise extensions of arch."""
    base, *extensions = arch.split("_")
    core = "i=off,e=on,h=off,xise-core=e2" if base.startswith("rv32e") else "xise-core=i5"
    cpu = ",".join(["rv32", core, *(f"{name}=on" for name in extensions)])
    return ["timeout", "300", "xise-qemu-system-riscv32", "-M", "virt", "-nographic", "-cpu", cpu]


def run_on_machine(program, *options):
    """The command that runs firmware through xise-run, with these further options."""
    return ["xise-run", "--machine", "--timeout", "300", *options, program]


def build_firmware(output, arch, *arguments):
    """arch is a value of -march, or for ARC one of -mcpu, such as em9d or em+xmmul."""
    target = ([f"-march={arch}", *BOARD_SUPPORT] if arch.startswith("rv")
              else [f"-mcpu={arch}", *BOARD_SUPPORT, f"-T{BOARD}/arc.ld"])
    build(output, *target, f"-I{MACHINE}", f"-I{BOARD}", f"-I{Path(__file__).parent}", *arguments)
    return output


def build_for_machine(output, arch, *arguments):
    """Returns the command that runs the program."""
    return run_on_machine(build_firmware(output, arch, *arguments))


def run_firmware(program, *options, stdin=b""):
    """The exit status, the UART's output and xise-run's messages."""
    done = subprocess.run(run_on_machine(program, *options), input=stdin, capture_output=True)
    return done.returncode, done.stdout, done.stderr.decode()


def line_of(source, mark):
    """The number of the source's line that ends in a comment with this text."""
    number, = (number for number, text in enumerate(Path(source).read_text().splitlines(), 1)
               if text.endswith(f"// {mark}"))
    return number
