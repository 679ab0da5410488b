# RUN: %python %s %t
"""The messages for the faults of xy, and that an instruction can run again after one."""

import re
import sys
from signal import SIGILL, SIGSEGV

from harness.arc import execute
from harness.toolchain import run
from xy_programs import DECLARES_XY, EXIT, X, Y, build, print_bytes, sizes_note, words_of

program = sys.argv[1]
ILLEGAL = "illegal instruction"
OFF = "needs the xy extension, which is off in arcv2-em+xcrf+xmmul: add it to -mcpu, or run with " \
      "--ext xy"
ADDRESS = "the window agu_u1 cannot give the address of a load, store, jump, mmul or CRF access"
ENCODING = "the window agu_u1 cannot be an operand of a store, of a load with a constant offset"

# The code, whose last line is the instruction shown, then the title and the start of the cause.
WITH_XY = [
    *((code, ILLEGAL, ADDRESS) for code in (
        "ld r0, [agu_u1, r1]", "ld r0, [r1, agu_u1]", "st r0, [agu_u1, 0x4]", "ex r0, [agu_u1]",
        "j [agu_u1]", "mmul agu_u1, r1, r2", "mmul r0, r1, agu_u1", "crf_ld r0, agu_u1, 0")),
    *((code, ILLEGAL, ENCODING) for code in ("ld agu_u1, [r1, 0x4]", "st agu_u1, [r1, 0x4]")),
    ("mpydu agu_u2, r0, r1", ILLEGAL, "the window agu_u2 cannot be half of a register pair"),
    ("crf_mv r0, r33, r0", ILLEGAL, "it is reserved: its second operand is r33, and a CRF"),
    ("mov r0, r44", ILLEGAL, "r44 does not exist on the em core"),
    *((f"mov r0, 0xc0; sr r0, [agu_mod11]; {code}", ILLEGAL,
       "it uses the window agu_u11, and agu_mod11 has the reserved mode 3 in its bits 7:6")
      for code in ("mov r0, agu_u11", "mov agu_u11, r0", "add.f agu_u11, r0, r0")),
    ("mov r0, agu_u3", "null pointer",
     "the read through agu_u3 (agu_ap0, at 0x0) uses a null pointer"),
    ("stream 2, 0x70000001; lr agu_u2, [agu_os1]", "bad address",
     "the write through agu_u2 (agu_ap2, at 0x70000000) reaches memory that is unmapped"),
    ("stream 2, @constant; add.f agu_u2, agu_u2, r0", "write to read-only memory",
     "the write through agu_u2 (agu_ap2, at 0x11004) reaches constant, which is read-only"),
    ("stream 1, BANK_X + 8188; add r0, agu_u1, agu_u1", "bad address",
     "the read through agu_u1 (agu_ap1, at 0xc0002000) is past bank X, whose 8192 bytes end at "
     "0xc0002000"),
    ("stream 1, BANK_Y, -4; add agu_u1, agu_u1, r0", "bad address",
     "the write through agu_u1 (agu_ap1, at 0xdffffffc) is before bank Y, which starts at "
     "0xe0000000"),
    ("st r0, [0xe0002000]", "bad address", "the access to 0xe0002000 is past bank Y, whose 8192"),
    (f"{sizes_note(0, 8)}; .text; ld r0, [0xc0000000]", "bad address",
     "the access to 0xc0000000 is past bank X, whose 0 bytes"),
    # The fault is the load's own, not that of its window or of an earlier one.
    ("stream 1, BANK_X; mov r1, 0; ld.a agu_u1, [r1, r1]", "null pointer",
     "the access to 0x0 goes"),
    ("stream 1, BANK_X; mov r0, agu_u1; ld r0, [0x70000000]", "bad address",
     "the access to 0x70000000 reaches"),
]
WITHOUT_XY = [
    ("add r0, r1, agu_u11", ILLEGAL, f"r43, the window agu_u11, {OFF}"),
    ("sr r0, [agu_os3]", ILLEGAL, f"auxiliary register 0x5d3, agu_os3, {OFF}"),
    ("ld r0, [0xe0000010]", "bad address",
     f"the access to 0xe0000010 is in bank Y, and that {OFF}"),
]


def check(code, title, cause, *notes):
    build(program, code, ".section .rodata; constant: .long 0, 0; .size constant, 8", *notes)
    status, _, messages = execute("--ext=xcrf,xmmul", program)
    assert re.fullmatch(rf"xise-run: {title} at 0x[0-9a-f]+ in _start\n"
                        rf"  instruction: {re.escape(code.split('; ')[-1])} \(.*\)\n"
                        rf"  cause: {re.escape(cause)}.*\n", messages), (code, messages)
    assert status == (132 if title == ILLEGAL else 139), (code, status)


for fault in WITH_XY:
    check(*fault, DECLARES_XY)
for fault in WITHOUT_XY:
    check(*fault)

# The names are shown also where the file does not declare them to objdump.
build(program, "lr agu_u2,[agu_mod10]", DECLARES_XY)
run("arc-linux-gnu-objcopy", "--wildcard", "--remove-section=.arcextmap*", program)
assert "instruction: lr agu_u2, [agu_mod10] (" in execute(program)[2]

HOLE = X + 8192
MAP_HOLE = (f"mov r0,{HOLE}; mov r1,4096; mov r2,3; mov r3,0x32; mov r4,-1; mov r5,0; mov r8,222; "
            "trap_s 0")


def after_repair(code, repair=MAP_HOLE):
    """The code faults once. Windows 0 and 1 first read 5 and 7, and 0 and 2 run into HOLE."""
    build(program, *(f"mov r0,{signal:d}; mov r1,@action; mov r2,0; mov r3,8; mov r8,134; trap_s 0"
                     for signal in (SIGSEGV, SIGILL)),
          f"st 5,[{HOLE - 4}]; st 7,[{Y}]; stream 0,{HOLE - 4}; stream 1,{Y}; stream 2,{HOLE}",
          code, "mov r13,@result; st r0,[r13]",
          *(f"lr r0,[agu_ap{n}]; st r0,[r13,{8 + 4 * n}]" for n in range(3)),
          print_bytes("@result", 20), "mov r0,0", EXIT,
          f"handler: ld r0,[@result + 4]; add r0,r0,1; st r0,[@result + 4]; {repair}; j [blink]",
          ".data; action: .long handler, 4, 0, 0, 0; result: .skip 20", DECLARES_XY)
    status, output, messages = execute("--ext=xpresent", program)
    assert status == 0, messages
    r0, faults, *pointers = words_of(output)
    assert faults == 1, code
    return r0, [(now - start) // 4 for now, start in zip(pointers, (HOLE - 4, Y, HOLE))]


# r0, and the steps of each window: all is done once.
assert after_repair("add r0,agu_u0,agu_u0") == (5, [2, 0, 0])
assert after_repair(f"add agu_u2,agu_u0,agu_u1; ld r0,[{HOLE}]") == (12, [1, 1, 1])
assert after_repair(f"flag 0x200; adc.f agu_u2,agu_u0,agu_u1; ld r0,[{HOLE}]") == (13, [1, 1, 1])
assert after_repair("mac agu_u2,agu_u0,agu_u1; mov r0,r58") == (35, [1, 1, 1])
assert after_repair("keysch agu_u2,4; lr r0,[0xfffff816]") == (1, [0, 0, 1])
assert after_repair(f"mov r0,{Y - 4}; mov r1,4; ld.aw agu_u2,[r0,r1]") == (Y, [0, 0, 1])
assert after_repair(f"mov r1,{HOLE}; ex agu_u1,[r1]; ld r0,[r1]") == (7, [0, 2, 0])
assert after_repair("mov r0,0xc1; sr r0,[agu_mod1]; add r0,agu_u0,agu_u1",
                    repair="mov r0,0x40001; sr r0,[agu_mod1]") == (12, [1, 1, 0])
