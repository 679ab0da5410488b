# RUN: %python %s %t
"""--gdb on the machine: its registers, and steps into and out of handlers."""

import socket
import sys

from arc_firmware import build_firmware
from gdb_stub import Stub
from harness.observed import waiting_for_gdb

program = sys.argv[1]
at = build_firmware(program, """
  set_vector 9, on_trap
  set_vector 16, on_timer
  set_aux limit0, 99
call: trap_s 3
back: seti 0x14
spin: breq r0, 0, spin
stop: brk
after: lr r0, [efa]
  st r0, [FINISHER]
.balign 4
on_trap: rtie
on_timer: mov r0, 1
  set_aux control0, 0
  rtie
""")
AE, L, IE = 0x20, 0x1000, 1 << 31


def debug(stub):
    assert stub.features[-1] == "org.xise.arc.machine"
    stub.expect(pc=at["_start"], status32=0)
    assert stub.read("int_vector_base") == 0x80000000
    assert stub.ask(f"Z0,{at['call']:x},2") == "OK"
    stub.go("c", pc=at["call"])
    assert stub.ask(f"z0,{at['call']:x},2") == "OK"
    stub.go("s", pc=at["on_trap"], status32=AE | L)
    assert (stub.read("ecr"), stub.read("eret")) == (0x090003, at["back"])
    stub.go("s", pc=at["back"], status32=0)

    # A debugger's reads show the present cycle, and do not count as the program's.
    assert stub.read("aux_rtc_low") == stub.read("count0") == stub.read("cycles")
    assert stub.read("aux_rtc_ctrl") == 1
    stub.write("irq_select", 16)
    stub.write("irq_priority", 0x23, kept=15)
    stub.write("control0", 1)
    # A watchpoint sees the frame's push, and its pop.
    assert stub.ask("Z2,800ffff8,4") == "OK"
    stub.go("c", pc=at["on_timer"], ilink=at["spin"], status32=IE | L | 4 << 1, sp=0x800FFFF8)
    assert (stub.read("icause"), stub.read("aux_irq_act")) == (16, 1 << 3)
    assert stub.ask("z2,800ffff8,4") == "OK"
    assert stub.ask("Z3,800ffffc,4") == "OK"
    stub.go("c", pc=at["spin"], sp=0x80100000)
    assert stub.ask("z3,800ffffc,4") == "OK"

    stub.go("c", pc=at["stop"], status32=IE | 4 << 1)
    stub.write("status32", 0x80000)
    stub.write("pc", at["after"])
    stub.write("efa", 42 << 16 | 0x3333)
    assert stub.ask("c") == "W2a"


with (waiting_for_gdb("--machine", program) as (process, port),
      socket.create_connection(("127.0.0.1", port), 60) as connection):
    debug(Stub(connection))
    assert process.wait(60) == 42
