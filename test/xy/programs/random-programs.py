# RUN: %python %s
"""Csmith's programs print the host's checksums with XY memory, as test/arc has them do without."""

from arc import CLANG
from csmith import PASSED, check

for seed, flags in ((1, []), (2, ["-mxy-single-thread"]), (3, ["-flto"]), (4, ["-mxy-size=256"]),
                    (56, ["-mxy-single-thread", "-flto"])):
    for result in check(seed, [*CLANG, "-mcpu=em9d", *flags], ["-O2", "-Os"]):
        assert result.outcome == PASSED, (flags, result)
