# RUN: %python %s %t
"""Generated branch-free programs pass --check-ct and print what Python computes, at every level."""

import sys
from pathlib import Path

from campaign.kinds import BRANCH_FREE_CORES, KINDS
from harness.tiers import tier

# Consecutive seeds take the cores in turn.
for target, cores in BRANCH_FREE_CORES.items():
    for seed in range(tier(1, 8) * len(cores)):
        KINDS[f"branch-free-{target}"].expect_passes(seed, Path(sys.argv[1]))
