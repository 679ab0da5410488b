# One instruction for each row of --stats, with its cycles.
.include "apex.s"

.globl _start, extended, endless
_start:
  ld r0, [sp]               # 1
  mpy r0, r0, r0            # a stall, and 1
  st 0x10000, [sp]          # 2
  mpyd r2, r0, r0           # 2
  div r0, r0, r0            # 34
  lr r0, [0x104]            # 4
  enter_s {r13-r14}         # 3
  mov blink, r0             # 1
  leave_s {r13-r15}         # 4
  brne r0, 0, 1f            # 2
1: b 1f                     # 2
1: b.d 1f                   # 1
  mov r0, 7                 # 1
1: mov r8, 93               # 1
  trap_s 0                  # 1

extended:
  bic r1, sp, 15            # 1
  sr r1, [mmuln]            # 1
  sr 1, [mmulwords]         # 2
  mmul r1, r1, r1           # 73
  enc64 0, r0, 64           # 2
  crf_ld r1, r1, 4          # 2
  crf_st r0, r1, 4          # 2
  crf_mul 0, r0, r0         # 15
  crf_mflo r0, r0, 0        # 1
  mword 0, r0               # 1
  shacc r0, 0               # a stall, and 1
  mov r8, 93                # 1
  trap_s 0                  # 1

endless:
  b @endless
