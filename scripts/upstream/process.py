"""Runs other programs, and reports their failure as one readable error."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path


class SetupError(Exception):
    """A failure whose message tells the user the cause."""


def progress(message: str) -> None:
    print(f"-- {message}", flush=True)


def run(
    command: Sequence[str | Path],
    failure: str,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    stdin: str = "",
) -> str:
    """Returns the command's output, or raises `failure` with what the command said."""
    try:
        result = subprocess.run(
            command, cwd=cwd, env=os.environ if env is None else env,
            input=stdin.encode(errors="surrogateescape"), capture_output=True,
        )
    except FileNotFoundError:
        raise SetupError(f"{failure}: {command[0]} is not installed") from None
    if result.returncode != 0:
        raise SetupError(f"{failure}:\n{result.stderr.decode(errors='replace').rstrip()}")
    return result.stdout.decode(errors="surrogateescape")
