"""<xise/ec.h> on its built-in curves."""

import json
import random
import sys
from pathlib import Path
from typing import NamedTuple

from common import BENCH, ROOT, Failure, Row, output_of, run, table
from libxise import CRF, EM9D, MEMBERS, MMUL, PORTABLE, Build
from measure import linked_size

sys.path.append(str(ROOT / "scripts"))
from ec_curves import CURVES, Curve  # noqa: E402

OPERATIONS = {"multiply": "Any point, cycles", "public": "Public key", "sign": "Sign",
              "verify": "Verify"}
# Kocabaş, table 13.
PAPER = {"brainpool160": 2_695_097, "brainpool192": 3_673_000, "brainpool256": 4_412_633,
         "brainpool512": 19_798_812}

TEXT = """\
## libxise's Weierstrass curves

On `rv32imc_xcrf`:

{curves}

The last column is Kocabaş's multiplication on a curve of that size, measured on the paper's own
hardware. Ours checks the point, takes constant time, and includes the final inversion and the
wiping. The time of a signature depends on how many nonces RFC 6979 refuses, and that of a
verification on its input: both are of one seeded input.

Brainpool 256 on other cores:

{cores}

[`bench/library/weierstrass.c`](../bench/library/weierstrass.c) makes the calls, and Python checks
their results. The size and the stack are those of the row's functions together, with the curve.
"""


class Figures(NamedTuple):
    cycles: dict[str, int]
    size: int
    stack: int

    @property
    def cells(self) -> Row:
        return [*self.cycles.values(), self.size, self.stack]


def measure(build: Build, curve: Curve, folder: Path) -> Figures:
    program, profile, library = folder / "ec.elf", folder / "ec.json", f"-l{build.library}"
    size, rng = curve.p.bit_length() // 8, random.Random(curve.name)
    d, e, digest = rng.randrange(1, curve.n), rng.randrange(1, curve.n), rng.randbytes(32)

    def point(k: int) -> bytes:
        return b"\4" + b"".join(x.to_bytes(size, "big") for x in curve.multiple(k % curve.n))

    run(*build.core.compiler, "-O2", f"-DCURVE=xise_ec_{curve.name}",
        BENCH / "library/weierstrass.c", library, "-o", program)
    reply = output_of("xise-run", "--core", build.core.model, "--json", profile, program,
                      stdin=d.to_bytes(size, "big") + point(e) + digest)
    r, s = divmod(int.from_bytes(reply[-2 * size:], "big"), 256**size)
    nonce = (int.from_bytes(digest[:size], "big") + r * d) * pow(s, -1, curve.n) % curve.n
    if reply[:-2 * size] != point(d * e) + point(d) or curve.multiple(nonce)[0] % curve.n != r:
        raise Failure(f"{curve.name} on {build.core.arch} gives a wrong result")

    functions = {entry["name"]: entry for entry in json.loads(profile.read_text())["functions"]}
    names = [f"xise_ec_{name}" for name in OPERATIONS]
    return Figures({name: functions[f"xise_ec_{name}"]["inclusive"] for name in OPERATIONS},
                   linked_size(build.core, [library], MEMBERS, [*names, f"xise_ec_{curve.name}"]),
                   max(functions[name]["stack"] for name in names))


def section(folder: Path) -> str:
    columns = [*OPERATIONS.values(), "Code, bytes", "Stack"]
    usual = next(curve for curve in CURVES if curve.name == "brainpool256")
    return TEXT.format(
        curves=table(["Curve"], [*columns, "The paper"], (
            [f"`xise_ec_{curve.name}`", *measure(CRF, curve, folder).cells,
             PAPER.get(curve.name, "")] for curve in CURVES)),
        cores=table(["`-march` or `-mcpu`", "Core"], columns, (
            [build.title, build.core.model, *measure(build, usual, folder).cells]
            for build in (MMUL, EM9D, PORTABLE, Build(CRF.core, "xise-small")))))
