"""libxise's AES."""

from pathlib import Path

from cryptography.hazmat.primitives.ciphers import Cipher, aead, algorithms, modes

from builds import BARE_E2, BARE_EM, BARE_I5, CRF, ZKN, Build
from common import Failure
from figures.results import Row
from measuring import libxise
from measuring.profile import profile
from measuring.section import by_build

# Each is timed in the program's function run_NAME.
CALLS = ["schedule", "encrypt", "decrypt", "encrypt_256", "ctr", "seal_16", "seal"]
CCM = ["xise_aes_init", "xise_aes_ccm_seal", "xise_aes_ccm_open"]
ALL = [*CCM, "xise_aes_encrypt", "xise_aes_decrypt", "xise_aes_ctr"]


def expected() -> bytes:
    """What the program prints, by OpenSSL."""
    data = bytes(range(32))
    short, long = (Cipher(algorithms.AES(data[:size]), modes.ECB()) for size in (16, 32))
    block = short.decryptor().update(long.encryptor().update(short.encryptor().update(bytes(16))))
    stream = Cipher(algorithms.AES(data[:16]), modes.CTR(data[:16])).encryptor()
    text, ccm = stream.update(block.ljust(1024, b"\0")), aead.AESCCM(data[:16])
    text = ccm.encrypt(data[:12], text[:16], None)[:16] + text[16:]
    return text + ccm.encrypt(data[:12], text, None)[-16:]


def measure(build: Build, folder: Path) -> Row:
    run = profile(build, libxise.link(build, "aes.c", folder, libxise.NO_TAIL_CALLS))
    if run.output != expected():
        raise Failure(f"AES on {build} does not give OpenSSL's result")
    return {**{name: {"cycles": run.call_from(f"run_{name}")} for name in CALLS},
            "ccm": {"code_bytes": libxise.size(build, CCM)},
            "all": {"code_bytes": libxise.size(build, ALL), "stack_bytes": run.stack(ALL)}}


SECTION = by_build(measure, [ZKN, CRF, Build("rv32ec_xcrf"), Build("em+xcrf"), BARE_I5, BARE_E2,
                             BARE_EM, CRF.small, BARE_I5.small], sample=[CRF, BARE_I5])
