# SPDX-License-Identifier: GPL-2.0-or-later

riscv_ss.add(
  decodetree.process('insn.decode', extra_args: '--static-decode=decode_xise'),
  decodetree.process('describe16.decode', extra_args: ['--static-decode=describe16', '--insnwidth=16']),
  decodetree.process('describe32.decode', extra_args: '--static-decode=describe32'),
  files('csr.c', 'describe.c', 'helper.c'),
)
