# SPDX-License-Identifier: GPL-2.0-or-later

arc_ss = ss.source_set()
arc_ss.add(
  decodetree.process('insn16.decode', extra_args: '--insnwidth=16'),
  decodetree.process('insn32.decode'),
  files(
    'apex.c',
    'auxiliary.c',
    'cpu.c',
    'decode.c',
    'decode16.c',
    'decode32.c',
    'describe.c',
    'exception.c',
    'gdbstub.c',
    'registers.c',
    'report.c',
    'timing.c',
    'track.c',
    'translate.c',
    'xy.c',
  ),
)

arc_machine_ss = ss.source_set()
arc_machine_ss.add(files(
  'machine/auxiliary.c',
  'machine/clocks.c',
  'machine/cpu.c',
  'machine/frame.c',
  'machine/gdbstub.c',
  'machine/interrupts.c',
  'machine/memory.c',
  'machine/status.c',
  'machine/trap.c',
))

target_arch += {'arc': arc_ss}
target_softmmu_arch += {'arc': arc_machine_ss}
