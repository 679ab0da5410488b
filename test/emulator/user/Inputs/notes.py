"""Writes the note of an instruction, as docs/instruction-note.md has it, without the compiler."""

import struct
from pathlib import Path

OPERATIONS = """move extend add sub mul udiv urem sdiv srem shl lshr ashr and or xor eq ult slt
    select popcount clz reverse bswap load store copy fill allocate jump branch call return trap
    fadd fsub fmul fdiv feq flt fsqrt fconvert ftos ftou stof utof""".split()
NONE, WORD, POINTER, CRF, CONSTANT = range(5)
# Bits of the effects, and of a variable's use.
READS, WRITES = 1, 2
SHT_NOTE = 7


def number(value):
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)


def counted(data):
    return number(len(data)) + data


def listed(items):
    items = list(items)
    return number(len(items)) + b"".join(items)


def object_at(index):
    return 0xF8000000 + index * 0x10000


class Function:
    """A value is its index. The first values are the parameters."""

    def __init__(self, *widths):
        self.parameters = range(len(widths))
        self.values = [(width, 0) for width in widths]
        self.steps = []

    def value(self, width, content=0):
        self.values.append((width, content % (1 << width)))
        return len(self.values) - 1

    def word(self, content):
        return self.value(32, content)

    def step(self, operation, *operands):
        self.steps.append([OPERATIONS.index(operation), *operands])
        return self

    def make(self, width, operation, *sources):
        """A step whose result is a new value."""
        result = self.value(width)
        self.step(operation, result, *sources)
        return result

    def offset(self, address, by):
        return self.make(32, "add", address, self.word(by))

    def unless(self, condition, operation, *operands):
        self.step("branch", condition, len(self.steps) + 2).step(operation, *operands)

    def __bytes__(self):
        values = (number(width) + counted(content.to_bytes(-(-content.bit_length() // 8), "little"))
                  for width, content in self.values)
        steps = (number(operation) + listed(map(number, operands))
                 for operation, *operands in self.steps)
        return number(len(self.parameters)) + listed(values) + listed(steps)


class Instruction:
    """`state` has the name, the size and the use of each variable."""

    def __init__(self, number, name, result=NONE, operands=(), cost=(1, 1), effects=0, state=(),
                 tables=(), source=b"hash", version=1):
        self.number, self.name, self.result, self.operands = number, name, result, operands
        self.cost, self.effects, self.state, self.tables = cost, effects, state, tables
        self.source, self.version = source, version
        self.body = Function(*(128 if kind == CRF else 32 for kind in operands))
        self.helpers = []

    def __bytes__(self):
        return b"".join([
            number(self.version), number(self.number), counted(self.name.encode()),
            *map(number, self.cost), number(self.result), listed(map(number, self.operands)),
            counted(self.source), number(self.effects),
            listed(counted(name.encode()) + number(size) + number(use)
                   for name, size, use in self.state),
            listed(map(counted, self.tables)), listed(map(bytes, [self.body, *self.helpers]))])


def note(descriptor):
    descriptor = bytes(descriptor)
    return (struct.pack("<III", 5, len(descriptor), 4) + b"xise\0\0\0\0" + descriptor
            + bytes(-len(descriptor) % 4))


def add_section(plain, output, content):
    """Copies a linked program with a further section of notes, which no linker has checked."""
    image = bytearray(Path(plain).read_bytes())
    (table,), (count,) = struct.unpack_from("<I", image, 32), struct.unpack_from("<H", image, 48)
    headers = image[table:table + 40 * count]
    image += bytes(-len(image) % 4)
    headers += struct.pack("<10I", 0, SHT_NOTE, 0, 0, len(image), len(content), 0, 0, 4, 0)
    image += content + bytes(-len(content) % 4)
    struct.pack_into("<I", image, 32, len(image))
    struct.pack_into("<H", image, 48, count + 1)
    Path(output).write_bytes(image + headers)
    Path(output).chmod(0o755)


def add_notes(plain, output, *instructions):
    add_section(plain, output, b"".join(map(note, instructions)))
