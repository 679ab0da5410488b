"""How a lockstep program is written and run on each target.

It keeps the address of its next output in register 1 and uses register 2 to address memory. Its
other operands are in random registers. Register 0 stands for the constant 0 and for no destination.
"""

from bare import run_arc, run_machine, run_user
from encoding import APEX, AUX, encode


class Dialect:
    """Each method but the last adds lines to `code`."""

    def __init__(self, random, registers):
        self.random, self.registers, self.code = random, registers, []

    def destination(self):
        """Now and then none: the instruction must still do the rest of its work."""
        return self.random.choice([0, *self.registers])

    def free_register(self, avoid):
        return self.random.choice([number for number in self.registers if number not in avoid])


class Riscv(Dialect):
    OFFSETS = range(-2048, 2048)
    FRAME = """function _start
      la x1, output
      {code}
      la a1, output
      sub a2, x1, a1
      li a0, 1
      syscall WRITE
      exit 0
    """

    def __init__(self, random, base):
        super().__init__(random, range(3, 16 if base == "e" else 32))
        self.base = base

    def source(self, value, avoid=()):
        if value == 0 and self.random.randrange(2):
            return 0
        register = self.free_register(avoid)
        self.code.append(f"li x{register}, {value}")
        return register

    def instruction(self, name, operands, immediate=0):
        self.code.append(f".insn 4, {encode(name, operands, immediate):#x} "
                         f"# {name} {operands} {immediate}")

    def point_to(self, label, offset):
        self.code.append(f"la x2, {label} + ({offset})")

    def point_to_output(self, offset):
        self.code += [f"li x2, {offset}", "add x2, x2, x1"]

    def put(self, register):
        self.code.append(f"sw x{register}, 0(x1)")

    def advance(self, size):
        self.code.append(f"addi x1, x1, {size}")

    def read_control(self, register, number):
        self.code.append(f"csrr x{register}, {number}")

    def change_control(self, number, mnemonic, operand, new):
        """Returns the register that has the old value."""
        source, register = self.source(operand), self.destination()
        self.code.append(f"{mnemonic} x{register}, {number}, x{source}")
        return register

    def run(self, path, text):
        return run_user(path, self.base, text)


class RiscvMachine(Riscv):
    FRAME = """start
      la x1, output
      {code}
      la a1, output
      li a2, UART
    1:
      lbu a0, 0(a1)
      sb a0, 0(a2)
      addi a1, a1, 1
      bne a1, x1, 1b
      exit 0
    """

    def run(self, path, text):
        return run_machine(path, self.base, text)


def arc_operand(operand):
    """A constant is a string already."""
    return operand if isinstance(operand, str) else f"r{operand}" if operand else "0"


class Arc(Dialect):
    OFFSETS = range(64)
    FRAME = """.globl _start
    _start:
      mov r1, @output
      {code}
      sub r2, r1, @output
      mov r1, @output
      mov r0, 1
      mov r8, 64
      trap_s 0
      mov r0, 0
      mov r8, 93
      trap_s 0
    """

    def __init__(self, random):
        super().__init__(random, [*range(3, 32), 58, 59])

    def _load(self, value, avoid=()):
        register = self.free_register(avoid)
        self.code.append(f"mov r{register}, {value}")
        return register

    def source(self, value, avoid=()):
        """One source of an instruction may be a constant, in the form that GNU as chooses."""
        if self.random.randrange(3) == 0 and not any(isinstance(other, str) for other in avoid):
            return hex(value)
        return self._load(value, avoid)

    def instruction(self, name, operands, immediate=0):
        """An unused operand may name a register that must not change, or one that is absent."""
        rest = iter(operands[::-1] if name == "crf_st" else operands)
        texts = [f"r{next(rest)}" if kind == "c" else arc_operand(next(rest)) if kind == "x"
                 else str(immediate) if kind == "u" else self.random.choice(("0", "r1", "r50"))
                 for kind in APEX[name][2]]
        self.code.append(f"{name} {', '.join(texts)}")

    def point_to(self, label, offset):
        self.code.append(f"mov r2, @{label} + ({offset})")

    def point_to_output(self, offset):
        self.code.append(f"add r2, r1, {offset}")

    def put(self, register):
        self.code.append(f"st {arc_operand(register)}, [r1]")

    def advance(self, size):
        self.code.append(f"add r1, r1, {size}")

    def _auxiliary(self, number):
        """By a long immediate, by an s12, or through a register."""
        choice = self.random.choice((hex(AUX + number), str(AUX + number - 2**32), "r2"))
        if choice == "r2":
            self.code.append(f"mov r2, {AUX + number}")
        return f"[{choice}]"

    def read_control(self, register, number):
        self.code.append(f"lr r{register}, {self._auxiliary(number)}")

    def change_control(self, number, mnemonic, operand, new):
        register, auxiliary = self._load(new), self._auxiliary(number)
        exchanges = self.random.randrange(2)
        self.code.append(f"{'aex' if exchanges else 'sr'} r{register}, {auxiliary}")
        return register if exchanges else 0

    def run(self, path, text):
        return run_arc(path, text)
