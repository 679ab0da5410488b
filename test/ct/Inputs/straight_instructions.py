"""The programs of straight_code.py, with invented instructions among the others."""

from collections.abc import Callable

from generators.instruction_bodies import (CONST_POINTER, CONSTANT, CRF, NONE, POINTER, REACH,
                                           Instruction, invent)
from straight_code import SIZE, Arc, Generator, Riscv

USERSTATE0 = 0x8c0


def fields(instruction: Instruction) -> list[str]:
    """The kinds in the fields of the result and of the two sources."""
    operands = instruction.operands
    if len(operands) == 3:
        return operands
    sources = [NONE, CONSTANT] if operands == [CONSTANT] else [*operands, NONE, NONE][:2]
    # A pointer that is a result never serves as an address here.
    return ["word" if instruction.result in (POINTER, CONST_POINTER) else instruction.result,
            *sources]


class User(Generator):
    """A target adds the registers for ADDRESSES, the lines POINT and LOAD, and its spelling."""

    def __init__(self, seed: int, *more: int) -> None:
        super().__init__(seed, *more)
        # The program writes any value into the state.
        self.header = invent(seed, may_keep_pointer=False)

    def kinds(self) -> list[Callable[[], str]]:
        return [*super().kinds(), *[self.own] * 4, self.state]

    def text(self, count: int) -> str:
        return "".join(map(self.declaration, self.header.instructions)) + super().text(count)

    def own(self) -> str:
        instruction = self.rng.choice(self.header.instructions)
        lines, operands, loads = [], [], []
        for kind, address in zip(fields(instruction), self.ADDRESSES):
            if kind in (POINTER, CONST_POINTER):
                offset = self.offset(4, SIZE - 4 * REACH)
                lines.append(self.POINT.format(address, offset))
                # These show the marks of all that it may have written, or have left alone.
                loads += [self.LOAD.format(offset + 4 * i) for i in range(REACH) if kind == POINTER]
            operands.append({POINTER: address, CONST_POINTER: address, NONE: None,
                             CRF: f"{self.CRF_PREFIX}{self.pick(0, 1, 16)}",
                             CONSTANT: str(self.number(0, 31))}.get(kind, self.register()))
        return "\n".join([*lines, self.spelling(instruction.name, operands), *loads])

    def state_word(self) -> int:
        """Of the state, or the first beyond it."""
        return USERSTATE0 + min(self.rng.randint(0, sum(x.words for x in self.header.state)), 39)


class RiscvUser(User, Riscv):
    ADDRESSES, POINT, CRF_PREFIX = ("t3", "t4", "t5"), "addi {}, s0, {}", "c"
    LOAD = "lw t6, {}(s0)"

    def declaration(self, instruction: Instruction) -> str:
        names = {NONE: "none", CRF: "crf", CONSTANT: "constant"}
        return (f".user_instruction {instruction.name}, {instruction.number}, "
                + ", ".join(names.get(kind, "word") for kind in fields(instruction)) + "\n")

    def spelling(self, name: str, operands: list[str | None]) -> str:
        return f"user.{name} {', '.join(filter(None, operands))}"

    def state(self) -> str:
        name = self.pick("csrrw", "csrrw", "csrrs", "csrrc")
        return f"{name} {self.register()}, {self.state_word()}, {self.register()}"


class ArcUser(User, Arc):
    ADDRESSES, POINT, CRF_PREFIX = ("r9", "r10", "r11"), "add {}, r13, {}", "r"
    LOAD = "ld r12, [r13, {}]"

    def declaration(self, instruction: Instruction) -> str:
        group, index = divmod(instruction.number, 8)
        return (f".extInstruction user_{instruction.name}, 7, {(0x38, 0x30, 0x24)[group] + index}, "
                "SUFFIX_NONE, SYNTAX_3OP\n")

    def spelling(self, name: str, operands: list[str | None]) -> str:
        return f"user_{name} " + ", ".join(
            operand or unused for operand, unused in zip(operands, ("0", "r0", "0")))

    def state(self) -> str:
        return f"aex {self.register()}, [{0xfffff000 + self.state_word():#x}]"
