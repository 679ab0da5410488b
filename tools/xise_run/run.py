# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""A program, the core that it runs on, and what is looked up about it when it is needed."""

from .installation import Installation
from .isa.arc import ArcIsa, arc_isa_of
from .isa.riscv import Isa, isa_of
from .lean import TYPE_CHECKING, Iterable, cached_property
from .machine.firmware import check_firmware, check_process
from .options import Options
from .program.elf import EM_ARCV2, Program
from .qemu.catalog import CORES, FOR_USERS
from .qemu.report import Report

# Few runs need these modules, so the methods import them, which keeps the start-up short.
if TYPE_CHECKING:
    from .disassembly.listing import Listed
    from .program.functions import Functions
    from .program.sources import Location
    from .qemu.instructions import UserInstruction
    from .qemu.model import Model


def choose_core(program: Program, wanted: str | None, default: str) -> str:
    if wanted and CORES[wanted] != CORES[default]:
        fitting = " or ".join(core for core in CORES if CORES[core] == CORES[default])
        raise program.error(f"is built for {CORES[default]}, and the core {wanted} runs "
                            f"{CORES[wanted]}: use --core {fitting}")
    return wanted or default


class Run:
    def __init__(self, installation: Installation, options: Options) -> None:
        self.installation = installation
        self.options = options
        self.program = Program(options.argv[0])
        self.isa: Isa | ArcIsa = (arc_isa_of(self.program, options.extensions)
                                  if self.program.machine == EM_ARCV2
                                  else isa_of(self.program, options.extensions))
        (check_firmware if options.machine else check_process)(self)
        self.core = choose_core(self.program, options.core, self.isa.default_core)
        # By their rows in the cycle model.
        self.instructions: "dict[str, UserInstruction]" = {}
        if FOR_USERS in self.isa.extensions:
            from .qemu.instructions import read_instructions
            self.instructions = read_instructions(installation, self.program)
        self.model: "Model | None" = None
        if options.model:
            from .qemu.model import read_model
            self.model = read_model(options.model, self.instructions)
        if options.malu_slices and isinstance(self.isa, ArcIsa):
            raise self.program.error("is built for ARC, which has no MALU: omit --malu-slices")

    @property
    def qemu_cpu(self) -> str:
        slices = self.options.malu_slices
        return self.isa.qemu_cpu(self.core) + (f",malu-slices={slices}" if slices else "")

    def has_finished(self, report: Report) -> bool:
        """Whether the program ended itself: by exit or, if GDB cannot be the cause, semihosting."""
        return report.has_exited or not (report.stop or self.options.machine
                                         or self.options.gdb is not None)

    @property
    def core_text(self) -> str:
        """The core's description, which every output with cycle counts includes."""
        slices = self.options.malu_slices
        text = self.core + (f" with {slices} MALU slice{'s' * (slices > 1)}" if slices else "")
        if self.model:
            return f"{text}, changed by {self.model.path}: not the standard model"
        return text

    @cached_property
    def functions(self) -> "Functions":
        from .program.functions import Functions
        return Functions(self.installation, self.program,
                         self.options.machine and isinstance(self.isa, Isa))

    @cached_property
    def listing(self) -> dict[int, "Listed"]:
        from .disassembly.listing import list_program
        return list_program(self.installation, self.program, self.isa)

    def text_at(self, address: int) -> str:
        return self.listing[address].text if address in self.listing else "?"

    def locate(self, addresses: Iterable[int]) -> dict[int, list["Location"]]:
        from .program.sources import locate
        return locate(self.installation, self.program.path, addresses)
