"""libxise's V2X certificate provisioning."""

import json
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from common import BENCH, Failure, Row, in_parallel, output_of, run, table
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from libxise import EM9D, HEADLINE, MEMBERS, Build
from measure import linked_size

# What the program writes: a key, a signature and its message.
SIGNED = struct.Struct("32s64s32s")
VARIANTS = [("UBK", "explicit"), ("UBK", "implicit"), ("RBK", "explicit")]
BUILDS = [*HEADLINE, Build(EM9D.core, "xise-small")]

# A row's title, its function without "xise_v2x_", and the run that it is taken from.
ROWS = [
    *((f"Vehicle: accept, {protocol}, {kind}", "accept", (protocol, kind))
      for protocol, kind in VARIANTS),
    ("Vehicle: request, UBK", "request", VARIANTS[0]),
    ("Vehicle: trust an authority", "trust_authority", VARIANTS[0]),
    ("Prepare a stored key", "key_init", VARIANTS[0]),
    ("Sign a message, prepared key", "key_sign", VARIANTS[0]),
    ("Sign a message, stored key", "sign", VARIANTS[0]),
    ("Verify it and an explicit certificate", "verify", VARIANTS[0]),
    ("Verify it and an implicit certificate", "verify", VARIANTS[1]),
    ("Registration authority: expand to one cocoon, UBK", "expand", VARIANTS[0]),
    ("Certificate authority: issue, UBK, explicit, prepared key", "key_issue", VARIANTS[0]),
    ("Certificate authority: issue, UBK, implicit, prepared key", "key_issue", VARIANTS[1]),
    ("Certificate authority: issue, UBK, explicit, stored key", "issue", VARIANTS[0]),
]
VEHICLE = ["trust_authority", "request", "accept", "read_claims", "sign", "verify"]

TEXT = """\
## libxise's V2X provisioning

{figures}

[`bench/library/v2x.c`](../bench/library/v2x.c) provisions a certificate with 16 bytes of metadata,
and signs and verifies a 32-byte message with it. A figure is that of one call, with its wiping, and
OpenSSL verifies the message's signature. Accepting is all that a vehicle does
for one certificate: it derives the cocoon key, decrypts, verifies the certificate and checks its
private key against it, in constant time. The vehicle's code is that of both protocols and kinds,
with signing and verifying. The stack is the most that any of these calls takes.

{paper}

The last column is not this model's. It is from table 12 of Ogawa et al., *Accelerated V2X
provisioning with Extensible Processor Platform*, which gives 15 ms at 100 MHz for an explicit
certificate, and 14.8 to 15.3 ms for an implicit one, on their EM9D and with formats of their own.
"""
PAPER = {"explicit": "1,500,000", "implicit": "1,480,000 to 1,530,000"}


class Cost(NamedTuple):
    cycles: int
    stack: int


Costs = dict[tuple[str, str], dict[str, Cost]]


def check_signature(written: bytes, build: Build) -> None:
    pk, sig, message = SIGNED.unpack(written)
    try:
        Ed25519PublicKey.from_public_bytes(pk).verify(sig, message)
    except InvalidSignature:
        raise Failure(f"OpenSSL refuses a V2X signature from {build.title}") from None


def measure(build: Build, folder: Path, variants: Sequence[tuple[str, str]] = VARIANTS) -> Costs:
    """For each protocol and kind, the cost of each function."""
    program = folder / f"v2x-{build.core.arch}-{build.library}.elf"
    profile = program.with_suffix(".json")
    run(*build.core.compiler, "-O2", "-fno-optimize-sibling-calls", BENCH / "library/v2x.c",
        f"-l{build.library}", "-o", program)
    costs: Costs = {}
    for variant in variants:
        check_signature(output_of("xise-run", "--core", build.core.model, "--json", profile,
                                  program, *variant), build)
        costs[variant] = {entry["name"].removeprefix("xise_v2x_"):
                          Cost(entry["inclusive"] // entry["calls"], entry["stack"])
                          for entry in json.loads(profile.read_text())["functions"]
                          if entry["name"].startswith("xise_v2x_")}
    return costs


def most_stack(costs: Costs) -> int:
    return max(cost.stack for functions in costs.values() for cost in functions.values())


def vehicle_size(build: Build) -> int:
    return linked_size(build.core, [f"-l{build.library}"], MEMBERS,
                       [f"xise_v2x_{name}" for name in VEHICLE])


def section(folder: Path) -> str:
    costs = dict(zip(BUILDS, in_parallel(lambda build: measure(build, folder), BUILDS)))
    rows: list[Row] = [[title, *(costs[build][variant][name].cycles for build in BUILDS)]
                       for title, name, variant in ROWS]
    rows += [["The vehicle's code, bytes", *map(vehicle_size, BUILDS)],
             ["Stack, bytes", *map(most_stack, costs.values())]]
    return TEXT.format(
        figures=table(["Cycles"], [f"{build.title}, {build.core.model}" for build in BUILDS], rows),
        paper=table(["A vehicle accepts a UBK certificate"],
                    ["Our cycles on `em9d`, in the model", "Ogawa's, on their hardware"],
                    ([kind.capitalize(), costs[EM9D]["UBK", kind]["accept"].cycles, theirs]
                     for kind, theirs in PAPER.items())))
