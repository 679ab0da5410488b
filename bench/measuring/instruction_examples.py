"""Builds and runs the programs of examples/instructions, and checks their results."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from builds import Build
from common import ROOT, Failure, run

SOURCES = ROOT / "examples/instructions"
SHA256_BYTES = 4096


class Example(NamedTuple):
    name: str
    # The file with its definitions.
    header: str
    result: str
    extensions: tuple[str, ...] = ()
    # Whether its source names no instruction, so that the header comes by -include.
    is_plain: bool = False

    def cycles(self, base: Build, extensions: list[str], sources: Path, folder: Path) -> int:
        """What the program counts, on that core with its own extensions and these."""
        joint = "+" if base.model == "em" else "_"
        build = Build(joint.join([base.arch, *self.extensions, *extensions]))
        included = ["-include", str(sources / self.header)] if self.is_plain else []
        program = folder / "example.elf"
        run(*build.compiler, "-O2", *included, sources / f"{self.name}.c", "-o", program)
        *_, result, _, count = run("xise-run", program).split()
        if result != self.result:
            raise Failure(f"{self.name}.c gives {result} on {build}")
        return int(count)


# The results are those of FIPS 197, of Ascon-Hash256 for no bytes, and of RFC 7748.
EXAMPLES = [
    Example("gfmul", "gfmul.h", "ca8d0100"),
    Example("ascon", "ascon.h", "0b3be5850f2f6b98caf29f8fdea89b64a1fa70aa249b8f839bd53baa304d92b2"),
    Example("x25519", "field.h", "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552",
            ("xcrf",)),
    Example("sha256", "sha256-instructions.h",
            hashlib.sha256(bytes(i % 256 for i in range(SHA256_BYTES))).hexdigest(), is_plain=True),
]
