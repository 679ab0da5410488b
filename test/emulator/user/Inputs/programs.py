"""Straight-line programs that use their own instructions, for each target and the whole machine.

Registers 3 to 9 are the test's. 13 points to the next output, 14 is a temporary, and 15 has the
address after the instruction that may fault. A fault outputs its cause and its address.
"""

import struct
import subprocess
import sys
from pathlib import Path

from bare import INPUTS, assemble, assemble_for_arc
from harness.observed import trace
from notes import add_notes

PAGE = 4096
USERSTATE, USERWORDS = 0x8C0, 0x8E8
# `data` starts a page. In user mode, the program unmaps the page at `end`.
MEMORY = f"""
.data
.balign {PAGE}
action: .long handler, 0x40000004, 0, 0
output: .space {16 * PAGE} - 16
data: .space {PAGE}
end:
"""
SIGILL, SIGSEGV = 4, 11


class Program:
    extensions = "xuser,xcrf"
    ILLEGAL, BAD_LOAD, BAD_STORE = SIGILL, SIGSEGV, SIGSEGV
    # The last word that can be written is before this address.
    END = "end"

    def __init__(self, *instructions):
        self.instructions, self.code = list(instructions), []
        self.path = f"{sys.argv[1]}.{type(self).__name__}"

    def add(self, *lines):
        self.code += lines

    def attempt(self, *fields):
        """An instruction after whose fault the program goes on."""
        label = f".Lafter{len(self.code)}"
        self.set(15, label)
        self.user(*fields)
        self.add(f"{label}:")

    def put_memory(self, address, words):
        for i in range(words):
            self.load(14, f"{address} + {4 * i}")
            self.put(14)

    def put_control(self, number):
        self.read_control(14, number)
        self.put(14)

    def set_crf(self, register, value):
        for lane in range(4):
            self.set(14, value >> 32 * lane & 0xFFFFFFFF)
            self.insert(register, 14, lane)

    def put_crf(self, register):
        for lane in range(4):
            self.extract(14, register, lane)
            self.put(14)

    def build(self, catches=False):
        self.assemble(self.path + ".plain", self.FRAME.format(
            code="\n".join(self.code), catch=self.CATCH if catches else "") + MEMORY)
        return self.redefine(*self.instructions)

    def redefine(self, *instructions):
        """Gives the program that was built other notes."""
        add_notes(self.path + ".plain", self.path, *instructions)
        return self

    def arguments(self):
        return ["--ext", self.extensions, self.path]

    def command(self, *options):
        return ["xise-run", *options, *self.arguments()]

    def run(self, *options):
        return subprocess.run(self.command(*options), stdin=subprocess.DEVNULL,
                              capture_output=True, timeout=120)

    def words(self):
        """What it outputs."""
        done = self.run()
        assert done.returncode == 0, done.stderr.decode()
        return [word for word, in struct.iter_unpack("<I", done.stdout)]

    def failure(self, *options):
        done = self.run(*options)
        return done.returncode, done.stderr.decode()

    def trace(self, *options):
        """The steps from the label `traced` up to the program's end."""
        return [step for step in trace(*options, *self.arguments())[1] if step.function == "traced"]

    def begin_trace(self):
        self.add(".type traced, @function", "traced:")


class Riscv(Program):
    CATCH = "\n".join(f"li a0, {number}; la a1, action; li a2, 0; li a3, 8; syscall 134"
                      for number in (SIGILL, SIGSEGV))
    FRAME = """.include "linux.s"
    function _start
      la a0, end
      li a1, 4096
      syscall 215
      {catch}
      la x13, output
      {code}
    function finish
      la a1, output
      sub a2, x13, a1
      li a0, 1
      syscall WRITE
      exit 0
    handler:
      sw a0, 0(x13)
      lw a0, 12(a1)
      sw a0, 4(x13)
      addi x13, x13, 8
      jr x15
    """

    def assemble(self, path, text, *flags):
        assemble(path, "i", text, *flags)

    def set(self, register, value):
        self.add(f"{'la' if isinstance(value, str) else 'li'} x{register}, {value}")

    def user(self, number, d=0, s=0, t=0, is_constant=False):
        self.add(f".insn r 0x2b, 7, {number}, x{d}, x{s}, x{t}")

    def put(self, register):
        self.add(f"sw x{register}, 0(x13)", "addi x13, x13, 4")

    def load(self, register, address):
        self.add(f"la x{register}, {address}", f"lw x{register}, 0(x{register})")

    def store(self, address, value):
        self.set(15, address)
        self.set(14, value)
        self.add("sw x14, 0(x15)")

    def copy(self, to, source):
        self.add(f"mv x{to}, x{source}")

    def insert(self, register, source, lane):
        self.add(f".insn r 0x5b, 3, {lane}, x{register}, x{source}, x0")

    def extract(self, register, source, lane):
        self.add(f".insn r 0x5b, 4, {lane}, x{register}, x{source}, x0")

    def read_control(self, register, number):
        self.add(f"csrr x{register}, {number}")

    def write_control(self, number, register):
        self.add(f"csrw {number}, x{register}")

    def mark(self, address, size):
        self.set(14, address)
        self.set(15, size)
        self.add("slt x0, x14, x15")


class Machine(Riscv):
    ILLEGAL, BAD_LOAD, BAD_STORE = 2, 5, 7
    END = "0x88000000"
    FRAME = """.include "machine.s"
    start
      la x13, handler
      csrw mtvec, x13
      la x13, output
      {code}
      la a1, output
      li a2, UART
    1:
      beq a1, x13, 2f
      lbu a0, 0(a1)
      sb a0, 0(a2)
      addi a1, a1, 1
      j 1b
    2:
      exit 0
    handler:
      csrr a0, mcause
      sw a0, 0(x13)
      csrr a0, mtval
      sw a0, 4(x13)
      addi x13, x13, 8
      jr x15
    """
    cpu = "rv32,xuser=on,xcrf=on,xise-core=i5"

    def assemble(self, path, text):
        super().assemble(path, text, f"-T{INPUTS}/machine.ld")

    def command(self, *options):
        return ["xise-qemu-system-riscv32", "-M", "virt", "-nographic", "-cpu", self.cpu,
                *(options or ("-bios", "none", "-kernel", self.path))]


class Arc(Program):
    extensions = "xuser,xcrf,xy"
    SUB_OPCODES = [*range(0x38, 0x40), *range(0x30, 0x38), *range(0x24, 0x2C)]
    CATCH = "\n".join(f"mov r0, {number}\nmov r1, action\nmov r2, 0\nmov r3, 8\nmov r8, 134\n"
                      "trap_s 0" for number in (SIGILL, SIGSEGV))
    FRAME = """.globl _start, finish
    _start:
      mov r0, end
      mov r1, 4096
      mov r8, 215
      trap_s 0
      {catch}
      mov r13, output
      {code}
    finish:
      mov r1, output
      sub r2, r13, r1
      mov r0, 1
      mov r8, 64
      trap_s 0
      mov r0, 0
      mov r8, 93
      trap_s 0
    handler:
      st.ab r0, [r13, 4]
      ld r0, [r1, 12]
      st.ab r0, [r13, 4]
      j [r15]
    """

    def assemble(self, path, text):
        agu = (Path(INPUTS).parent / "arc/Inputs/agu.s").read_text()
        assemble_for_arc(path, agu + text)

    def set(self, register, value):
        self.add(f"mov r{register}, {value}")

    def user(self, number, d=0, s=0, t=0, is_constant=False, form=None):
        word = (7 << 27 | s % 8 << 24 | (form or is_constant) << 22 | self.SUB_OPCODES[number] << 16
                | s // 8 << 12 | t << 6 | d)
        self.add(f".short {word >> 16}, {word & 0xFFFF}")

    def put(self, register):
        self.add(f"st.ab r{register}, [r13, 4]")

    def load(self, register, address):
        self.add(f"ld r{register}, [{address}]")

    def store(self, address, value):
        self.add(f"mov r14, {value}", f"st r14, [{address}]")

    def copy(self, to, source):
        self.add(f"mov r{to}, r{source}")

    def insert(self, register, source, lane):
        self.add(f"crf_ins r{register}, r{source}, {lane}")

    def extract(self, register, source, lane):
        self.add(f"crf_ext r{register}, r{source}, {lane}")

    def read_control(self, register, number):
        self.add(f"lr r{register}, [{number - 0x1000}]")

    def write_control(self, number, register):
        self.add(f"sr r{register}, [{number - 0x1000}]")

    def mark(self, address, size):
        self.set(14, address)
        self.set(15, size)
        self.add("max 0, r14, r15")


USER_MODE = (Riscv, Arc)
EVERYWHERE = (*USER_MODE, Machine)


def words_of(value, count):
    return [value >> 32 * i & 0xFFFFFFFF for i in range(count)]
