# What a program can see of its start is the same on every run: the counters, the address of its
# first argument, its environment and its random bytes.
#
# RUN: rm -rf %t && mkdir -p "%t/a long name, with spaces" && cd %t
# RUN: %rv32i -march=rv32imc_zkr %bare %s -o a
# RUN: cp a "a long name, with spaces/program.elf" && chmod 400 a\ long*/program.elf
# RUN: xise-run --stats a x > first 2>&1
# RUN: FileCheck %s < first
# RUN: (ulimit -S -s 20000 || true; \
# RUN:  env QEMU_STRACE=1 QEMU_CPU=any PYTHONHOME=/nowhere PADDING=$(seq -s, 999) \
# RUN:  xise-run --stats a\ long*/program.elf x > second 2>&1)
# RUN: diff first second
#
# CHECK: environment 0
# CHECK: cycles: [[#]]

.include "measure.s"

function _start
  lw a0, 16(sp)
  print environment
  lw a0, 8(sp)
  srli a0, a0, 16
  print argument-high
  lhu a0, 8(sp)
  print argument-low
  csrrw a0, seed, zero
  slli a0, a0, 16
  srli a0, a0, 16
  print random
  csrr a0, time
  print time
  exit 0
