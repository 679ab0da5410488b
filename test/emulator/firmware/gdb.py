# RUN: %python %s %S/Inputs/debugged.c %t
"""GDB stops in a handler, sees the extensions' registers, and is shown an unhandled trap."""

import json
import re
import socket
import sys
from pathlib import Path

from harness.machine import build_firmware, line_of
from harness.observed import waiting_for_gdb
from harness.toolchain import run

source, program = sys.argv[1:]
STOP = f"break debugged.c:{line_of(source, 'in the handler')}"


def debug(commands, expected, status, *options):
    """Returns xise-run's messages."""
    with waiting_for_gdb("--machine", *options, program) as (process, port):
        # /proc/net/tcp has the address in hexadecimal, backwards. State 0A is to listen.
        listening = re.findall(rf" (\w+):{port:04X} \w+:0000 0A ", "".join(
            table.read_text() for table in Path("/proc/net").glob("tcp*")))
        assert listening == ["0100007F"], listening
        output = run("gdb-multiarch", "-nx", "-batch", "-iex", "set debuginfod enabled off",
                     program, "-ex", f"target remote 127.0.0.1:{port}",
                     *(word for command in commands for word in ("-ex", command)))
        assert re.search("(?s:.*)".join(expected), output, re.MULTILINE), output
        assert process.wait(60) == status, output
        return process.stderr.read()


build_firmware(program, "rv32imc_xmword", "-O0", "-g", source)
messages = debug([STOP, "continue", "print/x $mcause", "print $cycles > 5000",
                  "info registers xise", "next", "print status", "continue"],
                 [r"^\$1 = 0x80000007$", r"^\$2 = 1$", r"^acc ", r"^\$3 = 40$",
                  "exited with code 052"], 42, "--stats")
assert messages.startswith("core: i5\n"), messages

messages = debug([STOP, "continue", "next", "set var status = 1", "continue", "backtrace",
                  "continue"],
                 ["SIGTRAP", rf"^#0 .* main .*:{line_of(source, 'fault')}$",
                  "exited with code 0213"], 139)
assert "no handler is installed" in messages, messages

assert debug([STOP, "continue", "kill"], ["killed"], 137) == "xise-run: GDB ended the program\n"
debug([STOP, "continue", "next", "set var status = 1", "detach"], ["detached"], 139)


def ask_stub(questions, *options):
    """Debian's GDB lacks ARC, so this talks to the stub itself. Returns the answers and status."""
    answers = []
    with (waiting_for_gdb("--machine", *options, program) as (process, port),
          socket.create_connection(("127.0.0.1", port), timeout=60) as connection):
        for text in questions:
            connection.sendall(f"${text}#{sum(text.encode()) % 256:02x}".encode())
            reply = b""
            while not (found := re.search(rb"\$([^#]*)#..", reply)):
                received = connection.recv(4096)
                assert received, reply
                reply += received
            answers.append(found[1].decode())
        return answers, process.wait(60)


build_firmware(program, "em+xmword", "-O2", source)
(registers, end), status = ask_stub(["qXfer:features:read:xise.xml:0,7ff", "c"])
assert 'name="acc"' in registers and (end, status) == ("W2a", 42), (registers, end, status)

# The run ends when the core has entered the interrupt, and none of the handler has run.
handler = re.search(r"(\w+) t tick", run("xise-nm", program))[1]
answers, status = ask_stub([f"Z0,{handler},2", "c", "vKill;1"], "--json", f"{program}.json")
result = json.loads(Path(f"{program}.json").read_text())
rows = {row["name"]: row for row in result["functions"]}
assert status == 137 and (rows["tick"]["instructions"], rows["tick"]["self"]) == (0, 5), rows
assert sum(row["self"] for row in rows.values()) == result["cycles"]
