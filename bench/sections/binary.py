"""libxise's elliptic curves over binary fields."""

from pathlib import Path

from builds import BARE_EM, BARE_I5, MALU, ZKN, Build
from figures.results import Row
from measuring import libxise
from measuring.binary_curves import CURVES, link, run_elliptic
from measuring.section import by_case

OPERATIONS = ["multiply", "public", "sign", "verify"]
CASES = [*((curve, MALU) for curve in CURVES), ("b163", Build("rv32ec_xmalu")),
         ("b163", ZKN), ("b283", ZKN), ("b163", BARE_I5), ("b283", BARE_I5), ("b163", BARE_EM)]


def measure(case: tuple[str, Build], folder: Path) -> Row:
    curve, build = case
    run = run_elliptic(build, link(build, curve, folder), curve, slices=4)
    functions = [f"xise_ec2m_{name}" for name in OPERATIONS]
    return {**{name: {"cycles": run.cycles(f"xise_ec2m_{name}")} for name in OPERATIONS},
            "all": {"code_bytes": libxise.size(build, [*functions, f"xise_ec2m_{curve}"]),
                    "stack_bytes": run.stack(functions)}}


SECTION = by_case(measure, {f"{curve} on {build}": (curve, build) for curve, build in CASES},
                  sample=[f"b233 on {MALU}"])
