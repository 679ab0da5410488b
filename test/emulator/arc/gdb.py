# RUN: %python %s %t
"""--gdb, by the protocol: registers, memory, breakpoints, and steps through a loop."""

import re
import socket
import sys

from gdb_stub import Stub
from harness.arc import assemble
from harness.observed import waiting_for_gdb
from harness.toolchain import run

program = sys.argv[1]
assemble(program, """
.extInstruction crf_ins, 7, 0x22, SUFFIX_NONE, SYNTAX_3OP
.extInstruction crf_ext, 7, 0x23, SUFFIX_NONE, SYNTAX_3OP
.globl _start
_start: mov r58, 0x12345678
count: mov lp_count, 3
  crf_ins r5, r58, 3
  sr r58, [0x5c2]
loop: lp done
body: add r1, r1, 1
done: bl.d callee
slot: sub.f 0, r1, 3
back: mov r8, 172
call: trap_s 0
after: ld r0, [word]
  add.cs r0, r0, r59
  crf_ext r1, r3, 2
  add r0, r0, r1
  mov r8, 93
  trap_s 0
.balign 4
callee: j_s [blink]
.data
word: .long 0x11223344
""")
at = {name: int(address, 16) for address, name
      in re.findall(r"(\w+) \w (\w+)", run("arc-linux-gnu-nm", program))}
Z, C, USER, IN_SLOT = 0x800, 0x200, 0x80, 0x40


def debug(stub):
    assert stub.features == ["org.gnu.gdb.arc.core", "org.gnu.gdb.arc.aux", "org.xise.extensions"]
    stub.expect(pc=at["_start"], status32=USER)
    stub.go("s", pc=at["count"], r58=0x12345678)
    assert stub.ask(f"Z0,{at['body']:x},2") == "OK"
    stub.go("c", pc=at["body"], lp_count=3, lp_start=at["body"], lp_end=at["done"], r1=0)
    stub.go("s", pc=at["body"], lp_count=2, r1=1)
    assert stub.ask(f"z0,{at['body']:x},2") == "OK"
    assert stub.ask(f"Z0,{at['slot']:x},2") == "OK"
    stub.go("c", pc=at["slot"], status32=USER | IN_SLOT, bta=at["callee"], lp_count=0, r1=3)
    # Writing all registers back leaves the jump pending.
    assert stub.ask("G" + stub.ask("g")) == "OK"
    stub.go("s", pc=at["callee"], pcl=at["callee"], blink=at["back"], status32=USER | Z)
    stub.go("s", pc=at["back"])
    stub.go("s", pc=at["call"])
    stub.go("s", pc=at["after"])

    assert stub.ask(f"m{at['word']:x},4") == "44332211"
    assert stub.ask("m0,4").startswith("E")
    assert stub.ask(f"M{at['word']:x},4:1e000000") == "OK"
    assert (stub.read("c5"), stub.read("agu_ap2")) == (0x12345678 << 96, 0x12345678)
    assert stub.read("cycles") == 15
    stub.write("c3", 10 << 64, size=16)
    stub.write("mmulwords", 0xFF, kept=31)
    stub.write("r59", 2)
    stub.write("status32", USER | C)
    assert stub.ask("c") == "W2a"


with (waiting_for_gdb("--ext=xcrf,xmmul,xy", program) as (process, port),
      socket.create_connection(("127.0.0.1", port), 60) as connection):
    debug(Stub(connection))
    assert process.wait(60) == 42
