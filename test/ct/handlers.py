# RUN: %python %s %root/test/emulator/firmware/Inputs/secrets.c %t rv32imc_xmword_xuser
# RUN: %python %s %root/test/emulator/firmware/Inputs/secrets.c %t em+xmword+xuser
"""On the whole machine, secrets are followed through handlers, task switches and faults."""

import sys

from harness.machine import MACHINE, build_firmware, line_of
from harness.observed import observe

source, program, arch = sys.argv[1:]
LEAKS = ["branch in a handler", "load from a register", "load from ACC",
         "load from a task's register", "load from a task's ACC", "load after a fault",
         "load from a body's result", "load from a special register", "control of the timer",
         "device setting"]
build_firmware(program, arch, "-O2", "-g", source, MACHINE / "switch.S")


def check(scene, status):
    """The findings, the calls of each function, and the messages."""
    actual, messages, result = observe("--machine", "--timeout", "300", "--check-ct", program,
                                       stdin=f"{scene}\n".encode())
    assert actual == status, messages
    return (result["check"]["findings"], {row["name"]: row["calls"] for row in result["functions"]},
            messages)


def expect(findings, marks):
    found = [(finding["kind"], finding["chain"][0]["line"]) for finding in findings]
    wanted = [(mark.split()[0], line_of(source, mark)) for mark in marks]
    assert sorted(found) == sorted(wanted), (found, wanted)


findings, calls, messages = check("innocent", 0)
assert not findings and calls["innocent_tick"] > 30 and "no leak of the 4 bytes" in messages

findings, calls, messages = check("leaky", 123)
expect(findings, LEAKS)
assert calls["innocent_tick"] > 30 and calls["switch_tasks"] > 10, calls
# A handler is called by nothing, and nor is a task.
assert [frame["function"] for frame in findings[0]["chain"]] == ["leaky_tick"], findings[0]
assert f"in leaky_tick ({source}:{line_of(source, LEAKS[0])})\n" in messages, messages
assert sum(finding["chain"][-1]["function"] == "secret_task" for finding in findings) == 2

if arch.startswith("rv"):
    expect(check("deadline", 123)[0], ["device deadline"])
    (finding,), _, _ = check("return_address", 123)
    assert (finding["kind"], finding["instruction"]) == ("jump", "mret"), finding
    assert "cannot follow secrets once paging is on" in check("paging", 125)[2]
    assert not check("emulated", 0)[0]
