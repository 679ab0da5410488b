# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Where xise-run's own text goes."""

import os

from .errors import RunError
from .options import Options

STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR = 0, 1, 2


def write_all(descriptor: int, text: str) -> None:
    with open(descriptor, "wb", closefd=False) as file:
        file.write(text.encode(errors="surrogateescape"))


def say(text: str) -> None:
    """Writes to standard error. If that is closed or full, the exit status still tells."""
    try:
        write_all(STANDARD_ERROR, text + "\n")
    except OSError:
        pass


def is_same_file(first: str, second: str) -> bool:
    if os.path.exists(first) and os.path.exists(second):
        return os.path.samefile(first, second) and os.path.isfile(first)
    return os.path.realpath(first) == os.path.realpath(second)


def is_program(path: str) -> bool:
    if not os.path.isfile(path):
        return False
    try:
        with open(path, "rb") as file:
            return file.read(4) == b"\x7fELF"
    except OSError:
        return False


def check_outputs(options: Options) -> None:
    """Refuses an output that would overwrite the model, another output or an ELF file.

    The last happens when FILE is forgotten, as in `--json app.elf`.
    """
    taken = {"--model": options.model} if options.model else {}
    for option, path in (("--callgrind", options.callgrind), ("--flame-graph", options.flame_graph),
                         ("--json", options.json), ("--trace-file", options.trace_file)):
        if path is None or path == "-":
            continue
        if is_program(path):
            raise RunError(f"{option} would overwrite the ELF file {path}")
        for other, other_path in taken.items():
            if is_same_file(path, other_path):
                raise RunError(f"{option} and {other} name the same file, {path}")
        taken[option] = path


def stream_of(path: str | None) -> int | None:
    """The standard stream that a path such as /dev/stdout leads to."""
    if path is None or path == "-":
        return STANDARD_OUTPUT if path else STANDARD_ERROR
    for stream in (STANDARD_OUTPUT, STANDARD_ERROR):
        try:
            if os.path.samestat(os.stat(path), os.fstat(stream)):
                return stream
        except OSError:
            pass
    return None


class Output:
    """An output file. It is opened before the run, but truncated only when it is written."""

    def __init__(self, path: str | None) -> None:
        self.name = {None: "standard error", "-": "standard output"}.get(path, path)
        stream = stream_of(path)
        self._is_stream = stream is not None
        self._made = path if path and stream is None and not os.path.lexists(path) else None
        try:
            self.descriptor = stream or os.open(path or "", os.O_WRONLY | os.O_CREAT, 0o666)
        except OSError as error:
            raise self.error(error.errno) from error

    def remove_if_unused(self) -> None:
        """Removes the file if this run created it and wrote nothing."""
        try:
            if self._made and not os.fstat(self.descriptor).st_size:
                os.unlink(self._made)
        except OSError:
            pass

    def error(self, number: int | None) -> RunError:
        return RunError(f"cannot write {self.name}: {os.strerror(number or 0)}")

    def write(self, text: str) -> None:
        try:
            if not self._is_stream and os.path.isfile(self.descriptor):
                os.ftruncate(self.descriptor, 0)
            write_all(self.descriptor, text)
        except BrokenPipeError:
            pass
        except OSError as error:
            raise self.error(error.errno) from error


def write_each(texts: list[tuple[Output, str]]) -> None:
    """Writes all outputs, even if some fail, and then reports the failures together."""
    errors = []
    for output, text in texts:
        try:
            output.write(text)
        except RunError as error:
            errors.append(str(error))
    if errors:
        raise RunError("; ".join(errors))
