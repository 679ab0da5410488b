# RUN: %python %s %t
"""Csmith's programs from ARC's GCC print the host's checksums."""

import sys
from pathlib import Path

from campaign.kinds import KINDS

# Seed 56 makes misaligned accesses, through pointers into a packed struct.
for seed in (56, 1, 2, 3):
    KINDS["csmith-gcc"].expect_passes(seed, Path(sys.argv[1]))
