# A program that leaves through semihosting has its status and its counts too.
#
# RUN: %rv32i %bare %s -o %t
# RUN: %run --stats %t | FileCheck %s
# CHECK: instructions: 5
# CHECK: status 9

.include "linux.s"
.option norvc

.balign 32
function _start
  li a0, 0x20 # SYS_EXIT_EXTENDED
  la a1, reason
  slli zero, zero, 0x1f
  ebreak
  srai zero, zero, 7

.data
reason:
  .word 0x20026, 9 # ADP_Stopped_ApplicationExit
