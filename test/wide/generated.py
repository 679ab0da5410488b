# RUN: %python %s %t
"""Generated programs over wide integers print what Python computes, at every level."""

import sys
from pathlib import Path

from campaign.kinds import KINDS, WIDE_CORES
from harness.tiers import tier

# Consecutive seeds take the cores in turn.
for target, cores in WIDE_CORES.items():
    for seed in range(tier(1, 8) * len(cores)):
        KINDS[f"wide-{target}"].expect_passes(seed, Path(sys.argv[1]))
