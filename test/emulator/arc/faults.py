# RUN: %python %s %t
"""Each fault is shown with its instruction, its function and its cause, and has its status."""

import re
import sys

from bare import EXTENSIONS, assemble_for_arc
from encoding import APEX, FORMATS
from harness.arc import build_with_gcc, execute

program = sys.argv[1]
ILLEGAL = "illegal instruction"
STATUS = {ILLEGAL: 132, "trap": 132, "breakpoint": 133, "abort": 134, "misaligned address": 135}

# The code, then the title, the start of the instruction's line and a part of the cause.
FAULTS = [
    ("mov r1,0; ld r0,[r1,8]", "null pointer", "ld r0, [r1, 0x8] (1108 0000)",
     "the access to 0x8 goes through a null pointer"),
    ("st r0,[0x70000000]", "bad address", "st r0, [0x70000000] (1e00 7000 7000 0000)",
     "the access to 0x70000000 reaches memory that is unmapped"),
    ("mov r1,0; b.d 1f; ld_s r0,[r1,0]; 1:", "null pointer", "ld_s r0, [r1] (4024)", "0x0 goes"),
    ("mov lp_count,9; mov r1,@__stack - 8; lp 1f; ld.ab r0,[r1,4]; 1:", "bad address", "ld.ab",
     "the access to 0x10000000 reaches"),
    ("stb 0,[@constant]", "write to read-only memory", "stb", "constant, which is read-only"),
    ("mov sp,@__stack; 1: enter_s {r13-r20,blink}; b 1b", "stack overflow", None,
     "the stack of 1048576 bytes ends at 0xff00000"),
    ("ex r0,[@__stack - 6]", "misaligned address", "ex r0,", "0xffffffa is not aligned"),
    ("mov blink,0; j_s [blink]", "jump to a bad address", "j_s [blink] (7ee0)",
     "the target 0x0 is a null function pointer"),
    ("jl @constant", "jump to a bad address", "jl 0x11000 <constant>",
     "in constant, which is not code"),
    ("mov r1,0x70000000; j.d [r1]; nop_s", "jump to a bad address", "nop_s",
     "the target 0x70000000 is not code"),
    ("b 1f; .org 4088; 1: mov r0,0x12345678", "end of code", "mov r0, 0x12345678",
     "ran on to 0x11000"),
    ("b 1f; .org 4090; 1: nop_s; .short 0x200a, 0x0f80", "end of code", "nop_s",
     "ran on to 0x11000"),
    ("unimp_s", "trap", "unimp_s (79e0)", "__builtin_trap()"),
    *((text, "breakpoint", text.split()[0], "no debugger")
      for text in ("brk", "brk_s", "swi", "swi_s", "trap_s 1")),
    *((text, ILLEGAL, text.split()[0], "it is privileged")
      for text in ("rtie", "sleep 0", "kflag r0")),
    ("add r0,r44,r1", ILLEGAL, "add r0, r44, r1", "r44 does not exist on the em core"),
    ("add r0,r1,r57", ILLEGAL, "add", "r57 does not exist"),
    ("mov r61,0", ILLEGAL, "mov", "r61 does not exist"),
    ("st r40,[sp]", ILLEGAL, "st", "r40 does not exist"),
    ("mov pcl,r0", ILLEGAL, "mov", "pcl is read-only"),
    (".short 0x1400, 0x303c", ILLEGAL, "ld", "only an instruction of one cycle can write lp_count"),
    ("mpydu r1,r0,r0", ILLEGAL, "mpydu", "a register pair starts at an even register, not at r1"),
    ("ld.aw r0,[pcl,4]", ILLEGAL, "ld.a r0", "it updates its base"),
    (".short 0x20c0, 0x0010", ILLEGAL, "", "condition 0x10 does not exist"),
    (".short 0x2021, 0x0f80, 1, 0", ILLEGAL, "", "a jump with a delay slot cannot have a long"),
    ("b.d 1f; .short 0x200a, 0x0f80, 1, 0; 1:", ILLEGAL, "mov r0, 0x10000", "in a delay slot"),
    *((f"beq.d 1f; .short {code}; 1:", ILLEGAL, name, "cannot stand in a delay slot")
      for name, code in (("j_s", 0x7EE0), ("b_s", 0xF000), ("enter_s", 0xC0E2),
                         ("lp", "0x20a8, 0x0100"))),
    ("lr r0,[0x400]", ILLEGAL, "lr r0,", "auxiliary register 0x400 does not exist"),
    ("sr r0,[0xfffff803]", ILLEGAL, "sr r0,", "auxiliary register 0xfffff803 does not exist"),
    ("lr r0,[0x800]", ILLEGAL, "lr r0,", "auxiliary register 0x800 does not exist"),
    ("sr r0,[0x104]", ILLEGAL, "sr r0,", "auxiliary register 0x104 is read-only"),
    ("aex r0,[status32]", ILLEGAL, "aex r0,", "auxiliary register 0xa is read-only"),
    ("llock r0,[r1]", ILLEGAL, "llock r0, [r1]", "the em core lacks this instruction"),
    # ldd, ld.x of a word, enter_s of 15 registers, a conditional lr, and no instruction at all.
    *((f".short {code}", ILLEGAL, "", "the em core")
      for code in ("0x1400, 0x3180", "0x1400, 0x3040", 0xC0FE, "0x20ea, 0x00a1", 0x7801)),
    (".short 0x3b03, 0x00be", ILLEGAL, "3b03 00be", "no extension of the emulator has this APEX"),
    (".short 0x3b38, 0x00be", ILLEGAL, "3b38 00be", "your own instruction number 0, which"),
    (".short 0x3bc0, 0x0081", ILLEGAL, "enc64 r3, r3, r2 (3bc0 0081)", "cannot have a condition"),
    (".short 0x386f, 0x803f", ILLEGAL, "rsacc (386f 803f)", "cannot have .f"),
    ("crf_add r32,r1,r2", ILLEGAL, "crf_add r32, r1, r2", "its first operand is r32, and a CRF"),
    ("crf_mul 0,1,r2", ILLEGAL, "crf_mul 0, 0x1, r2 (3e17 70be 0000 0001)",
     "its second operand is a number, and a CRF register is written r0 to r31"),
    ("crf_sub r1,r2,3", ILLEGAL, "crf_sub r1, r2, 0x3", "its third operand is a number"),
    *((f"crf_ld {operands}", ILLEGAL, f"crf_ld {operands}", "must be a number from 0 to 63")
      for operands in ("r1, r2, 0x40", "r1, r1, 0x40", "r1, r2, r3")),
    ("crf_ext r0,r1,4", ILLEGAL, "crf_ext r0, r1, 0x4", "its lane is 4, and the lanes are 0 to 3"),
    ("mmul 0,r1,r2", ILLEGAL, "mmul 0, r1, r2", "the result's address must be in a register"),
    ("mword 0,r44", ILLEGAL, "mword 0, r44", "r44 does not exist"),
    ("mov r1,0; crf_ld r2,r1,8", "null pointer", "crf_ld r2, r1, 0x8",
     "the source (r1 + 8 = 0x8), of 16 bytes, is a null pointer"),
    ("crf_st r2,0x70000000,4", "bad address", "crf_st r2, 0x70000000, 0x4 (3e61 7102 7000 0000)",
     "the destination (0x70000004), of 16 bytes, reaches memory that is unmapped"),
    ("mov r58,0x10000; b.d 1f; crf_ld r0,r58,2; 1:", "misaligned address", "crf_ld",
     "the source (r58 + 2 = 0x10002) is not aligned to 4 bytes"),
    ("mov r1,0x10000; mmul r1,r1,r1", "write to read-only memory", "mmul r1, r1, r1",
     "the result (r1 = 0x10000), of 128 bytes, reaches"),
    ("mov r1,0x10002; mmul sp,r1,sp", "misaligned address", "mmul sp, r1, sp",
     "operand A (r1 = 0x10002) is not aligned to 4 bytes"),
    ("sr 2,[mmulwords]; mmul sp,sp,0x70000000", "bad address", "mmul sp, sp, 0x70000000",
     "operand B (0x70000000), of 8 bytes, reaches memory that is unmapped"),
    ("sr 1,[mmulwords]; mmul sp,sp,sp", "null pointer", "mmul",
     "the modulus N (mmuln = 0x0), of 4 bytes, is a null pointer"),
]

# Each instruction and some registers, with the extension that is left out.
ABSENT = [
    *((f"{name} " + ", ".join("0x1" if letter == "u" else "r1" for letter in letters),
       FORMATS[name].extension, "it") for name, (_, _, letters) in APEX.items()),
    ("mmul r0, r1, r2", "xmmul", "it"),
    ("lr r0, [mmulwords]", "xmmul", "auxiliary register 0xfffff802"),
    ("sr r0, [blk0]", "xpresent", "auxiliary register 0xfffff810"),
    ("aex r0, [fe0]", "xmword", "auxiliary register 0xfffff820"),
    ("lr r0, [0xfffff830]", "xcrf", "auxiliary register 0xfffff830"),
]


def build(code):
    assemble_for_arc(program, f""".globl _start; _start: {code}; .section .rodata
                                  constant: .long 0; .size constant, 4; """.replace("; ", "\n"))


def check(title, function, instruction, cause, extensions=EXTENSIONS):
    status, _, messages = execute("--ext", ",".join(extensions), program)
    middle = "" if instruction is None else rf"\n  instruction: {re.escape(instruction)}.*\n  cause"
    assert re.fullmatch(rf"xise-run: {title} at 0x[0-9a-f]+ in {function}{middle}: "
                        rf".*{re.escape(cause)}.*\n", messages), (title, cause, messages)
    assert status == STATUS.get(title, 139), (title, status)


for code, title, instruction, cause in FAULTS:
    build(code)
    check(title, "_start", instruction, cause)

for code, name, subject in ABSENT:
    others = sorted(set(EXTENSIONS) - {name})
    build(code)
    check(ILLEGAL, "_start", code.partition("[")[0], f"{subject} needs the {name} extension, which "
          f"is off in arcv2-em+{'+'.join(others)}: add it to -mcpu, or run with --ext {name}",
          others)

with open(f"{program}.c", "w") as file:
    file.write("#include <stdlib.h>\nint main(void) {\n  FAULT;\n}\n")
build_with_gcc(program, "-g", "-DFAULT=__builtin_trap()", file.name)
check("trap", rf"main \({re.escape(file.name)}:3\)", "trap_s 0x5 (78be)", "__builtin_trap()")
build_with_gcc(program, "-DFAULT=abort()", file.name)
check("abort", r"\w+", "trap_s 0", "the program called abort()")
