"""One program under one compiler, and its verdict."""

import re
import signal
import subprocess
from typing import NamedTuple

PASSED, SKIPPED, NOT_COMPILED, WRONG = "passed", "skipped", "did not compile", "wrong output"
# The file in which a generator leaves a program's output, where no compiler is the reference.
EXPECTED = "expected"


class Verdict(NamedTuple):
    # One of the four above, or the status with which the emulator ended.
    outcome: str
    detail: str = ""


def call(command, folder, **options):
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace",
                          stdin=subprocess.DEVNULL, **options)


def host_output(reference, files, folder, seconds=None):
    """None if the program computes for longer than that."""
    built = call([*reference, *files, "-o", "host"], folder)
    assert built.returncode == 0, built.stderr[-2000:]
    # The kernel keeps this limit, so it still holds after the campaign is killed.
    ran = call([*["prlimit", f"--cpu={seconds}"] * bool(seconds), "./host"], folder)
    if seconds and ran.returncode == -signal.SIGKILL:
        return None
    assert ran.returncode == 0 and ran.stdout, ran.stderr[-2000:]
    return ran.stdout


def cause_of(messages):
    """The line that names a compiler's failure, without what changes as the program shrinks."""
    found = re.search(r"(?m)(Assertion|UNREACHABLE|Bad machine code|[Ee]rror:).*", messages)
    return re.sub(r"/tmp/\S+|\d+", "_", found[0])[:120] if found else messages[-200:]


def judge(compiler, files, folder, expected, seconds=None, run_flags=()):
    """`expected` is a function that gives the right output."""
    built = call([*compiler, "-w", *files, "-o", "target.elf"], folder)
    if built.returncode:
        return Verdict(NOT_COMPILED, cause_of(built.stderr))
    wanted = expected()
    if wanted is None:
        return Verdict(SKIPPED)
    ran = call(["xise-run", *run_flags, *[f"--timeout={seconds}"] * bool(seconds), "target.elf"],
               folder)
    if ran.returncode:
        return Verdict(f"ended with status {ran.returncode}", ran.stderr[:500])
    if ran.stdout != wanted:
        lines = zip([*ran.stdout.splitlines(), "the end"], [*wanted.splitlines(), "the end"])
        found, due = next((pair for pair in lines if pair[0] != pair[1]), (ran.stdout, wanted))
        return Verdict(WRONG, f"{found[:80]}, in place of {due[:80]}")
    return Verdict(PASSED)
