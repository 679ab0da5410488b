# RUN: %python %s %t
"""Programs that use files print the same, and leave the same files, as with the host's glibc."""

import difflib
import sys
from pathlib import Path

from harness.c_libraries import TARGETS, build_for, empty_folder, run_in
from harness.tiers import tier

INPUTS = Path(__file__).resolve().parent / "Inputs"
work = Path(sys.argv[1])


def outcome(target, source, arguments):
    command = build_for(target, work, INPUTS / source)
    folder = empty_folder(work / "folder")
    (folder / "loop").symlink_to("loop")
    lines = run_in(folder, *command, *arguments, stdin=b"piped\nand no newline")
    return lines, {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


for source, *arguments in ["files.c"], ["random-streams.c", "1", tier("8", "300")]:
    expected_lines, expected_files = outcome("host", source, arguments)
    assert len(expected_lines) > 200 and len(expected_files) > 10
    for target in TARGETS:
        lines, files = outcome(target, source, arguments)
        assert lines == expected_lines, "\n".join(
            [*difflib.unified_diff(expected_lines, lines, "glibc", target, lineterm="")][:60])
        wrong = [name for name in files | expected_files
                 if files.get(name) != expected_files.get(name)]
        assert not wrong, (target, source, wrong)
