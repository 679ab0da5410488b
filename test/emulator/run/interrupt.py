# RUN: rm -rf %t && mkdir %t && cd %t
# RUN: %rv32i %bare %S/Inputs/endless.s -Wl,-e,spin -o spin
# RUN: %rv32i %bare %S/Inputs/endless.s -Wl,-e,wait_for_input -o wait_for_input
# RUN: %arc -O2 %S/Inputs/endless.c -o arc
# RUN: %python %s
"""Ctrl-C and kill stop the program, and every report tells what has run."""

import json
import os
import re
import signal
import subprocess
from pathlib import Path


def interrupted(arguments, send, disposition=signal.SIG_DFL):
    """Calls `send` with xise-run's number once the program runs. Returns status and messages."""
    with subprocess.Popen(["xise-run", *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE, start_new_session=True,
                          preexec_fn=lambda: signal.signal(signal.SIGINT, disposition)) as process:
        assert len(process.stdout.read(4)) == 4
        send(process.pid)
        messages = process.stderr.read().decode()
        return process.wait(), messages


def as_terminal(pid):
    os.killpg(pid, signal.SIGINT)


def as_timeout(pid):
    os.kill(pid, signal.SIGINT)
    os.killpg(pid, signal.SIGINT)


def as_kill(pid):
    os.kill(pid, signal.SIGTERM)


FILES = {"--json": "json", "--callgrind": "callgrind", "--flame-graph": "svg"}

for program, function, send, number in (("spin", "spin", as_terminal, signal.SIGINT),
                                        ("spin", "spin", as_kill, signal.SIGTERM),
                                        ("wait_for_input", "wait_for_input", as_timeout,
                                         signal.SIGINT),
                                        ("arc", "main", as_terminal, signal.SIGINT)):
    for name in FILES.values():
        Path(name).unlink(missing_ok=True)
    status, messages = interrupted(["--stats", "--profile", f"--annotate={function}",
                                    *map("=".join, FILES.items()), program], send)
    # A shell leaves a loop only if the signal itself has ended the command.
    assert status == -number, (status, messages)
    found = re.match(r"xise-run: interrupted after (\d+) cycles, at 0x\w+ in \w+\n", messages)
    assert found, messages
    cycles = int(found[1])
    assert f"\ncycles: {cycles}\n" in messages and "instruction " in messages, messages
    assert re.search(rf"(?m)^ *{cycles} .*\(total\)$", messages), messages

    report = json.loads(Path("json").read_text())
    assert (report["status"], report["cycles"]) == (128 + number, cycles), report
    assert sum(row["self"] for row in report["functions"]) == cycles, report
    assert function in Path("callgrind").read_text()
    assert f"{cycles} cycles" in Path("svg").read_text()

# A trace has its heading and a line for each instruction, and a check gives no pass.
status, messages = interrupted(["--trace-file=trace", "--check-ct", "--json=json",
                                "wait_for_input"], as_terminal)
report = json.loads(Path("json").read_text())
assert len(Path("trace").read_text().splitlines()) == 2 + report["instructions"], report
assert report["check"]["outcome"] == "incomplete" and status == -signal.SIGINT, (status, report)

# A job in the background ignores Ctrl-C.
status, messages = interrupted(["spin"], lambda pid: (as_terminal(pid), as_kill(pid)),
                               signal.SIG_IGN)
assert status == -signal.SIGTERM, (status, messages)
