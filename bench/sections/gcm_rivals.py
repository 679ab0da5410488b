"""AES-128-GCM on a long message: libxise beside Mbed TLS and BearSSL, on the bare cores."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from builds import BARE_EM, BARE_I5, Build
from figures.results import Rows
from measuring import harness, libxise
from measuring.rival_builds import Trial, measure_rivals
from measuring.rivals import GCM, bearssl_gcm, mbedtls_gcm
from measuring.section import Section

[SEAL] = GCM
RIVALS = {"mbedtls": mbedtls_gcm(False), "mbedtls_large_table": mbedtls_gcm(True),
          "bearssl": bearssl_gcm("ctmul")}


def measure(cores: Sequence[str]) -> Rows:
    trials = {(core, name): Trial(Build(core), SEAL, variant, "-O3")
              for core in cores for name, variant in RIVALS.items()}
    with tempfile.TemporaryDirectory() as folder:
        costs = measure_rivals(list(trials.values()), Path(folder))
    rows: Rows = {}
    for core in cores:
        ours = harness.measure(Build(core), ["-lxise"], libxise.MEMBERS, GCM, "libxise")[SEAL]
        rows[core] = {"libxise": {"cycles": ours.cycles},
                      **{name: {"cycles": costs[trials[core, name]].cycles} for name in RIVALS}}
    return rows


# There is no sample, as it would download the libraries.
SECTION = Section([str(BARE_I5), str(BARE_EM)], [], measure)
