# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The two banks of XY memory, with the sizes that a program declares."""

import struct

from ..lean import NamedTuple
from ..program.elf import ADDRESS_LIMIT, Program, Segment
from ..program.note import NT_XISE_BANKS, xise_notes

BASES = {"X": 0xC0000000, "Y": 0xE0000000}
DEFAULT_SIZE, MAX_SIZE = 0x2000, 0x10000000
SIZES = struct.Struct("<II")


class Bank(NamedTuple):
    name: str
    base: int
    size: int

    @property
    def end(self) -> int:
        return self.base + self.size

    def could_hold(self, address: int) -> bool:
        """Whether the address would be in this bank if that had the largest size."""
        return self.base <= address < self.base + MAX_SIZE


def declared_sizes(program: Program) -> tuple[int, ...]:
    descriptors = set(xise_notes(program, NT_XISE_BANKS))
    if any(len(descriptor) != SIZES.size for descriptor in descriptors):
        raise program.error("is damaged: its note of the banks' sizes does not hold two words")
    if len(descriptors) > 1:
        raise program.error("has several notes that disagree on the banks' sizes")
    return SIZES.unpack(descriptors.pop()) if descriptors else (DEFAULT_SIZE, DEFAULT_SIZE)


def check_segment(program: Program, segment: Segment, bank: Bank, has_xy: bool) -> None:
    if has_xy and segment.address + segment.size > bank.end:
        raise program.error(f"needs {segment.address + segment.size - bank.base} bytes of bank "
                            f"{bank.name}, which has {bank.size}")
    image_end, limit = segment.load_address + segment.file_size, ADDRESS_LIMIT[program.bits]
    if segment.file_size and image_end > limit:
        raise program.error(f"does not fit into memory: the load image of bank {bank.name} ends "
                            f"at {image_end:#x}, above {limit:#x}")


def banks_of(program: Program, has_xy: bool) -> list[Bank]:
    """Refuses sizes that no bank can have, and segments that cannot be loaded."""
    banks = [Bank(name, base, size)
             for (name, base), size in zip(BASES.items(), declared_sizes(program))]
    for bank in banks:
        if bank.size % 4 or bank.size > MAX_SIZE:
            raise program.error(f"declares {bank.size} bytes for bank {bank.name}: a bank's size "
                                f"is a multiple of 4, from 0 to {MAX_SIZE:#x}")
        for segment in program.memory:
            if bank.could_hold(segment.address):
                check_segment(program, segment, bank, has_xy)
    return banks
