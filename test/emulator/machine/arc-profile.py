# RUN: %python %s %t
"""The cycles of a trap belong to its handler, and follow a model's wait states."""

import sys
from pathlib import Path

from arc_firmware import build_firmware
from harness.observed import observe

build_firmware(sys.argv[1], """
  set_vector 9, on_trap
  set_vector 40, on_interrupt
  set_aux aux_irq_ctrl, 2
  mov r22, 0
  trap_s 0
  set_aux aux_irq_hint, 40
  seti
  exit 0
.balign 4
.type on_trap, @function
on_trap: rtie
.size on_trap, . - on_trap
.type on_interrupt, @function
on_interrupt: sr r22, [aux_irq_hint]
  rtie
.size on_interrupt, . - on_interrupt
""")

model = Path(sys.argv[1] + ".toml")
for waits in (0, 3):
    model.write_text(f"wait-states = {waits}\n")
    status, messages, report = observe("--machine", "--profile", f"--model={model}", sys.argv[1])
    assert status == 0, messages
    cycles = {function["name"]: function["self"] for function in report["functions"]}
    word = 1 + waits
    # An entry takes 2 and its words, the vector among them. So does rtie, which reads no vector.
    assert cycles["on_trap"] == 2 + word + 2, cycles
    assert cycles["on_interrupt"] == 2 + 7 * word + 1 + 2 + 6 * word, cycles
    assert sum(cycles.values()) == report["cycles"], (cycles, report["cycles"])
