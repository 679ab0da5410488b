# RUN: rm -rf %t && mkdir %t && cd %t
# RUN: %rv32i %bare %S/Inputs/endless.s -Wl,-e,spin -o spin
# RUN: %rv32i %bare %S/Inputs/endless.s -Wl,-e,wait_for_input -o wait_for_input
# RUN: %rv32i %bare %S/Inputs/endless.s -Wl,-e,deaf -o deaf
# RUN: %rv32i %bare %S/Inputs/exit.s -o exit
# RUN: %rv32i %bare %S/faults.s -Wl,-e,null_load -o fault
# RUN: %python %s
"""--timeout ends any program, and no ending leaves a process or a file behind."""

import os
import re
import resource
import select
import signal
import subprocess
from collections.abc import Callable

# Only a failing test waits this long.
PATIENCE = 60


def run_endless(arguments: list[str], disturb: Callable[[int, int], None]) -> tuple[int, str]:
    """Calls `disturb` with xise-run's and QEMU's numbers. Returns the status and the messages."""
    with subprocess.Popen(["xise-run", *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE, preexec_fn=inherit_odd_signals) as process:
        assert process.stdout and process.stderr
        qemu = int.from_bytes(process.stdout.read(4), "little")
        handle = os.pidfd_open(qemu)
        disturb(process.pid, qemu)
        if not select.select([handle], [], [], PATIENCE)[0]:
            signal.pidfd_send_signal(handle, signal.SIGKILL)
            raise AssertionError(f"QEMU is still running after {arguments}")
        return process.wait(), process.stderr.read().decode()


def inherit_odd_signals() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)


def times_out(arguments: list[str], pattern: str) -> None:
    status, messages = run_endless(["--timeout", "1.5", *arguments], lambda _, __: None)
    assert status == 124 and re.fullmatch(pattern, messages, re.DOTALL), (status, messages)


TIMED_OUT = r"xise-run: timed out after 1\.5 s"
times_out(["--stats", "spin"],
          TIMED_OUT + r" and (\d+) cycles, at 0x\w+ in spin\ncore: .*\ncycles: \1\n.*")
times_out(["wait_for_input"], TIMED_OUT + r" and \d+ cycles, at 0x\w+ in wait_for_input\n")
times_out(["deaf"], TIMED_OUT + r"\n")
assert subprocess.run(["xise-run", "--timeout", "1e9", "exit"]).returncode == 7

for number, message in ((signal.SIGKILL, ""), (signal.SIGINT, "xise-run: interrupted\n")):
    assert run_endless(["deaf"], lambda ours, _: os.kill(ours, number)) == (-number, message)
assert run_endless(["spin"], lambda _, qemu: os.kill(qemu, signal.SIGKILL)) == (
    137, "xise-run: the emulator was killed by signal 9 (Killed)\n")

# No core file, even where they are allowed.
hard_limit = resource.getrlimit(resource.RLIMIT_CORE)[1]
resource.setrlimit(resource.RLIMIT_CORE, (hard_limit, hard_limit))
before = sorted(os.listdir())
assert subprocess.run(["xise-run", "fault"], env={**os.environ, "TMPDIR": "."}).returncode == 139
assert sorted(os.listdir()) == before
