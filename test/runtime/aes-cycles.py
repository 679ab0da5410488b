# RUN: rm -rf %t && mkdir %t && env PYTHONPATH=%root/bench %python -P %s %t
"""AES keeps within its cycles, and its modes pay once for what a single block pays each time."""

import sys
from pathlib import Path

from aes import measure
from libxise import CRF, PORTABLE, Build
from measure import BARE_E2, BARE_EM

folder = Path(sys.argv[1])

figures = measure(CRF, folder)
assert figures["Encrypt"] <= 1400 and figures["Decrypt"] <= 1700, figures
assert figures["CTR, 1,024 bytes"] < 64 * (figures["Encrypt"] - 50), figures
assert figures["CCM, 1,024 bytes"] < 130 * (figures["Encrypt"] - 50), figures
assert figures["Stack"] <= 1024, figures

# Without the CRF, the modes take two blocks in about the time of one.
for build, limit in ((PORTABLE, 3200), (Build(BARE_E2), 4900), (Build(BARE_EM), 2700)):
    figures = measure(build, folder)
    assert figures["Encrypt"] <= limit and figures["Decrypt"] <= 1.1 * limit, (build, figures)
    assert figures["CTR, 1,024 bytes"] < 34 * figures["Encrypt"], (build, figures)
    assert figures["CCM, 1,024 bytes"] < 66 * figures["Encrypt"], (build, figures)
    assert figures["Stack"] <= 1024, (build, figures)
