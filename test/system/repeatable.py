# RUN: %python %s %t
"""The counts of a program with files depend on nothing but their content."""

import os
import sys
from pathlib import Path

from harness.c_libraries import build_for, empty_folder, run_in

SIZE = 20000
work = Path(sys.argv[1])
plain, sparse = empty_folder(work / "plain"), empty_folder(work / "sparse")
(plain / "data").write_bytes(bytes(SIZE))
(sparse / "data").touch()
os.truncate(sparse / "data", SIZE)
os.link(sparse / "data", sparse / "link")

for target in "rv32ec", "rv64imac", "em":
    emulator, program = build_for(target, work, Path(__file__).parent / "Inputs/many-files.c")
    command = [emulator, "--stats", program, "data"]
    counts = run_in(plain, *command)
    assert counts[1] == f"ftell(to) = {SIZE}" and any("cycles: " in line for line in counts), counts
    assert run_in(sparse, *command) == counts, target

    # The emulator still reports when the program has used up the descriptors.
    lines = run_in(plain, "prlimit", "--nofile=300", *command, stdin=b"y")
    assert lines[2] == "EMFILE" and any("cycles: " in line for line in lines), lines

    # No file takes the place of a standard stream that is closed.
    assert run_in(plain, "sh", "-c", '"$@" <&-', "sh", emulator, program, "data") == counts[:2]
