# RUN: %python %s %t
"""A trap that no handler takes, and a core that cannot go on, end the run with an explanation."""

import sys

from arc_firmware import build_firmware
from harness.arc import execute

NO_HANDLERS = ".irp n, 1, 2, 3, 6, 7, 8, 9, 11, 13, 40\nset_vector \\n, 0\n.endr\n"
INTERRUPT = "set_vector 40, failed; set_aux aux_irq_hint, 40; "

# The code, the exit status, and parts of the message in their order.
ENDINGS = [
    ("ld r0, [8]", 139, "null pointer", "ld r0, [0x8]", "ecr 0x11000; no handler is installed"),
    ("j UART", 139, "jump to a bad address", "0x10000000 is not code", "ecr 0x10000"),
    ("stream 0, BANK_X+0x2000; mov r0, agu_u0", 139, "agu_u0", "past bank X"),
    ("ld r0, [sp, 1]", 135, "misaligned address", "0x80100001", "status32.AD is clear"),
    ("flag S_AD; ex r0, [STACK+1]", 135, "misaligned address", "atomic access"),
    ("crf_ld r0, sp, 1", 135, "misaligned address", "not aligned to 4 bytes"),
    ("flag S_DZ; divu r0, r0, 0", 136, "division by zero", "status32.DZ", "ecr 0xb0000"),
    ("flag S_SC; push_s r0", 139, "stack out of bounds", "0x800ffffc", "kstack_top"),
    ("set_aux aux_user_sp, STACK; set_status S_U|S_SC; pop_s r0", 139, "ustack_top"),
    ("set_status S_U; clri", 132, "clri", "it is privileged", "ecr 0x70000"),
    ("set_status S_U; lr r0, [eret]", 132, "register 0x400 is privileged"),
    ("set_status S_U; mov r0, ilink", 132, "ilink is privileged"),
    ("lr r0, [0xb]", 132, "register 0xb does not exist", "ecr 0x20000"),
    ("b.d 1f; .short 0x246f, 0x3f; 1:", 132, "rtie cannot stand in a delay slot", "ecr 0x20100"),
    ("mword 0, r0", 132, "needs the xmword extension"),
    ("trap_s 5", 132, "trap at", "__builtin_trap()", "ecr 0x90005"),
    ("trap_s 0", 133, "unhandled system call", "without --machine"),
    ("swi", 133, "breakpoint", "swi", "ecr 0x80000"),
    ("brk", 133, "breakpoint", "no debugger is attached"),
    ("set_aux aux_irq_hint, 40; seti", 133, "unhandled interrupt", "irq 40"),
    (INTERRUPT + "mov sp, 0; seti", 139, "bad stack", "seti", "0xfffffff8 is not in memory"),
    (INTERRUPT + "add sp, sp, 1; seti", 135, "bad stack", "is misaligned"),
    (INTERRUPT + "kflag S_IE|S_SC", 139, "bad stack", "outside the stack's limits"),
    # A double fault, and one more in its handler.
    ("set_vector 2, 1f; unimp_s; 1: ld r0, [8]", 132, "unimp_s", "traps too", "null pointer"),
    ("set_vector 8, 1f; set_vector 3, 2f; swi; 1: swi; 2: nop; ld r0, [8]", 133, "null pointer",
     "traps in the same way"),
    ("set_vector 1, 1f; ld r0, [8]; 1: rtie", 139, "returns without removing the cause"),
    ("set_vector 1, 1f; ld r0, [8]; 1: b 1b", 139, "its handler never returns"),
    ("flag 1", 124, "the core has halted"),
    ("set_aux control0, 1; sleep", 124, "nothing can wake it"),
    ("set_priority 16, 1; set_aux control0, 1; sleep 0x10", 124, "nothing can wake it"),
]

for code, expected, *parts in ENDINGS:
    build_firmware(sys.argv[1], NO_HANDLERS + code.replace("; ", "\n") + "\nnop\nexit 0")
    status, _, message = execute("--machine", "--ext=xy,xcrf", sys.argv[1])
    assert status == expected, (code, status, message)
    rest = message
    for part in parts:
        assert part in rest, (code, part, message)
        rest = rest.partition(part)[2]
