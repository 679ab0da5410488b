"""The ways in which the outside code is compiled and linked: by us, by GCC, and for the host."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from common import run, tuned_flags
from measuring.libxise import PUBLIC_HEADERS
from sections import gcc

Flags = tuple[str, ...]

EM, EM9D, PINNED, RISCV = "em", "em9d", "em9d pinned", "rv32imc"
EM_SMALL, RISCV_SMALL = f"{EM} -Os", f"{RISCV} -Os"

ARC_FLAGS = {cpu: (*tuned_flags(cpu, "em"), "-munaligned-access") for cpu in (EM, EM9D)}
RISCV_FLAGS = tuple(tuned_flags(RISCV, "i5"))
# The subjects of a row: our flags for the core, and the level of optimisation.
SUBJECTS = {
    EM: (ARC_FLAGS[EM], "-O2"),
    EM9D: (ARC_FLAGS[EM9D], "-O2"),
    PINNED: (ARC_FLAGS[EM9D], "-O2"),
    RISCV: (RISCV_FLAGS, "-O2"),
    EM_SMALL: (ARC_FLAGS[EM], "-Os"),
    RISCV_SMALL: (RISCV_FLAGS, "-Os"),
}

# GCC uses the accumulator only for an HS core, and may then use instructions that ours lacks.
GCC_EM, GCC_HS = "-mcpu=em4_dmips", "-mcpu=hs -mmpy-option=plus_macd"
GCC_RISCV = f"-march={RISCV} -mabi=ilp32"
# The flags with which GCC competes for a subject. In each row, its best result counts.
GCC_FLAGS = {
    EM: [gcc.GCC_FLAGS["-O2"].replace(GCC_EM, core) for core in (GCC_EM, GCC_HS)],
    RISCV: [f"{GCC_RISCV} -mtune=rocket"],
    EM_SMALL: [gcc.GCC_FLAGS["-Os"].replace(GCC_EM, core) for core in (GCC_EM, GCC_HS)],
    RISCV_SMALL: [GCC_RISCV],
}


class Build(NamedTuple):
    name: str
    # The command for the library's files, and what the caller's file gets beside it.
    compiler: Flags
    caller_flags: Flags
    # The command that compiles harness.c and links, and the archives ahead of its own.
    linker: Flags
    archives: Flags = ()

    @property
    def is_ours(self) -> bool:
        return self.compiler[0] == "xise-clang"

    @property
    def is_for_size(self) -> bool:
        return "-Os" in self.compiler

    @property
    def is_for_hs(self) -> bool:
        return "-mcpu=hs" in self.compiler


# Plain char is unsigned on both targets.
HOST = Build("host", ("gcc", "-O1", "-funsigned-char", "-ffp-contract=off"), (),
             ("gcc", f"-I{PUBLIC_HEADERS}"))


def ours(subject: str, more_flags: Sequence[str] = ()) -> Build:
    core, level = SUBJECTS[subject]
    command = ("xise-clang", *core, level, *more_flags)
    return Build(subject, command, ("-DPINNED",) if subject == PINNED else (), command)


def gcc_for(subject: str) -> list[str]:
    """GCC, with the headers of our C library."""
    if subject.startswith(EM):
        return gcc.gcc()
    headers = Path(gcc.tools_folder(), "lib/xise/riscv/include")
    return ["riscv64-unknown-elf-gcc", "-isystem", str(headers)]


def rivals(subject: str) -> list[Build]:
    """GCC's builds for a subject. They link with our C environment.

    On RISC-V there is also one with libgcc's routines in place of ours. Debian's libgcc for ARC has
    instructions that the core lacks.
    """
    core, level = SUBJECTS[subject]
    builds = [Build(f"gcc {subject}{' hs' if GCC_HS in flags else ''}",
                    (*gcc_for(subject), *flags.split(), level), (), ("xise-clang", *core))
              for flags in GCC_FLAGS.get(subject, [])]
    if subject == RISCV:
        libgcc = run(*builds[0].compiler, "-print-libgcc-file-name").strip()
        builds.append(builds[0]._replace(name=f"gcc {subject} libgcc", archives=(libgcc,)))
    return builds
