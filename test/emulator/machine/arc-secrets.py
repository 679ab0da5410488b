# RUN: %python %s %t
"""--check-ct follows secrets through what the core itself saves and restores.

In each case r0 is secret. A leak is expected at each label leak_*, and nowhere else.
"""

import sys

from arc_firmware import build_firmware
from harness.observed import observe

PROGRAM = """
  mov r0, 0x80300000
  max 0, r0, 4
  ld r0, [r0]
  set_vector 1, handler
  set_vector 9, handler
  set_vector 40, handler
.macro interrupt control
  set_aux aux_irq_ctrl, \\control
  set_aux aux_irq_hint, 40
  seti
.endm
.macro use register
  breq \\register, 1, . + 4
.endm
{code}
  exit 0
.balign 4
handler:
  set_aux aux_irq_hint, 0
{handler}
"""

# The interrupted code, and the handler.
CASES = {
    "a pushed register": (
        "mov r1, 0\ninterrupt 1\nleak_1: use r0\nuse r1",
        "ld r2, [sp]\nleak_2: use r2\nld r2, [sp, 4]\nuse r2\nmov r1, r0\nmov r0, 0\nrtie"),
    "a changed frame": (
        "interrupt 1\nuse r0\nleak_1: use r1", "st r0, [sp, 4]\nst 0, [sp]\nrtie"),
    "a push over stale secrets": (
        "st r0, [sp, -4]\nst r0, [sp, -8]\nmov ilink, r0\ninterrupt 0", "use ilink\nrtie"),
    "the loop's count": (
        "mov lp_count, r0\ninterrupt 1<<10\nleak_1: lp 1f\nnop\n1:", "mov lp_count, 0\nrtie"),
    "secret flags across an interrupt": (
        "cmp r0, 1\ninterrupt 0\nleak_1: beq . + 4",
        "beq . + 4\nleak_2: bcs . + 4\ncmp 0, 0\nrtie"),
    "public flags across an interrupt": ("interrupt 0\nbeq . + 4", "cmp r0, 1\nrtie"),
    "secret flags across an exception": (
        "cmp r0, 1\ntrap_s 0\nleak_1: beq . + 4",
        "lr r1, [erstatus]\nbbit0 r1, 7, . + 4\nleak_2: bbit0 r1, 11, . + 4\ncmp 0, 0\n"
        "sr r1, [erstatus]\nrtie"),
    "public flags across an exception": ("trap_s 0\nbeq . + 4", "cmp r0, 1\nrtie"),
    "status32 saved and restored": (
        "cmp r0, 1\nlr r1, [status32]\nclri r2\nuse r2\nflag 0\nkflag r1\nleak_1: beq . + 4", ""),
    "an exception overwrites its registers": (
        "sr r0, [eret]\nsr r0, [efa]\nsr r0, [ecr]\nsr r0, [erbta]\ntrap_s 0",
        ".irp name, eret, efa, ecr, erbta\nlr r1, [\\name]\nuse r1\n.endr\nrtie"),
    "aex": (
        "mov r1, 0\naex r0, [efa]\nuse r0\naex r1, [efa]\nleak_1: use r1\nlr r1, [efa]\nuse r1",
        ""),
    "the stacks' swap": (
        "sr r0, [aux_user_sp]\nset_status S_U\nleak_1: use sp\ntrap_s 0",
        "use sp\nlr r1, [aux_user_sp]\nleak_2: use r1\nrtie"),
    "a load that faults": (
        "mov r1, 0\nld r0, [r1]\nuse r0", "leak_1: use r0\nmov r1, VECTORS\nrtie"),
    "a return address in eret": (
        "trap_s 0", "lr r1, [eret]\nadd r1, r1, r0\nsr r1, [eret]\nleak_1: rtie"),
    "a return address in the frame": (
        "interrupt 0", "add r1, ilink, r0\nst r1, [sp]\nleak_1: rtie"),
    "a frame at a secret address": ("interrupt 0", "add sp, sp, r0\nleak_1: rtie"),
    "a mode in erstatus": ("trap_s 0", "sr r0, [erstatus]\nleak_1: rtie"),
    "what steers interrupts": (
        "leak_1: sr r0, [limit0]\nleak_2: sr r0, [aux_irq_hint]\nleak_3: sr r0, [irq_enable]\n"
        "leak_4: seti r0\nleak_5: kflag r0\nleak_6: flag r0", ""),
}

for name, (code, handler) in CASES.items():
    at = build_firmware(sys.argv[1], PROGRAM.format(code=code, handler=handler))
    expected = sorted(address for label, address in at.items() if label.startswith("leak_"))
    status, messages, report = observe("--machine", "--check-ct", "--timeout=120", sys.argv[1])
    found = sorted(leak["chain"][0]["address"] for leak in report["check"]["findings"])
    assert (status, found) == (123 if expected else 0, expected), (name, expected, messages)
