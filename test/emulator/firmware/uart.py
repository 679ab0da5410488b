# RUN: %python %s %S/Inputs/uart.c %t rv32ec
# RUN: %python %s %S/Inputs/uart.c %t em
"""The UART loses nothing, whatever the standard streams are, and a run can always be stopped."""

import fcntl
import os
import pty
import random
import re
import signal
import subprocess
import sys
import termios
import time
from pathlib import Path

from harness.machine import build_firmware, run_firmware, run_on_machine
from harness.tiers import tier

source, program, arch = sys.argv[1:]
DATA = random.Random(1).randbytes(tier(9000, 2_000_000))
PIPE = subprocess.PIPE
ENDED = r"xise-run: the program waits for the UART at 0x\w+ in \w+, and standard input has ended\n"
build_firmware(program, arch, "-O2", source)


def request(scene, length=0):
    return f"{scene}\n".encode() + length.to_bytes(4, "little")


def start(*options, **streams):
    return subprocess.Popen(run_on_machine(program, *options),
                            **{"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "bufsize": 0,
                               **streams})


def allow_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def from_file(content, *options, elf=program):
    """The result, and how much of the file was read."""
    Path(f"{program}.in").write_bytes(content)
    with open(f"{program}.in", "rb", buffering=0) as file:
        done = subprocess.run(run_on_machine(elf, *options), stdin=file, capture_output=True)
        return done, file.tell()


for scene in ("polled", "interrupted", "awake"):
    # A file gives the same counts on every run.
    first, second = (from_file(request(scene, len(DATA)) + DATA, "--stats")[0] for _ in range(2))
    assert (first.returncode, first.stdout) == (0, DATA), first.stderr
    assert first.stderr == second.stderr and b"cycles: " in first.stderr

    # In a dialogue each byte is sent only after the answer to the last, and then the input ends.
    with start() as process:
        process.stdin.write(request(scene, 100))
        for byte in DATA[:20]:
            process.stdin.write(bytes([byte]))
            assert process.stdout.read(1) == bytes([byte])
        process.stdin.close()
        messages = process.stderr.read().decode()
        assert process.wait() == 124 and re.fullmatch(ENDED, messages), messages

assert run_firmware(program, stdin=request("polled", len(DATA)) + DATA) == (0, DATA, "")

# A terminal's Ctrl-D is a byte like any other.
keyboard, terminal = pty.openpty()
with start(stdin=terminal) as process:
    os.write(keyboard, request("polled", 5) + b"a\n\4b\n")
    assert process.communicate() == (b"a\n\4b\n", b"") and process.returncode == 0

# In the foreground each key arrives at once and has no echo, until Ctrl-C restores the terminal.
modes = termios.tcgetattr(terminal)
keyboard, terminal = pty.openpty()
with start(stdin=terminal, stdout=terminal, start_new_session=True,
           preexec_fn=lambda: (fcntl.ioctl(0, termios.TIOCSCTTY), allow_ctrl_c())) as process:
    while termios.tcgetattr(terminal) == modes:
        assert process.poll() is None
        time.sleep(0.01)
    os.write(keyboard, request("polled", 9) + b"k")
    assert os.read(keyboard, 100) == b"k"
    os.write(keyboard, b"\3")
    assert process.wait() == -signal.SIGINT and termios.tcgetattr(terminal) == modes

with start(stdin=None, preexec_fn=lambda: os.close(0)) as process:
    assert re.fullmatch(ENDED, process.communicate()[1].decode()) and process.returncode == 124

# A program that takes no byte leaves the input to the next one.
done, position = from_file(b"text", elf=build_firmware(f"{program}.deaf", arch, "-DDEAF", source))
assert (done.returncode, position) == (0, 0), (done, position)

with start() as process:
    process.stdin.write(request("chatter"))
    assert process.stdout.read(1) == b"y"
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)

with open("/dev/full", "wb") as full, start(stdout=full) as process:
    messages = process.communicate(request("chatter"))[1].decode()
    assert process.returncode == 125 and "No space left on device" in messages, messages

# These loop, sleep between ticks, poll, sleep until there is input, and fill a pipe.
for text, number in ((request("spin"), signal.SIGINT), (request("doze"), signal.SIGTERM),
                     (request("polled", 2) + b"!", signal.SIGTERM),
                     (request("interrupted", 2) + b"!", signal.SIGINT),
                     (request("chatter"), signal.SIGTERM)):
    with start("--profile", start_new_session=True, preexec_fn=allow_ctrl_c) as process:
        process.stdin.write(text)
        assert process.stdout.read(1)
        (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
        messages = process.stderr.read().decode()
        found = re.match(r"xise-run: interrupted after (\d+) cycles, at 0x8\w+ in \w+\n", messages)
        assert process.wait() == -number and found, (text, messages)
        assert re.search(rf"(?m)^ *{found[1]} .*\(total\)$", messages), messages

with start("--timeout", "0.3") as process:
    messages = process.stderr.read().decode()
    assert process.wait() == 124 and messages.startswith("xise-run: timed out after 0.3"), messages
