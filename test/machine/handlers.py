# RUN: %python %s %t
"""A handler in C that changes all extension state leaves the interrupted code's state whole."""

import random
import sys

from harness.extension_state import (ARC_ONLY, INPUTS, PIECES, differences, loaded, parse_dumps,
                                     random_input, write_inputs)
from harness.machine import build_for_machine
from harness.toolchain import EXTENSIONS, RV32_EXTENSIONS, VERIFY, run
from models.mmul_model import BUSY, PARTIAL

ARC_EXTENSIONS = (*EXTENSIONS, "xy")

stem = sys.argv[1]
rng = random.Random(32)
first = random_input(rng, C=1, mmulctl=PARTIAL | BUSY)
inputs = write_inputs(f"{stem}.c", first=first, second=random_input(rng, C=0, mmulctl=0))

for base in ("rv32ec", "rv32imc", "em"):
    if base == "em":
        arch, expected = "+".join([base, *ARC_EXTENSIONS]), loaded(first, ARC_EXTENSIONS, "arc")
        pieces = {name for name, (extension, _) in PIECES.items() if extension != "xmalu"}
    else:
        arch, expected = "_".join([base, *RV32_EXTENSIONS]), loaded(first, RV32_EXTENSIONS)
        pieces = set(PIECES) - ARC_ONLY
    for level in ("-O0", "-O2", "-Os", "-O2 -flto"):
        program = build_for_machine(f"{stem}.elf", arch, *level.split(), *VERIFY,
                                    INPUTS / "handlers.c", INPUTS / "state.S", inputs)
        changed = {name: differences(dump, expected)
                   for name, dump in parse_dumps(run(*program)).items()}

        # The controls. At -O0 the values stay in memory, and so need few registers.
        assert changed["by_assembly"] == pieces
        assert changed["implicitly"] >= {"BLK", "IBLK", "ACC", "C", "c16", "c31"}
        spared = pieces - changed["by_values"] - {"mmulctl", "mmuln", "mmulwords"}
        assert all(name[0] in "cm" for name in spared) and (level == "-O0" or not spared), spared

        for name in ("leaf_by_values", "leaf_implicitly", "caller_of_c"):
            assert not changed[name], (base, level, name, changed[name])
        # This callee has used MMUL, so the product in progress must start anew.
        assert changed["caller_of_assembly"] == {"mmulctl"}, (base, level, changed)
