"""Builds programs for the whole machine, on the start-up code of examples/board."""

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
    build(output, *target, f"-I{MACHINE}", *arguments)
    return output


def build_for_machine(output, arch, *arguments):
    """Returns the command that runs the program."""
    return run_on_machine(build_firmware(output, arch, *arguments))
