# SPDX-License-Identifier: GPL-2.0-or-later

riscv_ss.add(
  decodetree.process('xise16.decode', extra_args: ['--static-decode=decode16', '--insnwidth=16']),
  decodetree.process('xise32.decode', extra_args: '--static-decode=decode32'),
  files('counters.c', 'cpu.c', 'csr.c', 'decode-unit.c', 'decode.c', 'describe.c', 'helper.c',
        'registers.c', 'track-coarse.c', 'track-csr.c', 'track.c'),
)
riscv_ss.add(when: 'CONFIG_SOFTMMU', if_true: files('timer.c', 'traps.c'))
