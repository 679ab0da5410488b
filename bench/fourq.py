"""libxise's FourQ, and the example of ARIS on it."""

import json
from pathlib import Path
from typing import NamedTuple

from common import BENCH, ROOT, Row, output_of, run, table
from libxise import CRF, EM9D, MEMBERS, MMUL, PORTABLE, Build
from measure import BARE_E2, BARE_EM, Core, linked_size


class Operation(NamedTuple):
    caller: str
    function: str
    # Irmak's cycles with MMUL, and without: tables 6.2 and 6.3.
    paper: tuple[int, int] | None


class Cost(NamedTuple):
    cycles: int
    stack: int


OPERATIONS = {
    "SchnorrQ key": Operation("keypair", "xise_schnorrq_keypair", (2022293, 13386140)),
    "SchnorrQ sign, prepared key": Operation("key_sign", "xise_schnorrq_key_sign",
                                             (2913228, 14253297)),
    "SchnorrQ sign, from the seed": Operation("sign", "xise_schnorrq_sign", None),
    "SchnorrQ verify": Operation("verify", "xise_schnorrq_verify", (5717480, 40592170)),
    "Public key": Operation("public", "xise_fourq_public", (1996729, 13347307)),
    "Key agreement": Operation("ecdh", "xise_fourq_ecdh", (4998062, 36622106)),
    "ARIS sign, table": Operation("aris_table", "aris_sign", (8128129, 9293452)),
    "ARIS sign, no table": Operation("aris_sign", "aris_sign", None),
    "ARIS verify": Operation("aris_verify", "aris_verify", (3069309, 15652870)),
}
# What an application may link, by the operations that it calls.
USES = {"Key agreement": ["Public key", "Key agreement"],
        "SchnorrQ sign": ["SchnorrQ sign, from the seed"],
        "SchnorrQ verify": ["SchnorrQ verify"], "ARIS": ["ARIS sign, table", "ARIS verify"]}

BUILDS = [MMUL, Build(MMUL.core, "xise-partial"), Build(MMUL.core, "xise-small"), Build(BARE_E2),
          CRF, Build(Core("rv32imc_xmword", "i5")), PORTABLE, EM9D, Build(BARE_EM)]

TEXT = """\
## FourQ and ARIS

{cycles}

[`bench/library/fourq.c`](../bench/library/fourq.c) makes these calls, with a message of 32 bytes.
Public keys are compressed, except for ARIS, which is [the example](fourq.md#aris). Irmak's figures
were measured on that paper's hardware and with its software. Preparing a SchnorrQ key takes the
time of "SchnorrQ key".

{sizes}

The sizes are the bytes of code and constants, with the hashes. Those of ARIS leave out its keys.
Signing from the seed includes the code that prepares a key and signs with it.
"""


def compile_program(build: Build, folder: Path) -> tuple[Path, Path]:
    """The benchmark, and the object of the example."""
    program, example = folder / "fourq.elf", folder / "aris.o"
    compiler = [*build.core.compiler, "-O2", "-ffunction-sections", "-fno-optimize-sibling-calls"]
    run(*compiler, "-c", ROOT / "examples/aris/aris.c", "-o", example)
    run(*compiler, BENCH / "library/fourq.c", example, f"-l{build.library}", "-o", program)
    return program, example


def aris_keys(folder: Path) -> bytes:
    return output_of("xise-run", compile_program(CRF, folder)[0], "keys")


def costs(build: Build, program: Path, keys: bytes) -> dict[str, Cost]:
    profile = json.loads(run("xise-run", "--core", build.core.model, "--json", "-", program,
                             stdin=keys))
    functions = {entry["name"]: entry for entry in profile["functions"]}
    return {name: Cost(functions[f"run_{operation.caller}"]["callees"][0]["inclusive"],
                       functions[operation.function]["stack"])
            for name, operation in OPERATIONS.items()}


def section(folder: Path) -> str:
    keys = aris_keys(folder)
    cycles: list[Row] = []
    sizes: list[Row] = []
    for build in BUILDS:
        program, example = compile_program(build, folder)
        measured = costs(build, program, keys)
        cycles.append([build.title, build.core.model, *(cost.cycles for cost in measured.values())])
        row: list[str | int] = [build.title]
        for names in USES.values():
            row += [linked_size(build.core, [example, f"-l{build.library}"],
                                rf"(?:{MEMBERS}|\S*/aris\.o)",
                                [OPERATIONS[name].function for name in names]),
                    max(measured[name].stack for name in names)]
        sizes.append(row)
    for column, title in enumerate(("Irmak, with MMUL", "Irmak, without")):
        row = [title, "theirs"]
        for operation in OPERATIONS.values():
            row.append(operation.paper[column] if operation.paper else "")
        cycles.append(row)
    return TEXT.format(
        cycles=table(["`-march` or `-mcpu`", "Core"], list(OPERATIONS), cycles),
        sizes=table(["`-march` or `-mcpu`"],
                    [heading for use in USES for heading in (f"{use}, bytes", "Stack")], sizes))
