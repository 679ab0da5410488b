"""libxise's curves over binary fields, and the table of Sakiyama's paper."""

import json
import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from common import BENCH, Failure, Row, output_of, run, table
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from libxise import MEMBERS, PORTABLE, Build
from measure import BARE_EM, Core, linked_size

MALU = Build(Core("rv32imc_xmalu", "i5"))
CURVES = {"b163": ec.SECT163R2(), "k163": ec.SECT163K1(), "b233": ec.SECT233R1(),
          "b283": ec.SECT283R1()}
OPERATIONS = {"multiply": "Any point, cycles", "public": "Public key", "sign": "Sign",
              "verify": "Verify"}

# Table 2, with A(B + D) + C, for one to four slices.
PAPER = {"Genus 2 over GF(2^83)": (98_856, 54_909, 42_029, 39_115),
         "Elliptic over GF(2^163)": (None, 48_849, None, 27_981),
         "Elliptic over GF((2^83)^2)": (98_688, 61_941, 49_849, 43_594)}

# A divisor of the test curve, and a scalar of 163 bits.
DIVISOR = bytes.fromhex(
    "020750ea47c737a38339271c0141e232a3832e26ef5f5d00d71dd2f3f7d8828cfe1f010762fe08ab810072d30c")
SCALAR = (random.Random(163).getrandbits(163) | 1 << 162).to_bytes(21, "big")

TEXT = """\
## The MALU beside Sakiyama's table 2

{systems}

Ours are whole calls on `rv32imc_xmalu`: in constant time, from bytes to bytes, with the check of
the input, the final inversion and the wiping. The elliptic curve is B-163, and the other two are
the [test curves](binary-curves.md), which take their scalar as 21 bytes and so walk 168 bits. The
paper's figures are for its own hardware and microcode, with a time that depends on the scalar.

[`bench/library/binary.c`](../bench/library/binary.c) makes the calls. The elliptic curves' results
must be OpenSSL's, and the test curves' those of the portable back end.

## libxise's binary curves

{curves}

The MALU has four slices here. A signature's time depends on how many nonces RFC 6979 refuses, which
is about one in two: it is that of one seeded input. The size and the stack are those of the row's
functions together, with the curve. A sum of two divisors takes {divisor_sum:,} cycles.
"""


class Cost(NamedTuple):
    cycles: int
    stack: int


class Outcome(NamedTuple):
    output: bytes
    costs: dict[str, Cost]
    slices_used: float


def compile_for(build: Build, curve: str, folder: Path) -> Path:
    program = folder / f"{build.core.arch}-{curve}.elf"
    if not program.exists():
        run(*build.core.compiler, "-O2", f"-DCURVE=xise_ec2m_{curve}", BENCH / "library/binary.c",
            f"-l{build.library}", "-o", program)
    return program


def execute(build: Build, program: Path, slices: int, given: bytes, *system: str) -> Outcome:
    report = program.with_suffix(".json")
    options = [f"--malu-slices={slices}"] * ("xmalu" in build.core.arch)
    output = output_of("xise-run", "--core", build.core.model, *options, "--json", report, program,
                       *system, stdin=given)
    counts = json.loads(report.read_text())
    unit = counts["malu"]
    return Outcome(output, {entry["name"]: Cost(entry["inclusive"], entry["stack"])
                            for entry in counts["functions"]},
                   unit["slice_cycles"] / unit["cycles"] / slices if unit else 0)


def elliptic(build: Build, name: str, slices: int, folder: Path) -> Outcome:
    curve, rng = CURVES[name], random.Random(name)
    size, digest = curve.key_size // 8 + 1, rng.randbytes(32)
    d, e = (rng.getrandbits(curve.key_size - 2) for _ in range(2))
    ours, theirs = (ec.derive_private_key(secret, curve) for secret in (d, e))
    point = theirs.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    outcome = execute(build, compile_for(build, name, folder), slices,
                      d.to_bytes(size, "big") + point + digest)
    r, s = divmod(int.from_bytes(outcome.output[-2 * size:], "big"), 256**size)
    try:
        ours.public_key().verify(utils.encode_dss_signature(r, s), digest,
                                 ec.ECDSA(utils.Prehashed(hashes.SHA256())))
        if outcome.output[1:1 + size] == ours.exchange(ec.ECDH(), theirs.public_key()):
            return outcome
    except InvalidSignature:
        pass
    raise Failure(f"{name} on {build.core.arch} does not give OpenSSL's result")


def on_test_curve(system: str, given: bytes, folder: Path) -> list[Outcome]:
    """For one to four slices."""
    expected = execute(PORTABLE, compile_for(PORTABLE, "b163", folder), 0, given, system).output
    outcomes = [execute(MALU, compile_for(MALU, "b163", folder), slices, given, system)
                for slices in range(1, 5)]
    if any(outcome.output != expected for outcome in outcomes):
        raise Failure(f"the two back ends differ on the {system} curve")
    return outcomes


def curve_row(build: Build, name: str, folder: Path) -> Row:
    costs = elliptic(build, name, 4, folder).costs
    names = [f"xise_ec2m_{operation}" for operation in OPERATIONS]
    return [f"{name[0].upper()}-{name[1:]}", build.title, build.core.model,
            *(costs[function].cycles for function in names),
            linked_size(build.core, [f"-l{build.library}"], MEMBERS, [*names, f"xise_ec2m_{name}"]),
            max(costs[function].stack for function in names)]


def section(folder: Path) -> str:
    genus_2 = on_test_curve("hec", SCALAR + DIVISOR, folder)
    ours: list[tuple[Sequence[Outcome | None], str]] = [
        (genus_2, "xise_hec_multiply"),
        ([None, *(elliptic(MALU, "b163", slices, folder) for slices in (2, 3, 4))],
         "xise_ec2m_multiply"),
        (on_test_curve("composite", SCALAR, folder), "xise_ec166_multiply")]
    rows: list[Row] = [
        [f"{title}, {slices}", outcome.costs[function].cycles, theirs or "",
         f"{outcome.slices_used:.0%}"]
        for (title, figures), (outcomes, function) in zip(PAPER.items(), ours)
        for slices, (theirs, outcome) in enumerate(zip(figures, outcomes), 1) if outcome]
    cases = [*((MALU, name) for name in CURVES), (Build(Core("rv32ec_xmalu", "e2")), "b163"),
             (PORTABLE, "b163"), (PORTABLE, "b283"), (Build(BARE_EM), "b163")]
    return TEXT.format(
        systems=table(["Scalar multiplication, and slices"],
                      ["Our cycles", "The paper's", "Slices in use"], rows),
        curves=table(["Curve", "`-march` or `-mcpu`", "Core"],
                     [*OPERATIONS.values(), "Code, bytes", "Stack"],
                     (curve_row(build, name, folder) for build, name in cases)),
        divisor_sum=genus_2[-1].costs["xise_hec_add"].cycles)
