"""Holds the figures of a freshly written performance page to their limits."""

import sys
from pathlib import Path
from statistics import geometric_mean

PAGE = Path(sys.argv[1]).read_text()


def rows(heading):
    """The first table under a heading, as lists of cells by the first cell."""
    table = PAGE.split(f"## {heading}\n\n")[1].split("\n\n")[0]
    cells = [[cell.strip(" `*") for cell in line.split("|")[1:-1]] for line in table.splitlines()]
    return {name: rest for name, *rest in cells[2:]}


def figure(cell):
    return int(cell.replace(",", ""))


def check_mean(kernels, column, limit, subject):
    """The mean is taken anew from our column and GCC's, as the page rounds it."""
    mean = geometric_mean(figure(row[column]) / figure(row[column + 1]) for row in kernels.values())
    assert mean <= limit, f"{subject} is {mean:.4f} times GCC's, and the limit is {limit}"


schedule, encrypt, decrypt = map(figure, rows("PRESENT-128")["em+xpresent"][1:4])
assert schedule <= 290 and encrypt <= 130 and decrypt <= 130, (schedule, encrypt, decrypt)
schedule, encrypt, decrypt = map(figure, rows("PRESENT-128")["em9d"][1:4])
assert schedule <= 193 and encrypt <= 57 and decrypt <= 59, (schedule, encrypt, decrypt)

kernels = rows("XY memory")
del kernels["Geometric mean"]
assert figure(kernels["dot"][2]) <= 290, kernels["dot"]
speedups = {name: figure(row[1]) / figure(row[2]) for name, row in kernels.items()}
assert len(speedups) >= 12 and min(speedups.values()) >= 1, speedups
assert geometric_mean(speedups.values()) >= 2, speedups

kernels = rows("ARC code beside GCC's")
del kernels["Geometric mean"]
assert len(kernels) >= 8 and {"sha256", "sha512", "x25519"} <= set(kernels), list(kernels)
check_mean(kernels, 1, 1.0, "the time at -O2")
check_mean(kernels, 4, 1.1, "the size at -Os")
