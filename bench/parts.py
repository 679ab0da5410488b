"""libxise's PRESENT and its Montgomery product."""

import json
from pathlib import Path

from common import BENCH, Row, run, table
from libxise import CRF, EM9D, MEMBERS, MMUL, PORTABLE, Build
from measure import BARE_E2, BARE_EM, Core, linked_size

# For each column, the program's function and the library's.
PRESENT = {"Key schedule, cycles": ("schedule", "xise_present128_init"),
           "Encrypt": ("encrypt", "xise_present_encrypt"),
           "Decrypt": ("decrypt", "xise_present_decrypt"),
           "EAX, 1,024 bytes": ("seal", "xise_present_eax_seal")}
PRODUCTS = {"256 bits, cycles": ("product_256", "xise_mont_mul"),
            "1024 bits": ("product_1024", "xise_mont_mul")}

PRESENT_BUILDS = [EM9D, Build(Core("em+xpresent", "em")), Build(Core("rv32imc_xpresent", "i5")),
                  Build(Core("rv32ec_xpresent", "e2")), PORTABLE, Build(BARE_E2), Build(BARE_EM)]
PRODUCT_BUILDS = [MMUL, EM9D, CRF, Build(Core("rv32imc_xmword", "i5")),
                  Build(Core("rv32imc_xmmul", "i5")), PORTABLE, Build(BARE_EM)]

TEXT = """\
## libxise's PRESENT

{present}

[`bench/library/parts.c`](../bench/library/parts.c) makes these calls and those of the next table,
which are timed as above, with their wiping. The key has 128 bits, and on `em9d` is banked. The size
and the stack are those of the row's functions together.

## libxise's Montgomery product

{products}
"""


def measure(build: Build, columns: dict[str, tuple[str, str]], folder: Path) -> Row:
    program, library = folder / "parts.elf", f"-l{build.library}"
    run(*build.core.compiler, "-O2", "-fno-optimize-sibling-calls", BENCH / "library/parts.c",
        library, "-o", program)
    profile = json.loads(run("xise-run", "--core", build.core.model, "--json", "-", program))
    functions = {entry["name"]: entry for entry in profile["functions"]}
    names = [name for _, name in columns.values()]
    return [build.title, build.core.model,
            *(functions[f"run_{caller}"]["callees"][0]["inclusive"]
              for caller, _ in columns.values()),
            linked_size(build.core, [library], MEMBERS, names),
            max(functions[name]["stack"] for name in names)]


def section(folder: Path) -> str:
    def figures(builds: list[Build], columns: dict[str, tuple[str, str]]) -> str:
        return table(["`-march` or `-mcpu`", "Core"], [*columns, "Code, bytes", "Stack"],
                     (measure(build, columns, folder) for build in builds))

    return TEXT.format(present=figures(PRESENT_BUILDS, PRESENT),
                       products=figures(PRODUCT_BUILDS, PRODUCTS))
