"""libxise's AES."""

import json
from pathlib import Path

from common import BENCH, Failure, output_of, run, table
from cryptography.hazmat.primitives.ciphers import Cipher, aead, algorithms, modes
from libxise import CRF, MEMBERS, PORTABLE, Build
from measure import BARE_E2, BARE_EM, Core, linked_size

# For each column, the program's function and the library's.
COLUMNS = {"Key schedule, cycles": ("schedule", "xise_aes_init"),
           "Encrypt": ("encrypt", "xise_aes_encrypt"),
           "Decrypt": ("decrypt", "xise_aes_decrypt"),
           "Encrypt, AES-256": ("encrypt_256", "xise_aes_encrypt"),
           "CTR, 1,024 bytes": ("ctr", "xise_aes_ctr"),
           "CCM, 16 bytes": ("seal_16", "xise_aes_ccm_seal"),
           "CCM, 1,024 bytes": ("seal", "xise_aes_ccm_seal")}
CCM_ALONE = ["xise_aes_init", "xise_aes_ccm_seal", "xise_aes_ccm_open"]

BUILDS = [CRF, Build(Core("rv32ec_xcrf", "e2")), Build(Core("em+xcrf", "em")), PORTABLE,
          Build(BARE_E2), Build(BARE_EM), Build(CRF.core, "xise-small"),
          Build(PORTABLE.core, "xise-small")]

TEXT = """\
## libxise's AES

{figures}

[`bench/library/aes.c`](../bench/library/aes.c) makes these calls, which are timed with their wiping
and, with `xcrf`, the loading of the S-box. The key has 128 bits unless the column says otherwise.
CCM seals, with no associated data. The first size is that of the key schedule and both directions
of CCM, and the second that of every function. The stack is the most that any of them takes.

Kocabaş gives 2,246 cycles to encrypt a block with the S-box in the CRF, as measured on that
thesis's own hardware.
"""


def expected() -> bytes:
    """What the program prints, by OpenSSL."""
    data = bytes(range(32))
    short, long = (Cipher(algorithms.AES(data[:size]), modes.ECB()) for size in (16, 32))
    block = short.decryptor().update(long.encryptor().update(short.encryptor().update(bytes(16))))
    stream = Cipher(algorithms.AES(data[:16]), modes.CTR(data[:16])).encryptor()
    text, ccm = stream.update(block.ljust(1024, b"\0")), aead.AESCCM(data[:16])
    text = ccm.encrypt(data[:12], text[:16], None)[:16] + text[16:]
    return text + ccm.encrypt(data[:12], text, None)[-16:]


def measure(build: Build, folder: Path) -> dict[str, int]:
    """The figures, by their headings."""
    program, profile, library = folder / "aes.elf", folder / "aes.json", f"-l{build.library}"
    run(*build.core.compiler, "-O2", "-fno-optimize-sibling-calls", BENCH / "library/aes.c",
        library, "-o", program)
    if output_of("xise-run", "--core", build.core.model, "--json", profile, program) != expected():
        raise Failure(f"AES on {build.title} does not give OpenSSL's result")
    functions = {entry["name"]: entry for entry in json.loads(profile.read_text())["functions"]}
    names = [*CCM_ALONE, *(name for _, name in COLUMNS.values())]
    return {**{heading: functions[f"run_{caller}"]["callees"][0]["inclusive"]
               for heading, (caller, _) in COLUMNS.items()},
            "Code for CCM, bytes": linked_size(build.core, [library], MEMBERS, CCM_ALONE),
            "All code": linked_size(build.core, [library], MEMBERS, names),
            "Stack": max(functions[name]["stack"] for name in names)}


def section(folder: Path) -> str:
    figures = [measure(build, folder) for build in BUILDS]
    return TEXT.format(figures=table(
        ["`-march` or `-mcpu`", "Core"], list(figures[0]),
        ([build.title, build.core.model, *row.values()] for build, row in zip(BUILDS, figures))))
