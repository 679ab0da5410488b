# REQUIRES: quick-build
# RUN: %python %s %build %t
"""Our files in LLVM and Clang pass clang-tidy, with the flags that the quick build gives them.

LLVM's headers take most of the time, so neighbouring files are checked as one unit. The analyser
takes other paths there, so the verdict on a file that it names is that of a check alone. A pass is
remembered until anything that went into it changes.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.toolchain import ROOT, run

FILES_A_UNIT = 12
OUR_HEADER = re.compile(r"(Xise|Wide|User/|XUser)[^/]*\.h:\d+:\d+: error")

build, passes = map(Path, sys.argv[1:])
tree, source, settings = ROOT / "llvm-patches/tree", build / "src/llvm", ROOT / ".clang-tidy"
ours = {source / path.relative_to(tree) for path in tree.rglob("*")}
version = run("clang-tidy-19", "--version")


def files_of(compiled):
    """The build has units of its own."""
    if compiled.parent != build / "llvm-units":
        return [compiled]
    return [Path(os.path.normpath(compiled.parent / name))
            for name in re.findall(r'#include "(.*)"', compiled.read_text())]


def units():
    """Lists of a source file and its object, each with the flags that they share."""
    groups = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        for file in ours.intersection(files_of(Path(entry["file"]))):
            _, *flags, o, output, c, compiled = shlex.split(entry["command"])
            assert (o, c, compiled) == ("-o", "-c", entry["file"]), entry
            library = file.relative_to(source).parts[:3]
            if library[0] == "lld":
                library = library[:1]
            groups[library, tuple(flags)].append((file, output))
    assert ({file for files in groups.values() for file, _ in files}
            == {path for path in ours if path.suffix == ".cpp"})
    for (_, flags), files in groups.items():
        count = -(-len(files) // FILES_A_UNIT)
        for first in range(count):
            yield sorted(files)[first::count], flags


def digest_of(files, flags):
    digest = hashlib.sha256(repr((version, flags)).encode() + settings.read_bytes())
    objects = sorted({output for _, output in files})
    listing = run("ninja", "-C", build, "-t", "deps", *objects)
    read = {Path(os.path.normpath(build / name)) for name in re.findall(r"(?m)^ +(.*)", listing)}
    # The objects stand for the headers that are not ours.
    for path in (*(build / name for name in objects), *(file for file, _ in files),
                 *sorted(read & ours)):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def findings(file, flags, *options):
    done = subprocess.run(["clang-tidy-19", "--quiet", f"--config-file={settings}", *options, file,
                           "--", *flags], cwd=build, capture_output=True, text=True)
    return done.stdout + done.stderr if done.returncode else ""


def findings_together(files, flags, name):
    # Only under such a name does the analyser look into the files that are included.
    unit = passes / f"UnifiedSource-{name}.cpp"
    unit.write_text("".join(f'#include "{file}"\n#undef DEBUG_TYPE\n' for file, _ in files))
    # The order of includes is left to clang-format.
    return findings(unit, flags, r"--header-filter=(Xise|Wide|User/|XUser)[^/]*\.h$|\.cpp$",
                    "--checks=-bugprone-suspicious-include,-llvm-include-order")


def suspects(files, found):
    """Those that the findings name. Two files that define one name leave the rest unchecked."""
    named = [file for file, _ in files if f"{file}:" in found]
    if named and "clang-diagnostic-error" not in found and not OUR_HEADER.search(found):
        return named
    return [file for file, _ in files]


def lint(files, flags):
    mark = passes / digest_of(files, flags)
    if not mark.exists():
        if found := findings_together(files, flags, mark.name):
            print(f"Checking files alone, after:\n{found}")
            if found := "".join(findings(file, flags) for file in suspects(files, found)):
                return found
        mark.touch()
    return ""


passes.mkdir(exist_ok=True)
with ThreadPoolExecutor(os.cpu_count()) as pool:
    failures = "".join(pool.map(lambda unit: lint(*unit), units()))
assert not failures, failures
