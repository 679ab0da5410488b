# SPDX-License-Identifier: GPL-2.0-or-later

riscv_ss.add(
  decodetree.process('mmul.decode', extra_args: '--static-decode=decode_mmul'),
  decodetree.process('operation.decode', extra_args: '--static-decode=decode_operation'),
  decodetree.process('describe16.decode', extra_args: ['--static-decode=describe16', '--insnwidth=16']),
  decodetree.process('describe32.decode', extra_args: '--static-decode=describe32'),
  files('counters.c', 'cpu.c', 'csr.c', 'decode.c', 'describe.c', 'helper.c', 'registers.c'),
)
riscv_ss.add(when: 'CONFIG_USER_ONLY', if_true: [
  decodetree.process('flow16.decode', extra_args: ['--static-decode=flow16', '--insnwidth=16']),
  decodetree.process('flow32.decode', extra_args: '--static-decode=flow32'),
  files('flow.c', 'track.c'),
])
riscv_ss.add(when: 'CONFIG_SOFTMMU', if_true: files('timer.c'))
