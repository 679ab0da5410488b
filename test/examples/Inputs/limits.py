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


def by_build(heading):
    """The figures of a table of libxise, by what follows -march or -mcpu."""
    return {name.replace("` `", " "): [float(cell.replace(",", "")) for cell in row]
            for name, row in rows(heading).items()}


# X25519; Ed25519's key pair, signing with a prepared key and from the seed, and verifying; P-256's
# key, signing, verifying and ECDH.
THOUSANDS = {"rv32ec_xmmul": [2100, 650, 700, 1350, 2250, 800, 1100, 2850, 2900],
             "em9d": [330, 135, 170, 305, 420, 200, 300, 720, 740],
             "rv32imc_xcrf": [360, 125, 160, 285, 410, 175, 290, 690, 680],
             "rv32imc": [1800, 560, 600, 1160, 2200, 800, 950, 3100, 3000],
             "rv32imc_xmword": [548], "rv32ec": [32000]}
cycles, sizes = by_build("Cycles on every core"), by_build("Code and constants, in bytes")
for name, limits in THOUSANDS.items():
    assert all(found <= 1000 * limit for found, limit in zip(cycles[name], limits)), name
for partial, whole in zip(cycles["rv32ec_xmmul -lxise-partial"], cycles["rv32ec_xmmul"]):
    assert partial <= 1.05 * whole, (partial, whole)
assert cycles["rv32imc"][9] <= 64 and cycles["rv32imc"][10] <= 105, cycles["rv32imc"]

assert all(row[0] <= 8 * 1024 for row in sizes.values()), sizes
assert sizes["em9d -lxise-small"][0] <= 3486 and sizes["em9d -lxise-small"][4] <= 12 * 1024
whole = PAGE.split("every table, they take:")[1].split("\n\n")[1].splitlines()[2:]
assert len(whole) >= 4 and all(figure(row.split("|")[2]) <= 97 * 1024 for row in whole), whole
assert all(max(row) <= 4096 for row in by_build("Stack, in bytes").values())

systems = {name: (figure(row[0]), row[1]) for name, row in
           rows("The MALU beside Sakiyama's table 2").items()}
assert len(systems) == 11 and all(ours < figure(theirs) for ours, theirs in systems.values()
                                  if theirs), systems
assert systems["Elliptic over GF(2^163), 2"][0] <= 45_000, systems
assert systems["Elliptic over GF(2^163), 4"][0] <= 27_500, systems

present = {name: list(map(figure, row[1:])) for name, row in rows("libxise's PRESENT").items()}
assert all(found <= limit for found, limit in zip(present["em9d"], (206, 67, 68))), present
assert max(present["rv32imc_xpresent"][1:3]) <= 130 and present["rv32imc"][1] <= 1600, present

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
