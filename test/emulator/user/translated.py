# RUN: %python %s %t %build/libexec/xise
"""Random small bodies, which QEMU translates and does not interpret, agree with Python."""

import random
import subprocess
import sys

from harness.tiers import tier
from notes import CONSTANT, READS, WORD, WRITES, Instruction, object_at
from programs import EVERYWHERE, USER_MODE, USERSTATE, Riscv, words_of
from steps import BINARY, COMPARISONS, UNARY, signed

WIDTHS = (1, 5, 8, 16, 32, 32, 32, 33, 56, 63, 64, 64)
TWO = [name for name in BINARY if not name.endswith(("div", "rem"))]
ONE = [name for name in UNARY if name != "reverse"]
rng = random.Random(30)
TABLE = rng.randbytes(16)


def telling(width):
    return rng.choice((0, 1, -1, -1, 1 << width - 1, width - 1, width, 64, rng.randrange(width),
                       rng.getrandbits(width), rng.getrandbits(width))) % (1 << width)


class Builder:
    """Beside each step it keeps a function that runs it on a list of values and on the state."""

    def __init__(self, number, length, last):
        self.instruction = Instruction(number, f"random{number}", WORD, [WORD, WORD, last],
                                       state=[("kept", 16, READS | WRITES)], tables=[TABLE])
        self.body, self.models = self.instruction.body, []
        self.results = list(self.body.parameters)
        for _ in range(length):
            rng.choice([self.binary] * 5 + [self.unary, self.select, self.extend, self.access])()
        # Both halves of the last results show.
        self.result = self.body.value(64)
        for value in self.results[-4:]:
            self.step("mul", self.result, self.result, self.body.value(64, 3**39))
            self.step("add", self.result, self.result, self.resized(value, 64))
        high = self.step("lshr", self.body.value(64), self.result, self.body.value(64, 32))
        self.body.step("return", self.step("xor", self.result, self.result, high))

    def width(self, value):
        return self.body.values[value][0]

    def step(self, name, d, *sources, model=None):
        self.body.step(name, d, *sources)
        width = self.width(sources[0])
        model = model or (lambda *values: {**BINARY, **UNARY}[name](*values, width))

        def run(values, _):
            values[d] = model(*(values[source] for source in sources)) % (1 << self.width(d))
        self.models.append(run)
        return d

    def resized(self, value, width):
        return (value if self.width(value) == width
                else self.step("move", self.body.value(width), value, model=int))

    def source(self, width):
        if rng.randrange(3) == 0:
            return self.body.value(width, telling(width))
        return self.resized(rng.choice(self.results[-6:]), width)

    def destination(self, width):
        """A new value, or sometimes one that is in use."""
        old = [value for value in self.results if self.width(value) == width]
        self.results.append(rng.choice(old) if old and rng.randrange(4) == 0
                            else self.body.value(width))
        return self.results[-1]

    def binary(self):
        name, width = rng.choice(TWO), rng.choice(WIDTHS)
        a, b = self.source(width), self.source(width)
        if "sh" in name and rng.randrange(2):
            b = self.step("and", self.body.value(width), b, self.body.value(width, 63))
        self.step(name, self.destination(1 if name in COMPARISONS else width), a, b)

    def unary(self):
        name = rng.choice(ONE)
        width = rng.choice([width for width in WIDTHS if name != "bswap" or width % 8 == 0])
        a = self.source(width)
        self.step(name, self.destination(width), a)

    def select(self):
        width = rng.choice(WIDTHS)
        sources = self.source(1), self.source(width), self.source(width)
        self.step("select", self.destination(width), *sources, model=lambda c, a, b: a if c else b)

    def extend(self):
        narrow, wide = sorted(rng.sample(WIDTHS, 2))
        a = self.source(narrow)
        self.step("extend", self.destination(wide), a, model=lambda a: signed(a, narrow))

    def index(self):
        """A value that is visibly from 0 to 7."""
        def make(name, a, constant):
            return self.step(name, self.body.value(32), a, self.body.word(constant))

        a = self.source(32)
        return rng.choice([lambda: make("and", a, 7), lambda: make("lshr", a, 29),
                           lambda: make("mul", make("and", a, 1), 7),
                           lambda: make("xor", make("shl", make("lshr", a, 30), 1), 1)])()

    def access(self):
        size, way = rng.choice((1, 2, 4, 8)), rng.choice(("table", "load", "store"))
        start = object_at(way == "table")
        address = self.body.word(start + rng.randrange(17 - size))
        if rng.randrange(2):
            address = self.step("add", self.body.value(32), self.index(),
                                self.body.word(start + rng.randrange(2)))
        value = self.source(8 * size) if way == "store" else self.destination(8 * size)
        self.body.step("store" if way == "store" else "load", value, address)

        def run(values, state):
            at = values[address] - start
            if way == "store":
                state[at:at + size] = values[value].to_bytes(size, "little")
            else:
                values[value] = int.from_bytes((state if way == "load" else TABLE)[at:at + size],
                                               "little")
        self.models.append(run)

    def run(self, operands, state):
        values = [*operands, *(content for _, content in self.body.values[3:])]
        for model in self.models:
            model(values, state)
        return values[self.result] & 0xFFFFFFFF


def is_interpreted(program):
    """Whether QEMU's code for the program calls the helper."""
    target = "riscv32" if isinstance(program, Riscv) else "arc"
    done = subprocess.run([f"{sys.argv[2]}/qemu-{target}", "-d", "op", "-cpu",
                           f"{'rv32' if target == 'riscv32' else 'em'},xuser=on", program.path],
                          capture_output=True, check=True)
    return b"_execute," in done.stderr


def check(target, lengths):
    builders = [Builder(number, rng.choice(lengths), rng.choice((WORD, CONSTANT)))
                for number in range(24)]
    program = target(*(builder.instruction for builder in builders))
    expected, state = [], bytearray(16)
    for builder in builders * 6:
        is_constant = CONSTANT in builder.instruction.operands
        operands = [telling(32), telling(32), rng.randrange(32) if is_constant else telling(32)]
        # Loaded operands are unknown to TCG's optimiser, and those that are set are known.
        for register, value in enumerate(operands, 3):
            if rng.randrange(4):
                program.store("data", value)
                program.load(register, "data")
            else:
                program.set(register, value)
        program.user(builder.instruction.number, 3, 4, operands[2] if is_constant else 5,
                     is_constant)
        program.put(3)
        expected.append(builder.run(operands, state))
    for i in range(4):
        program.put_control(USERSTATE + i)
    assert program.build().words() == expected + words_of(int.from_bytes(state, "little"), 4)
    return program


for target in EVERYWHERE:
    for _ in range(tier(2, 60)):
        program = check(target, range(1, 12))
    assert target not in USER_MODE or not is_interpreted(program)
    # These lie on both sides of the limits on a translation's size.
    for _ in range(tier(1, 10)):
        program = check(target, range(12, 200))
    assert target not in USER_MODE or is_interpreted(program)

# A loop of a known count is unrolled, and the constant operand chooses a table's entry.
for target in USER_MODE:
    power = Instruction(0, "power", WORD, [WORD, CONSTANT], tables=[bytes([1, 9, 200])])
    body = power.body
    count, product = body.make(8, "load", body.offset(1, object_at(0))), body.word(1)
    start = len(body.steps)
    body.step("mul", product, product, 0).step("sub", count, count, body.value(8, 1))
    body.step("branch", body.make(1, "ult", body.value(8), count), start).step("return", product)
    for index, exponent in enumerate((1, 9, 200)):
        program = target(power)
        program.set(3, 7)
        program.user(0, 3, 3, index, is_constant=True)
        program.put(3)
        assert program.build().words() == [pow(7, exponent, 1 << 32)]
        assert is_interpreted(program) == (exponent == 200)
    program = target(power)
    program.user(0, 3, 3, 3, is_constant=True)
    assert "reads 1 byte at offset 3 of a table" in program.build().failure()[1]

# An index that can pass its table's end by one, or wrap around, is checked at run time.
for steps, operand in [([("and", 4)], 4), ([("lshr", 29)], 4 << 29), ([("and", 1), ("mul", 4)], 1),
                       ([("and", 1), ("shl", 2)], 1), ([("and", 3), ("add", 1)], 3),
                       ([("and", 3), ("sub", 1)], 0), ([("and", 3), ("add", -1)], 0),
                       ([("and", 2), ("or", 5)], 0), ([("and", 1), ("mul", 1 << 16)], 1)]:
    look_up = Instruction(0, "look_up", WORD, [WORD], tables=[b"four"])
    body, index = look_up.body, 0
    for name, constant in steps:
        index = body.make(32, name, index, body.word(constant))
    body.step("return", body.make(8, "load", body.offset(index, object_at(0))))
    program = Riscv(look_up)
    program.set(3, operand)
    program.user(0, 3, 3)
    status, message = program.build().failure()
    assert status == 132 and "the body of look_up reads" in message, (steps, message)
