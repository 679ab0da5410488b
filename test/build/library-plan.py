# RUN: rm -rf %t && mkdir %t && env PYTHONPATH=%root/scripts:%root/test/support %python %s %t
"""The plan of libxise's archives grows by addition, and removes what an earlier one left."""

import dataclasses
import sys
from pathlib import Path

from harness.toolchain import run
from libraries import parts, plan
from libraries.variants import PLAIN

folder = Path(sys.argv[1])


def batches():
    return {batch for archive in plan.all_archives() for batch in archive.batches}


# A new back end for the hashes is compiled for the hashes alone, and its folders come first.
before = batches()
parts.EXTENSIONS["zksh"] = parts.RV32
faster = dataclasses.replace(
    parts.HASHES, ranking=(parts.BackEnd(("zksh",), PLAIN), *parts.HASHES.ranking))
parts.LIBRARIES["xise"] = (*parts.LIBRARIES["xise"], faster)
added = batches() - before
assert before <= batches()
assert {batch.sources[0].parent.name for batch in added} == {"hash-hmac", "hash-sha2"}
assert {batch.variant.name for batch in added} == {
    f"{base}_zksh" for base in ("rv32e", "rv32ec", "rv32i", "rv32ic")}
order = [variant.name for variant in plan.search_order(plan.all_archives())]
assert order.index("rv32i_zksh") < order.index("rv32ic")

sysroot = folder / "riscv/ilp32e"
for name in ("rv32em/libxise.a", "rv32em/libxise-system.a", "rv32e_xcrf_xmalu/libxise-context.a"):
    (sysroot / name).parent.mkdir(parents=True, exist_ok=True)
    (sysroot / name).touch()
(sysroot / "rv32ec").mkdir()
(sysroot / "rv32ec/libxise.a").symlink_to("../rv32em/libxise-system.a")
run(sys.executable, "-m", "libraries", folder, folder / "steps.cmake")
assert [path.name for path in (sysroot / "rv32em").iterdir()] == ["libxise-system.a"]
assert not (sysroot / "rv32em/libxise-system.a").read_bytes()
assert not (sysroot / "rv32e_xcrf_xmalu").exists()
assert (sysroot / "rv32ec/libxise.a").read_text().startswith("GROUP(")
