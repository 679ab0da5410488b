"""A failure's folder, and its reduction by C-Vise.

Run as a program in a copy of the sources, this ends with 0 if they still fail in the same way.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from .case import EXPECTED, NOT_COMPILED, SKIPPED, host_output, judge

# A smaller program counts only if its output is still defined. Csmith misaligns on purpose.
STRICT = ["-fsanitize=address,undefined", "-fno-sanitize=alignment", "-fno-sanitize-recover=all",
          *(f"-Werror={warning}" for warning in
            ("uninitialized", "return-type", "implicit", "int-conversion"))]
HOST_SECONDS, TARGET_SECONDS = 5, 60


def keep(folder, work, files, reference, compiler, verdict, run_flags=()):
    for name in ("original", "reduced"):
        (folder / name).mkdir(parents=True, exist_ok=True)
        for file in files:
            shutil.copy(work / file, folder / name)
    if reference:
        right = f"{shlex.join([*reference, '-w', *files])} -o host && ./host"
    else:
        shutil.copy(work / EXPECTED, folder)
        right = f"cat ../{EXPECTED}"
    run = shlex.join(["xise-run", *run_flags, "target.elf"])
    (folder / "README").write_text(f"""\
{verdict.outcome}: {verdict.detail}

In original/ or reduced/, these two should print the same:

{right}
{shlex.join([*compiler, "-w", *files])} -o target.elf && {run}
""")
    (folder / "case.json").write_text(json.dumps([files, reference, compiler, verdict]))


def still_fails(folder, sources):
    files, reference, compiler, (outcome, detail) = json.loads((folder / "case.json").read_text())

    def defined_output():
        try:
            outputs = {host_output([*reference, *STRICT, level], files, sources, HOST_SECONDS)
                       for level in ("-O0", "-O1")}
        except AssertionError:
            return None
        return outputs.pop() if len(outputs) == 1 else None

    found = judge(compiler, files, sources, (lambda: None) if outcome == NOT_COMPILED
                  else defined_output, TARGET_SECONDS)
    return (found.outcome == outcome != SKIPPED
            and (outcome != NOT_COMPILED or found.detail == detail))


def reduce(folder, jobs, *options):
    """Shrinks reduced/ in place, so an interrupted run loses nothing. Returns how it went."""
    note, test = folder / "reduction", folder / "still-fails"
    files, reference, _, (outcome, _) = json.loads((folder / "case.json").read_text())
    if not reference and outcome != NOT_COMPILED:
        return "not reduced: only the generator knows what a program must do"
    if not note.exists():
        test.write_text(f"#!/bin/sh\nexec {shlex.quote(sys.executable)} -m {__name__} "
                        f"{shlex.quote(str(folder))}\n")
        test.chmod(0o755)
        with open(folder / "cvise.log", "a") as log:
            status = subprocess.call(["cvise", "--tidy", f"--n={jobs}", *options, test, *files],
                                     cwd=folder / "reduced", stdin=subprocess.DEVNULL, stdout=log,
                                     stderr=log)
        before, after = (sum(os.path.getsize(folder / name / file) for file in files)
                         for name in ("original", "reduced"))
        if status or after >= before:
            return "not reduced: see cvise.log"
        note.write_text(f"reduced from {before} bytes to {after}")
    return note.read_text()


if __name__ == "__main__":
    sys.exit(not still_fails(Path(sys.argv[1]), Path.cwd()))
