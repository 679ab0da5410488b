# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Tells firmware from an ordinary program, and checks that it fits the whole machine."""

from ..errors import RunError
from ..isa.arc import ArcIsa
from ..isa.riscv import OPCODE, OPCODE_SYSTEM
from ..lean import TYPE_CHECKING, Iterator, signal
from ..program.elf import PF_W, Program, Segment

if TYPE_CHECKING:
    from ..qemu.stop import Stop
    from ..run import Run

# RISC-V starts at the first address of the RAM, and ARC at the address that is stored there.
RAM = range(0x80000000, 0x88000000)
# The finisher, RISC-V's timer, its interrupt controller, and the UART.
DEVICES = (range(0x100000, 0x101000), range(0x2000000, 0x2010000), range(0xC000000, 0xC600000),
           range(0x10000000, 0x10000100))
# The C library's start-up code for a process.
PROCESS_START = "__xise_start"


def span(addresses: range) -> str:
    return f"{addresses.start:#x} to {addresses.stop - 1:#x}"


def images(program: Program) -> list[Segment]:
    """The segments that have bytes to load, in the order of the addresses that they go to."""
    return sorted((segment for segment in program.memory if segment.file_size),
                  key=lambda segment: segment.load_address)


def reset_vector(program: Program) -> int | None:
    """The word at the start of the RAM, if the program has one."""
    return next((int.from_bytes(program.read(segment.offset + skipped, 4), "little")
                 for segment in images(program)
                 if 0 <= (skipped := RAM.start - segment.load_address) <= segment.file_size - 4),
                None)


def has_process_start(program: Program) -> bool:
    return PROCESS_START.encode() in program.image and any(
        symbol.name == PROCESS_START for symbol in program.symbols())


def is_firmware_error(program: Program) -> RunError:
    return program.error("is firmware for the whole machine: run it with --machine")


def may_be_firmware(program: Program) -> bool:
    """An ordinary program can be linked at these addresses too."""
    return program.bits == 32 and program.entry in RAM and not has_process_start(program)


def check_process(run: "Run") -> None:
    """Refuses what cannot run as a process, and ARC's firmware, whose vector table shows it."""
    program = run.program
    if isinstance(run.isa, ArcIsa) and reset_vector(program) == program.entry:
        raise is_firmware_error(program)
    try:
        program.check_for_process()
    except RunError as error:
        raise is_firmware_error(program) if may_be_firmware(program) else error


def check_fault(run: "Run", stop: "Stop") -> None:
    """Refuses a process that has faulted on something that only the whole machine has."""
    if stop.address is None or not may_be_firmware(run.program):
        return
    if stop.signal == signal.SIGSEGV:
        # A process cannot start in code that shares its page with data.
        needs_machine = stop.address == run.program.entry or (
            any(stop.address in part for part in (RAM, *DEVICES))
            and not any(segment.maps(stop.address) for segment in run.program.memory))
    elif isinstance(run.isa, ArcIsa):
        needs_machine = bool(stop.refusal and stop.refusal.reason == "privileged")
    else:
        # These two bits give the least mode of mret, wfi and a CSR alike.
        encoding = stop.instruction.encoding
        needs_machine = encoding & OPCODE == OPCODE_SYSTEM and bool(encoding >> 28 & 3)
    if needs_machine:
        raise is_firmware_error(run.program)


def check_memory(run: "Run") -> None:
    program, isa = run.program, run.isa
    memories = {"RAM": RAM}
    if isinstance(isa, ArcIsa) and "xy" in isa.extensions:
        memories |= {f"bank {bank.name}": range(bank.base, bank.end) for bank in isa.banks}
    for segment in program.memory:
        for what, start, size in (("a segment", segment.address, segment.size),
                                  ("a load image", segment.load_address, segment.file_size)):
            if size and not any(start in memory and start + size <= memory.stop
                                for memory in memories.values()):
                places = ", ".join(f"{name} at {span(memory)}" for name, memory in memories.items()
                                   if memory)
                raise program.error(f"has {what} at {span(range(start, start + size))}, outside "
                                    f"the machine's memory: it has {places}")
    loaded = images(program)
    for first, second in zip(loaded, loaded[1:]):
        if first.load_address + first.file_size > second.load_address:
            raise program.error(f"has two segments that are loaded at {second.load_address:#x}")


def jumps_to_entry(run: "Run") -> bool:
    """Whether RISC-V's first instruction does."""
    from ..disassembly.listing import list_program
    first = list_program(run.installation, run.program, run.isa, f"--start-address={RAM.start}",
                         f"--stop-address={RAM.start + 4}").get(RAM.start)
    return bool(first and first.text.split()[:2] == ["j", f"{run.program.entry:#x}"])


def check_reset(run: "Run") -> None:
    program = run.program
    lead = f"has its entry point at {program.entry:#x}, but the machine starts at"
    if isinstance(run.isa, ArcIsa):
        vector = reset_vector(program)
        if vector != program.entry:
            found = "nothing" if vector is None else f"{vector:#x}"
            raise program.error(f"{lead} the address in the word at {RAM.start:#x}, which holds "
                                f"{found}: put the vector table there, with the entry point first")
    elif program.entry != RAM.start and not jumps_to_entry(run):
        raise program.error(f"{lead} {RAM.start:#x}: put the start-up code there, and name it "
                            "with ENTRY in the linker script")


def check_firmware(run: "Run") -> None:
    """Refuses what the whole machine could not start."""
    program = run.program
    if has_process_start(program):
        raise program.error("is an ordinary program, not firmware: run it without --machine, or "
                            "link it with start-up code for the machine, as in examples/board")
    if program.bits != 32:
        raise program.error("is built for RV64, and the whole machine has only RV32")
    if program.entry not in RAM:
        raise program.error(f"starts at {program.entry:#x}, outside the machine's RAM at "
                            f"{span(RAM)}: run an ordinary program without --machine, and link "
                            "firmware as in examples/board")
    check_memory(run)
    check_reset(run)


def load_settings(program: Program) -> Iterator[str]:
    for segment in images(program):
        yield f"load {segment.load_address} {segment.offset} {segment.file_size}"
        if not segment.flags & PF_W:
            yield f"constant {segment.address} {segment.size}"
