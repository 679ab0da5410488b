# RUN: %python %s %t
"""Handlers that GCC compiles, with each frame that -mirq-ctrl-saved may leave to the core."""

import sys

from arc_firmware import INPUTS, build_firmware, printed_by

START = """
  bl main
  expect r0, 0
  exit 0
"""

# GCC's option, and the same as a value of aux_irq_ctrl.
FRAMES = {None: 0, "r0-r3": 2, "r0-r11,lp_count": 0x406, "r0-r13,blink,lp_count": 0x607}

for saved, control in FRAMES.items():
    flags = [f"-mirq-ctrl-saved={saved}"] if saved else []
    # If the core saves blink, GCC 12 pops from the wrong places in a handler that makes a call.
    if "blink" in (saved or ""):
        flags.append("-DINLINE_HASH")
    for level, kind in (("-O2", "ilink"), ("-Os", "firq")):
        build_firmware(sys.argv[1], START, level, f"-DSAVED={control}", f'-DFAST_KIND="{kind}"',
                       *flags, "-mno-sdata", "-mno-millicode", INPUTS / "arc-handlers.c")
        printed_by(sys.argv[1])
