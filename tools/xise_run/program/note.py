# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Reads what an ARC ELF file declares in its notes."""

import struct

from ..lean import Iterator
from .elf import Program

SHT_NOTE, PT_NOTE = 7, 4
OWNER = b"xise\0"
NT_XISE_EXTENSIONS, NT_XISE_BANKS, NT_XISE_ABSENT = 1, 2, 3
# A linker script writes this section, and cannot give it the type SHT_NOTE.
BANKS_SECTION = ".note.xise.xy"
NAME_CHARACTERS = b"abcdefghijklmnopqrstuvwxyz0123456789"
HEADER = struct.Struct("<III")


def padded(size: int) -> int:
    return (size + 3) & ~3


def notes(data: bytes) -> Iterator[tuple[bytes, int, bytes]]:
    """The owner, type and content of each. Raises ValueError when the data ends early."""
    while data:
        if len(data) < HEADER.size:
            raise ValueError
        owner_size, size, kind = HEADER.unpack_from(data)
        start = HEADER.size + padded(owner_size)
        if start + size > len(data):
            raise ValueError
        yield data[HEADER.size:HEADER.size + owner_size], kind, data[start:start + size]
        data = data[start + padded(size):]


def xise_notes(program: Program, wanted: int) -> list[bytes]:
    """The content of each xise note of this type. One in both a section and a segment repeats."""
    places = [(section.offset, section.size) for section in program.sections
              if section.type == SHT_NOTE or program.section_name(section) == BANKS_SECTION]
    places += [(segment.offset, segment.file_size) for segment in program.segments
               if segment.type == PT_NOTE]
    try:
        return [content for place in places for owner, kind, content in notes(program.read(*place))
                if owner == OWNER and kind == wanted]
    except ValueError:
        raise program.error("is damaged: its notes cannot be read") from None


def declared_names(program: Program, wanted: int, subject: str) -> frozenset[str]:
    """The names in all notes of this type. `subject` says what they are, for an error."""
    names = b"\0".join(xise_notes(program, wanted))
    if names.strip(NAME_CHARACTERS + b"\0"):
        raise program.error(f"is damaged: its xise note holds more than names of {subject}")
    return frozenset(filter(None, names.decode().split("\0")))


def declared_extensions(program: Program) -> frozenset[str]:
    """Each object file brings its own note."""
    return declared_names(program, NT_XISE_EXTENSIONS, "extensions")


def declared_absent(program: Program) -> frozenset[str]:
    """The parts of em that the program's core lacks. The link adds this note."""
    return declared_names(program, NT_XISE_ABSENT, "absent parts")
