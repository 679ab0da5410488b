# RUN: %python %s %t
"""A size or a position that off_t cannot hold is an error, and no byte is lost."""

import os
import sys
from pathlib import Path

from harness.c_libraries import build_for, empty_folder, run_in

LAST = 2**31 - 1
TOO_LARGE = "-1, EOVERFLOW"
NARROW = [TOO_LARGE, "1, EOVERFLOW", LAST - 2, TOO_LARGE, TOO_LARGE, LAST - 2, 0, ord("a"), LAST, 1,
          TOO_LARGE, 0, sum(b"abc"), TOO_LARGE, 0, -1, 5, TOO_LARGE]
work = Path(sys.argv[1])


def results(target):
    command = build_for(target, work, Path(__file__).parent / "Inputs/large-files.c")
    folder = empty_folder(work / "folder")
    # They are sparse, and take no room.
    for name, size in ("largest", LAST), ("huge", 2**32 + 5):
        (folder / name).touch()
        os.truncate(folder / name, size)
    lines = run_in(folder, *command)
    with open(folder / "largest", "rb") as file:
        file.seek(LAST - 1)
        assert file.read() == b"abc", target
    empty_folder(folder)
    return [line.split(" = ")[1] for line in lines]


assert results("rv64imac") == results("host")
for target in "rv32ec", "em":
    found = results(target)
    assert found == [*map(str, NARROW)], (target, found)
