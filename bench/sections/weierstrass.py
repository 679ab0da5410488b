"""<xise/ec.h> on its built-in curves."""

import random
import sys
from pathlib import Path

from builds import BARE_I5, CRF, EM9D, MMUL, Build
from common import ROOT, Failure
from figures.results import Row
from measuring import libxise
from measuring.profile import profile
from measuring.section import by_case

sys.path.append(str(ROOT / "scripts"))
import ec_curves  # noqa: E402

CURVES = {curve.name: curve for curve in ec_curves.CURVES}
OPERATIONS = ["multiply", "public", "sign", "verify"]
CASES = [*((name, CRF) for name in CURVES),
         *(("brainpool256", build) for build in (MMUL, EM9D, BARE_I5, CRF.small))]


def measure(case: tuple[str, Build], folder: Path) -> Row:
    curve, build = CURVES[case[0]], case[1]
    size, rng = (curve.p.bit_length() + 7) // 8, random.Random(curve.name)
    d, e, digest = rng.randrange(1, curve.n), rng.randrange(1, curve.n), rng.randbytes(32)

    def point(k: int) -> bytes:
        return b"\4" + b"".join(x.to_bytes(size, "big") for x in curve.multiple(k % curve.n))

    program = libxise.link(build, "weierstrass.c", folder, f"-DCURVE=xise_ec_{curve.name}")
    run = profile(build, program, stdin=d.to_bytes(size, "big") + point(e) + digest)
    r, s = divmod(int.from_bytes(run.output[-2 * size:], "big"), 256**size)
    nonce = (int.from_bytes(digest[:size], "big") + r * d) * pow(s, -1, curve.n) % curve.n
    if run.output[:-2 * size] != point(d * e) + point(d) or curve.multiple(nonce)[0] % curve.n != r:
        raise Failure(f"{curve.name} on {build} gives a wrong result")

    functions = [f"xise_ec_{name}" for name in OPERATIONS]
    return {**{name: {"cycles": run.cycles(f"xise_ec_{name}")} for name in OPERATIONS},
            "all": {"code_bytes": libxise.size(build, [*functions, f"xise_ec_{curve.name}"]),
                    "stack_bytes": run.stack(functions)}}


SECTION = by_case(measure, {f"{curve} on {build}": (curve, build) for curve, build in CASES},
                  sample=[f"brainpool256 on {CRF}"])
