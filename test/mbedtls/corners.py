# REQUIRES: all-tests
# RUN: rm -rf %t && mkdir %t && %python %s %t %build
"""With odd and wrong arguments, and short of memory, the driver answers as Mbed TLS alone does."""

import sys
from pathlib import Path

from harness.mbedtls import EXAMPLE, INPUTS, configure, make, settings_for, sources
from harness.toolchain import run

work, build = map(Path, sys.argv[1:])
mbedtls = sources(work)
answers = []
for switch in ("OFF", "ON"):
    configure(INPUTS / "corners", work / switch, mbedtls, f"-DEXAMPLE={EXAMPLE}",
              f"-DWITH_DRIVER={switch}", "-DCMAKE_BUILD_TYPE=None", *settings_for(build, "host"))
    make(work / switch, "corners")
    program = work / switch / "corners"
    assert ("xise_aes_init" in run("nm", program)) == (switch == "ON")
    answers.append(run(program).splitlines())

differences = [(number, *pair) for number, pair in enumerate(zip(*answers, strict=True))
               if pair[0] != pair[1]]
assert not differences, differences[:20]
# Success, and each error that the cases are meant to meet.
assert {line.split()[2] for line in answers[0]} >= {"0", "-135", "-137", "-138", "-149"}
