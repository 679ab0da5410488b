# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""QEMU's command line, for a process or for the whole machine."""

from ..lean import NamedTuple
from ..run import Run
from .catalog import FOR_USERS


class Files(NamedTuple):
    """The paths by which QEMU opens them."""

    program: str
    settings: str
    report: str


def process_options(run: Run, files: Files, gdb_server: int | None) -> list[str]:
    """QEMU's own seed gives the random bytes on the stack, and those of Zkr."""
    argv = run.options.argv
    return ["-cpu", run.qemu_cpu, "-s", "8M", "-seed", "1", "-0", argv[0],
            *([] if gdb_server is None else ["-g", f"fd={gdb_server}"]), files.program, *argv[1:]]


def machine_options(run: Run, files: Files, gdb_server: int | None) -> list[str]:
    notes = f",xuser-elf={files.program}" if FOR_USERS in run.isa.extensions else ""
    debugging = ["-chardev", f"socket,id=gdb,fd={gdb_server},server=on,wait=off,nodelay=on",
                 "-gdb", "chardev:gdb", "-S"]
    return ["-M", "virt", "-cpu", run.qemu_cpu + notes, "-bios", "none", "-nodefaults",
            "-no-user-config", "-display", "none",
            *([] if run.options.seed is None else ["-seed", str(run.options.seed)]),
            *([] if gdb_server is None else debugging)]


def qemu_of(run: Run) -> str:
    return run.installation.qemu(("system-" if run.options.machine else "") + run.isa.architecture)


def command(run: Run, files: Files, gdb_server: int | None) -> list[str]:
    options = machine_options if run.options.machine else process_options
    return [qemu_of(run), "-xise-report", files.report, "-xise-settings", files.settings,
            *options(run, files, gdb_server)]
