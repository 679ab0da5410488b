# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Reads an ELF executable, and refuses what QEMU could not load."""

import os
import stat
import struct

from ..errors import RunError
from ..lean import Iterator, NamedTuple

PAGE = 4096
MAX_FILE_SIZE = 1 << 30
# The end of a program's memory, by the width of an address. QEMU puts a stack and a heap above.
ADDRESS_LIMIT = {32: (1 << 32) - (32 << 20), 64: 1 << 38}

EM_ARCV2, EM_RISCV = 195, 243
FOREIGN_MACHINES = {3: "x86", 8: "MIPS", 20: "PowerPC", 21: "PowerPC", 40: "Arm", 62: "x86-64",
                    93: "ARCompact", 183: "AArch64", 253: "ARCv3", 255: "ARCv3"}
ET_EXEC = 2
OTHER_TYPES = {1: "an object file, not an executable: link it first",
               3: "a shared library or a position-independent executable: link it with -static",
               4: "a core dump, not an executable"}
PT_LOAD, PT_INTERP = 1, 3
PF_X, PF_W = 1, 2
SHT_SYMTAB = 2
STT_NOTYPE, STT_FUNC = 0, 2


class Segment(NamedTuple):
    type: int
    flags: int
    offset: int
    address: int
    load_address: int
    file_size: int
    size: int

    def holds(self, address: int) -> bool:
        return self.address <= address < self.address + self.size

    def maps(self, address: int) -> bool:
        """Whether the address is in one of the segment's pages, which are mapped whole."""
        return self.address // PAGE <= address // PAGE <= (self.address + self.size - 1) // PAGE


class Section(NamedTuple):
    name_offset: int
    type: int
    offset: int
    size: int
    link: int


class Symbol(NamedTuple):
    name: str
    address: int
    size: int
    type: int


def read_file(path: str) -> bytes:
    try:
        status = os.stat(path)
        if stat.S_ISDIR(status.st_mode):
            raise RunError(f"{path} is a folder, not an ELF file")
        if not stat.S_ISREG(status.st_mode):
            raise RunError(f"{path} is not a regular file")
        if status.st_size > MAX_FILE_SIZE:
            raise RunError(f"{path} is too large: the limit is {MAX_FILE_SIZE >> 30} GiB")
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        raise RunError(f"cannot read {path}: {error.strerror}") from error


class Program:
    """A statically linked executable for RISC-V or ARCv2."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.image = read_file(path)
        self.machine, self.bits = self._identify()
        header: tuple[int, ...] = struct.unpack(
            "<IIIIHHHHHH" if self.bits == 32 else "<QQQIHHHHHH",
            self.read(24, 28 if self.bits == 32 else 40))
        (self.entry, segments_at, sections_at, self.flags, _,
         segment_size, segment_count, section_size, section_count, self._names_section) = header
        self.segments = list(self._segments(segments_at, segment_size, segment_count))
        self.sections = list(self._sections(sections_at, section_size, section_count))
        self.memory = [segment for segment in self.segments
                       if segment.type == PT_LOAD and segment.size]
        self._check_memory()

    def error(self, problem: str) -> RunError:
        return RunError(f"{self.path} {problem}")

    def read(self, offset: int, size: int) -> bytes:
        if size and offset + size > len(self.image):
            raise self.error(f"is cut short: it has {len(self.image)} bytes "
                             f"and needs at least {offset + size}")
        return self.image[offset:offset + size]

    def is_code(self, address: int) -> bool:
        return any(segment.flags & PF_X and segment.holds(address) for segment in self.memory)

    def section_name(self, section: Section) -> str:
        """Empty if the table of names is missing."""
        if self._names_section >= len(self.sections):
            return ""
        table = self.sections[self._names_section]
        names = self.image[table.offset + section.name_offset:table.offset + table.size]
        return names.partition(b"\0")[0].decode(errors="replace")

    def symbols(self) -> Iterator[Symbol]:
        """The defined symbols. A stripped file has none; nor has one whose table is damaged."""
        layout = struct.Struct("<IIIBBH" if self.bits == 32 else "<IBBHQQ")
        for table in self.sections:
            if (table.type != SHT_SYMTAB or table.size % layout.size
                    or table.link >= len(self.sections)):
                continue
            strings = self.sections[table.link]
            names = self.image[strings.offset:strings.offset + strings.size]
            for fields in layout.iter_unpack(self.read(table.offset, table.size)):
                if self.bits == 32:
                    name, address, size, info, _, section = fields
                else:
                    name, info, _, section, address, size = fields
                if section:
                    text = names[name:names.find(b"\0", name)].decode(errors="replace")
                    yield Symbol(text, address, size, info & 0xF)

    def check_for_process(self) -> None:
        """Refuses segments that cannot be mapped into a process."""
        limit = ADDRESS_LIMIT[self.bits]
        for segment in self.memory:
            if segment.file_size and (segment.address - segment.offset) % PAGE:
                raise self.error(f"has a segment at {segment.address:#x} that cannot be mapped: "
                                 f"link it for pages of {PAGE} bytes, without -n or -N")
            if segment.address + segment.size > limit:
                raise self.error(f"does not fit into memory: a segment ends at "
                                 f"{segment.address + segment.size:#x}, above {limit:#x}")

    def _identify(self) -> tuple[int, int]:
        if not self.image:
            raise self.error("is empty")
        if not b"\x7fELF".startswith(self.image[:4]):
            raise self.error("is not an ELF file")
        start = self.read(0, 20)
        if start[4] not in (1, 2) or start[5] not in (1, 2) or start[6] != 1:
            raise self.error("is damaged: its ELF header is not valid")
        little_endian = start[5] == 1
        kind, machine = struct.unpack("<HH" if little_endian else ">HH", start[16:])
        if machine not in (EM_RISCV, EM_ARCV2):
            name = FOREIGN_MACHINES.get(machine, f"ELF machine {machine}")
            raise self.error(f"is built for {name}, not for RISC-V or ARCv2")
        if machine == EM_ARCV2 and start[4] != 1:
            raise self.error("is damaged: it has 64 bits, and ARCv2 has 32")
        if not little_endian:
            raise self.error("is big-endian, and the emulator is little-endian")
        if kind != ET_EXEC:
            raise self.error("is " + OTHER_TYPES.get(kind, "not an executable"))
        return machine, 32 * start[4]

    def _table(self, form: str, offset: int, size: int, count: int) -> Iterator[tuple[int, ...]]:
        if count and size != struct.calcsize(form):
            raise self.error("is damaged: its ELF header is not valid")
        return struct.iter_unpack(form, self.read(offset, size * count))

    def _segments(self, table: int, size: int, count: int) -> Iterator[Segment]:
        for fields in self._table("<8I" if self.bits == 32 else "<II6Q", table, size, count):
            if self.bits == 32:
                kind, offset, address, load_address, file_size, memory_size, flags, _ = fields
            else:
                kind, flags, offset, address, load_address, file_size, memory_size, _ = fields
            yield Segment(kind, flags, offset, address, load_address, file_size, memory_size)

    def _sections(self, table: int, size: int, count: int) -> Iterator[Section]:
        for fields in self._table("<10I" if self.bits == 32 else "<II4QIIQQ", table, size, count):
            section = Section(*fields[:2], *fields[4:7])
            if section.type == SHT_SYMTAB:
                self.read(section.offset, section.size)
            yield section

    def _check_memory(self) -> None:
        if any(segment.type == PT_INTERP for segment in self.segments):
            raise self.error("is dynamically linked: link it with -static")
        for segment in self.memory:
            self.read(segment.offset, segment.file_size)
            if segment.file_size > segment.size:
                raise self.error(f"is damaged: the segment at {segment.address:#x} "
                                 "is larger in the file than in memory")
        if not self.is_code(self.entry):
            raise self.error(f"has no code at its entry point {self.entry:#x}: "
                             "does it define _start?")
