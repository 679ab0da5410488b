"""Keeps what tests compile until anything that went into it changes. No result of a run is kept.

ccache would not do, as it keeps nothing that is linked.
"""

import fcntl
import functools
import hashlib
import json
import os
import re
import shutil
import subprocess
from pathlib import Path


def digest(*parts):
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def stamp(path):
    status = os.stat(path)
    return status.st_mtime_ns, status.st_size


@functools.cache
def program(name):
    return Path(shutil.which(name) or name).resolve()


@functools.cache
def folder():
    """That of this xise-clang. Those of earlier ones are deleted."""
    clang = program("xise-clang")
    ours = clang.parents[1] / "test/compiled" / digest(stamp(clang))
    ours.mkdir(parents=True, exist_ok=True)
    for other in set(ours.parent.iterdir()) - {ours}:
        shutil.rmtree(other, ignore_errors=True)
    return ours


@functools.cache
def libraries():
    """Stands for all that the driver adds to a link."""
    prefix = program("xise-clang").parents[1]
    files = [os.path.join(place, name) for place, _, names in os.walk(prefix / "lib/xise")
             for name in names if not name.endswith(".h")]
    return digest([(file, stamp(file)) for file in sorted(files)],
                  stamp(prefix / "libexec/xise/ld.lld"))


def content(path):
    try:
        with open(path, "rb") as file:
            return hashlib.sha1(file.read()).hexdigest()
    except OSError:
        return None


def files_named(arguments):
    """Also those in options, such as -Tboard.ld."""
    return [word.removeprefix("-T") for argument in arguments for word in argument.split(",")
            if word.startswith("-T") or not word.startswith("-")]


def compiled(*command):
    """The path of a compiler's output, to read only. The command must write no other file."""
    compiler, *arguments = map(str, command)
    links = "-c" not in arguments
    name = digest(compiler, arguments, [*map(content, files_named(arguments))])
    output = folder() / (name if links else f"{name}.o")
    tools = digest(stamp(program(compiler)), links and libraries())
    with open(f"{output}.inputs", "a+") as record:
        fcntl.flock(record, fcntl.LOCK_EX)
        record.seek(0)
        made_by, headers = json.loads(record.read() or "[null, {}]")
        if made_by != tools or any(content(path) != then for path, then in headers.items()):
            record.truncate(0)
            # -H lists each header after some dots.
            done = subprocess.run([compiler, *arguments, "-H", "-o", output], text=True,
                                  stdin=subprocess.DEVNULL, capture_output=True)
            listed = re.compile(r"(?m)^\.+ (.*)\n")
            assert done.returncode == 0, (f"{compiler} {' '.join(arguments)} ended with "
                                          f"{done.returncode}:\n{listed.sub('', done.stderr)}")
            json.dump([tools, {path: content(path) for path in listed.findall(done.stderr)}],
                      record)
    return output


def compile_to(output, *command):
    """The same, as a copy. An earlier program of that name may still be running."""
    made = compiled(*command)
    Path(output).unlink(missing_ok=True)
    shutil.copy(made, output)
