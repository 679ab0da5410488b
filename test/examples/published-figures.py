# RUN: %python %root/bench --render --check
# RUN: env PYTHONPATH=%root/bench %python %s
"""The pages show the figures of bench/results.json, which meet their targets. Nothing is measured.

The first command compares the generated files and checks the targets. This script checks that the
figures cover what they should.
"""

import re

from common import ROOT
from figures import results
from rendering import pages
from sections import all_sections

recorded = results.load()

# A target must not be met by dropping rows.
assert len(recorded["xy"].keys() - {results.METHOD}) >= 12
kernels = recorded["gcc"].keys() - {results.METHOD}
assert len(kernels) >= 8 and {"sha256", "sha512", "x25519"} <= kernels
assert recorded["branch_free"].keys() == kernels
assert len(recorded["library_size"]) >= 4
assert sum(name.startswith("slices_") for row in recorded["malu"].values() for name in row) == 11
assert ({row.split()[0] for row in recorded["selftest"]}
        == {path.stem for path in ROOT.glob("selftest/x*.c")})

for name, section in all_sections().items():
    assert set(section.sample) <= set(section.rows), name
    assert section.sample or name in ("rivals", "gcm_rivals", "handshake"), (
        f"./x test measures nothing of {name}")

# Each section is published: the pages change when one of its figures does.
published = pages.render(recorded)
for name, rows in recorded.items():
    values = next(iter(rows[[*rows][-1]].values()))
    quantity = next(quantity for quantity, value in values.items() if isinstance(value, int))
    step = 1 + values[quantity] // 1000  # A page may round to cycles a byte.
    values[quantity] += step
    assert pages.render(recorded) != published, f"no page shows the section {name}"
    values[quantity] -= step

# A figure that the README gives outside its generated blocks must be one of the page's.
page = pages.PAGE.read_text().replace("*", "")
readme = pages.BLOCK.sub("", (ROOT / "README.md").read_text())
for figure in re.findall(r"\d+(?:[,.]\d{3})+|(?<=\| )\d+(?= \|)", readme):
    assert f"| {figure} |" in page, f"the README has {figure}: generate it, as bench/README.md says"
