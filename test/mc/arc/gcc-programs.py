# RUN: %python %s %t
"""Csmith's programs run right when GCC's assembly goes through our assembler and linker."""

import sys
from pathlib import Path

from campaign.kinds import GCC_FLAGS, KINDS
from harness.tiers import tier

for seed in range(1, 1 + tier(2, len(GCC_FLAGS))):
    KINDS["csmith-assembler"].expect_passes(seed, Path(sys.argv[1]))
