"""The examples of users' instructions, with xuser and as their twins."""

from pathlib import Path

from builds import BARE_E2, BARE_EM, BARE_I5, Build
from figures.results import Row
from measuring.instruction_examples import EXAMPLES, SHA256_BYTES, SOURCES
from measuring.section import by_build

# The extensions that a subject adds, by the end of its name.
SUFFIXES: dict[str, list[str]] = {"": ["xuser"], "_twins": []}


def measure(base: Build, folder: Path) -> Row:
    return {example.name + suffix: {"cycles": example.cycles(base, own, SOURCES, folder)}
            for example in EXAMPLES for suffix, own in SUFFIXES.items()}


SECTION = by_build(measure, [BARE_I5, BARE_E2, BARE_EM], sample=[BARE_I5],
                   method=lambda: {"sha256": {"input_bytes": SHA256_BYTES}})
