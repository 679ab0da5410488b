# RUN: rm -rf %t && mkdir %t && env PYTHONPATH=%root/bench %python %s %t
"""<xise/ec.h> keeps its limits of cycles and stack."""

import sys
from pathlib import Path

from libxise import CRF, EM9D, MMUL, Build
from measure import Core
from weierstrass import CURVES, measure

folder, curves = Path(sys.argv[1]), {curve.name: curve for curve in CURVES}

for name, limit in (("brainpool256", 1_100_000), ("brainpool512", 5_800_000)):
    figures = measure(CRF, curves[name], folder)
    assert figures.cycles["multiply"] <= limit and figures.stack <= 4096, (name, figures)

# The stack is the same for every curve.
for build in (MMUL, EM9D, Build(Core("rv64imac", "i5")), Build(CRF.core, "xise-small")):
    assert measure(build, curves["brainpool160"], folder).stack <= 4096, build
