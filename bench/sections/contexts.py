"""The size of an xise_core_context, and the cycles of saving and restoring it."""

from pathlib import Path

from builds import BARE_E2, BARE_EM, BARE_I5, Build
from common import PROGRAMS, run
from figures.results import Row
from measuring.section import by_case

CORES = [BARE_E2, BARE_I5, BARE_EM]
EXTENSIONS = {"xmmul": CORES, "xpresent": CORES, "xmword": CORES, "xcrf": CORES,
              "xmalu": [BARE_E2, BARE_I5], "xy": [BARE_EM], "xuser": CORES}


def measure(extension: str, folder: Path) -> Row:
    row: Row = {}
    for base in EXTENSIONS[extension]:
        build = Build(("+" if base.model == "em" else "_").join([base.arch, extension]))
        run(*build.compiler, "-O2", PROGRAMS / "context.c", "-o", folder / "context.elf")
        size, cycles = map(int, run("xise-run", folder / "context.elf").split())
        row[base.model] = {"cycles": cycles, "ram_bytes": size}
    return row


SECTION = by_case(measure, {name: name for name in EXTENSIONS}, sample=["xmword"])
