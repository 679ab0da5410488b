# RUN: rm -rf %t && mkdir %t && %python %s %t %build
"""The TLS example completes its handshake on libxise, within the benchmark's limit."""

import json
import re
import sys
import tomllib
from pathlib import Path

from harness.mbedtls import EXAMPLE, configure, make, runner, settings_for, sources
from harness.tiers import tier
from harness.toolchain import ROOT, run

work, build = map(Path, sys.argv[1:])
mbedtls = sources(work)
LIMITS = tomllib.loads((ROOT / "bench/targets.toml").read_text())["ceilings"]["handshake"]
# How often both ends together call these.
CALLS = {"xise_x25519_public": 2, "xise_p256_sign_hedged": 1, "xise_p256_verify_hash": 2,
         "xise_aes_gcm_seal": 6, "xise_aes_gcm_open": 6}
BUILT_IN = {"mbedtls_ecp_mul_restartable", "mbedtls_psa_aead_encrypt", "mbedtls_psa_aead_decrypt",
            "mbedtls_psa_hash_update", "mbedtls_psa_mac_update"}

for core in tier(["rv32imc_xcrf"], ["rv32imc_xcrf", "em9d", "host"]):
    folder, report = work / core, work / f"{core}.json"
    configure(EXAMPLE, folder, mbedtls, *settings_for(build, core))
    make(folder)
    output = run(*runner(core), *([] if core == "host" else ["--json", report]),
                 folder / "handshake")
    assert output.startswith("TLSv1.3, TLS1-3-AES-128-GCM-SHA256\n"
                             "the server received: open valve 3\n"), output
    if core == "host":
        continue
    cycles = int(re.search(r"handshake: (\d+) cycles", output)[1])
    assert 0 < cycles <= LIMITS[core]["with_driver"]["cycles"], (core, cycles)
    calls = {entry["name"]: entry["calls"] for entry in json.loads(report.read_text())["functions"]}
    assert {name: calls.get(name) for name in CALLS} == CALLS, (core, calls)
    assert not BUILT_IN & calls.keys(), (core, BUILT_IN & calls.keys())
