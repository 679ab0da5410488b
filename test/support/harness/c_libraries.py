"""Builds one program with each C library, and runs it in a folder of its own."""

import shutil
import subprocess
from pathlib import Path

from harness.arc import build_with_gcc
from harness.toolchain import build, build_for_host, core

TARGETS = ("rv32ec", "rv32imc", "rv64imac", "em", "arc-gcc")


def build_for(target, work, source, *flags):
    """Returns the command that runs it. The target `host` has glibc."""
    work.mkdir(parents=True, exist_ok=True)
    output = (work / f"{Path(source).stem}-{target}").resolve()
    arguments = ["-O1", "-std=gnu11", *flags, source]
    if target == "host":
        return build_for_host(output, *arguments)
    if target == "arc-gcc":
        return build_with_gcc(output, *arguments)
    return build(output, *core(target), *arguments)


def empty_folder(path):
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir(parents=True)
    return path


def run_in(folder, *command, stdin=b""):
    """The lines of its output, and then those of its standard error."""
    result = subprocess.run(command, cwd=folder, input=stdin, capture_output=True)
    assert result.returncode == 0, (command, result)
    return (result.stdout + result.stderr).decode().split("\n")[:-1]
