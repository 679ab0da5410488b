"""Measures the bytes of code and constants, by a linker's map or by symbols."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from builds import Build
from common import Failure, run

# The sections that take room in ROM.
STORED = r"\.(?:text|s?rodata|s?data|[xy]_ccm(?:\.auto)?\.(?:ro)?data)"


def stored_bytes(link_map: str, owners: str) -> int:
    """The code and constants that come from the files whose paths match `owners`."""
    # lld lists the constants that it has merged as its own.
    sizes = re.findall(rf"(?m)^ *\w+ +\w+ +(\w+) +\d+ +(?:{owners}|<internal>):\({STORED}",
                       link_map)
    return sum(int(size, 16) for size in sizes)


def linked_size(build: Build, inputs: Sequence[str | Path], owners: str,
                functions: Sequence[str]) -> int:
    """The bytes that `owners` give to an image of only these functions and what they need."""
    with tempfile.TemporaryDirectory() as folder:
        link_map = Path(folder, "map")
        run(*build.compiler, "-nostartfiles",
            f"-Wl,--gc-sections,-Map={link_map},-e,{functions[0]}",
            *(f"-Wl,-u,{name}" for name in (*functions, "xise_xy_init")), *inputs,
            "-o", Path(folder, "image"))
        size = stored_bytes(link_map.read_text(), owners)
    if size == 0:
        raise Failure(f"the linker's map for {build} shows nothing of {functions[0]}")
    return size


def functions_size(program: Path, *functions: str) -> int:
    symbols = run("xise-llvm-objdump", "-t", program)
    sizes = {name: int(size, 16) for size, name in re.findall(r"(?m)\t(\w+) +(\w+)$", symbols)}
    return sum(sizes[name] for name in functions)
