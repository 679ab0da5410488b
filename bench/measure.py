"""Links a library with bench/library/harness.c, and measures its operations."""

import json
import re
import struct
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from common import BENCH, Failure, output_of, run, tuned_flags
from operations import LONG_MESSAGE, OPERATIONS

HARNESS = BENCH / "library/harness.c"
# Its structures `in` and `out`.
REQUEST = struct.Struct("<II64s64s72s")
REPLY = struct.Struct("<96siI")

# The sections that take room in ROM.
STORED = r"\.(?:text|s?rodata|s?data|[xy]_ccm(?:\.auto)?\.(?:ro)?data)"


class Core(NamedTuple):
    """RISC-V's -march or ARC's -mcpu, and the cycle model."""
    arch: str
    model: str

    @property
    def compiler(self) -> list[str]:
        return ["xise-clang", *tuned_flags(self.arch, self.model)]


# With no multiplier, a verification takes seconds to profile, so it gets only the first input.
BARE_E2 = Core("rv32ec", "e2")
BARE_I5 = Core("rv32imc", "i5")
BARE_EM = Core("em", "em")


class Figures(NamedTuple):
    """The cycles of one call, and the bytes of code and constants, of stack and of heap."""
    cycles: int
    size: int
    stack: int
    heap: int

    @property
    def cycles_a_byte(self) -> float:
        """For a hash."""
        return self.cycles / LONG_MESSAGE


def stored_bytes(link_map: str, owners: str) -> int:
    """The code and constants that come from the files whose paths match `owners`."""
    # lld lists the constants that it has merged as its own.
    from_lld = re.findall(rf"(?m)^ *\w+ +\w+ +(\w+) +\d+ +(?:{owners}|<internal>):\({STORED}",
                          link_map)
    # GNU ld lists the discarded sections first.
    from_gnu = re.findall(rf"(?m)^ {STORED}\S*\s+\w+ +(\w+) (?:{owners})$",
                          link_map.partition("Linker script and memory map")[2])
    return sum(int(size, 16) for size in from_lld + from_gnu)


def linked_size(core: Core, inputs: Sequence[str | Path], owners: str,
                functions: Sequence[str]) -> int:
    """The bytes that `owners` give to an image of only these functions and what they need."""
    with tempfile.TemporaryDirectory() as folder:
        link_map = Path(folder, "map")
        run(*core.compiler, "-nostartfiles", f"-Wl,--gc-sections,-Map={link_map},-e,{functions[0]}",
            *(f"-Wl,-u,{name}" for name in (*functions, "xise_xy_init")), *inputs,
            "-o", Path(folder, "image"))
        size = stored_bytes(link_map.read_text(), owners)
    if size == 0:
        raise Failure(f"the linker's map for {core.arch} shows nothing of {functions[0]}")
    return size


def measure(core: Core, inputs: Sequence[str | Path], owners: str, operations: Sequence[str],
            subject: str) -> dict[str, Figures]:
    """Runs the operations in one program, with the linker's `inputs`. A wrong result fails."""
    cases = {name: OPERATIONS[name].cases[:1 if core == BARE_E2 else None] for name in operations}
    calls = [(index, case) for index, name in enumerate(operations) for case in cases[name]]
    requests = b"".join(
        REQUEST.pack(index, len(case.message), case.secret_key, case.signature, case.public_key)
        + case.message for index, case in calls)
    with tempfile.TemporaryDirectory() as folder:
        program, profile = Path(folder, "bench.elf"), Path(folder, "profile.json")
        run(*core.compiler, "-O2", "-Wl,--gc-sections", HARNESS, *inputs, "-o", program,
            "-DOPERATIONS=" + ",".join(f"run_{name}" for name in operations))
        replies = output_of("xise-run", "--core", core.model, "--timeout", "600",
                            "--json", profile, program, stdin=requests)
        functions = {entry["name"]: entry for entry in json.loads(profile.read_text())["functions"]}

    heap = {}
    for (index, case), reply in zip(calls, REPLY.iter_unpack(replies), strict=True):
        result, status, heap[operations[index]] = reply
        if status != 0 or not result.startswith(case.result):
            raise Failure(f"{OPERATIONS[operations[index]].title} from {subject} on {core.arch} "
                          "does not give OpenSSL's result")

    def cycles_within(caller: str, callee: str) -> int:
        return sum(entry["inclusive"] for entry in functions[caller]["callees"]
                   if entry["name"] == callee)

    def figures(name: str) -> Figures:
        function = f"xise_{name}"
        cycles = cycles_within(f"run_{name}", function)
        if cycles == 0:
            raise Failure(f"the profile of {subject} on {core.arch} has no call of {function}")
        cycles -= cycles_within(function, "untimed_setup")
        return Figures(round(cycles / len(cases[name])),
                       linked_size(core, inputs, owners, [function]),
                       functions[function]["stack"], heap[name])

    return {name: figures(name) for name in operations}
