"""usage: tidy.py PASSES [OPTION...] FILE... -- FLAG...

Runs clang-tidy. A file's pass is remembered in the folder PASSES, until the file, the command, the
settings or any of our headers changes.
"""

import hashlib
import subprocess
import sys
from pathlib import Path

from harness.toolchain import ROOT, run

FOLDERS = ("bench", "examples", "intrinsics", "psa", "runtime", "selftest", "system", "test")

passes, end = Path(sys.argv[1]), sys.argv.index("--")
options = [word for word in sys.argv[2:end] if word.startswith("-")]
files = [Path(word) for word in sys.argv[2:end] if word not in options]
flags = sys.argv[end:]
assert files

shared = hashlib.sha256(repr((run("clang-tidy-19", "--version"), options, flags)).encode())
for path in [ROOT / ".clang-tidy", *sorted(path for folder in FOLDERS
                                           for pattern in ("*.h", ".clang-tidy")
                                           for path in (ROOT / folder).rglob(pattern))]:
    shared.update(repr((path, path.read_bytes())).encode())


def mark_of(file):
    digest = shared.copy()
    digest.update(repr((file, file.read_bytes())).encode())
    return passes / digest.hexdigest()


if due := {file: mark for file in files if not (mark := mark_of(file)).exists()}:
    if subprocess.call(["clang-tidy-19", *options, *due, *flags]):
        sys.exit(1)
    passes.mkdir(exist_ok=True)
    for mark in due.values():
        mark.touch()
