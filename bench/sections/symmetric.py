"""libxise's hashes, CTR and GCM, with and without RISC-V's standard extensions."""

import hashlib
from pathlib import Path

from cryptography.hazmat.primitives.ciphers import Cipher, aead, algorithms, modes

from builds import BARE_E2, BARE_EM, BARE_I5, CRF, ZKN, Build
from common import Failure
from figures.results import Row
from measuring import libxise
from measuring.profile import profile
from measuring.section import by_build

# As in the program.
LONG, RECORD = 16384, 64
# Each is timed in the program's function run_NAME.
CALLS = ["sha256", "sha512", "ctr", "gcm", "schedule", "gcm_record"]
GCM = ["xise_aes_init", "xise_aes_gcm_seal", "xise_aes_gcm_open"]
BUILDS = [ZKN, Build("rv32imc_zbb"), Build("rv32imc_zbkb"), BARE_I5, CRF, Build("rv32ec_zkn"),
          BARE_E2, Build("rv64imac_zkn"), Build("rv64imac_zbb"), Build("rv64imac"), BARE_EM,
          ZKN.small, BARE_I5.small]


def expected() -> bytes:
    """What the program prints, by OpenSSL."""
    data = bytes(range(16))
    text = Cipher(algorithms.AES(data), modes.CTR(data)).encryptor().update(bytes(LONG))
    both = aead.AESGCM(data).encrypt(data[:12], text, None)
    return both[LONG:] + b"".join(hashlib.new(name, both[:LONG]).digest()
                                  for name in ("sha256", "sha512"))


def measure(build: Build, folder: Path) -> Row:
    run = profile(build, libxise.link(build, "symmetric.c", folder, libxise.NO_TAIL_CALLS))
    if run.output != expected():
        raise Failure(f"the hashes, CTR and GCM on {build} do not give OpenSSL's result")
    return {**{name: {"cycles": run.call_from(f"run_{name}")} for name in CALLS},
            "whole_gcm": {"code_bytes": libxise.size(build, GCM), "stack_bytes": run.stack(GCM)}}


def method() -> Row:
    return {"long": {"input_bytes": LONG}, "record": {"input_bytes": RECORD}}


SECTION = by_build(measure, BUILDS, sample=[ZKN, BUILDS[1], BARE_I5, BARE_EM], method=method)
