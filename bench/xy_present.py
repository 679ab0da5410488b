"""PRESENT-128 with the halves of its round keys in two arrays, for XY memory."""

from pathlib import Path

from common import Failure
from timing import time_functions

PROGRAM = "present128"
FUNCTIONS = ["present_schedule", "present_encrypt", "present_decrypt"]

# The key, the plaintext and the ciphertext of docs/isa.md.
CHECKS = [(0x00112233445566778899AABBCCDDEEFF, 0x0123456789ABCDEF, 0x88728500054418DE),
          (0, 0, 0x96DB702A2E6900AF)]


def cycles(program: Path) -> list[int]:
    """Those of each function."""
    timings = []
    for key, plaintext, ciphertext in CHECKS:
        block = plaintext.to_bytes(8, "little")
        timing = time_functions(program, FUNCTIONS, key.to_bytes(16, "little") + block)
        if timing.result != ciphertext.to_bytes(8, "little") + block:
            raise Failure(f"{program.name} does not give PRESENT's check values")
        timings.append(timing.cycles)
    if timings[0] != timings[1]:
        raise Failure(f"the time of {program.name} depends on its input: {timings}")
    return timings[0]
