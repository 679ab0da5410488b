"""Links libxise or a rival with programs/library/harness.c, and measures its operations."""

import struct
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from builds import BARE_E2, Build
from common import PROGRAMS, Failure, run
from measuring.operations import CASES
from measuring.profile import profile
from measuring.sizes import linked_size

HARNESS = PROGRAMS / "library/harness.c"
# Its structures `in` and `out`.
REQUEST = struct.Struct("<II64s64s72s")
REPLY = struct.Struct("<96siI")


class Cost(NamedTuple):
    """That of one call. The fields are quantities of results.json."""
    cycles: int
    code_bytes: int
    stack_bytes: int
    heap_bytes: int


def measure(build: Build, inputs: Sequence[str | Path], owners: str, operations: Sequence[str],
            subject: str) -> dict[str, Cost]:
    """Runs the operations in one program, with the linker's `inputs`. A wrong result fails.

    The size counts the files whose paths match `owners`. `subject` names the library in errors.
    """
    # With no multiplier, a verification takes seconds to profile, so it gets only the first input.
    cases = {name: CASES[name][:1 if build == BARE_E2 else None] for name in operations}
    calls = [(index, case) for index, name in enumerate(operations) for case in cases[name]]
    requests = b"".join(
        REQUEST.pack(index, len(case.message), case.secret_key, case.signature, case.public_key)
        + case.message for index, case in calls)
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "bench.elf")
        run(*build.compiler, "-O2", "-Wl,--gc-sections", HARNESS, *inputs, "-o", program,
            "-DOPERATIONS=" + ",".join(f"run_{name}" for name in operations))
        done = profile(build, program, stdin=requests)

    heap = {}
    for (index, case), reply in zip(calls, REPLY.iter_unpack(done.output), strict=True):
        result, status, heap[operations[index]] = reply
        if status != 0 or not result.startswith(case.result):
            raise Failure(f"{operations[index]} from {subject} on {build.arch} "
                          "does not give OpenSSL's result")

    def cost(name: str) -> Cost:
        function = f"xise_{name}"
        cycles = done.cycles_within(f"run_{name}", function)
        if cycles == 0:
            raise Failure(f"the profile of {subject} on {build.arch} has no call of {function}")
        return Cost(round(cycles / len(cases[name])),
                    linked_size(build, inputs, owners, [function]), done.stack([function]),
                    heap[name])

    return {name: cost(name) for name in operations}
