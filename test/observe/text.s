# The trace, the table and the annotation of a program whose cycles are counted below.
# RUN: xise-clang -mcpu=xise-i5 -g -nostdlib %s -o %t
# RUN: xise-run --trace %t 2>&1 | FileCheck %s --check-prefix=TRACE --match-full-lines
# RUN: xise-run --trace-function=work %t 2>&1 | FileCheck %s --check-prefix=ONE
# RUN: xise-run --profile --annotate=_start --annotate=unused --stats %t 2>&1 \
# RUN:   | FileCheck %s --match-full-lines

.option norelax
.text
.globl _start
_start:
  addi sp, sp, -48
  li s0, 2
.Lagain:
  jal work
  addi s0, s0, -1
  bnez s0, .Lagain
  li a0, 0
  li a7, 93
  ecall

work:
  sw s0, 0(sp)
  lw a0, 0(sp)
  mul a0, a0, a0
  csrw fe1, a0
  mword s0
  shacc a1
  crf.zext c3, a0
  crf.sub c4, c0, c3
  ret

unused:
  ret

# TRACE:      core: i5
# TRACE-NEXT: cycle stall address function instruction results
# TRACE-NEXT:  0 0 10000 _start addi sp, sp, -0x30 sp=[[SP:[0-9a-f]+]]
# TRACE-NEXT:  1 0 10002 _start li s0, 0x2 s0=00000002
# TRACE-NEXT:  2 0 10004 _start jal 0x{{.*}} <work> ra=00010006
# TRACE-NEXT:  5 0 {{.*}} work sw s0, 0x0(sp) [[[SP]]]=00000002
# TRACE-NEXT:  6 0 {{.*}} work lw a0, 0x0(sp) a0=00000002
# TRACE-NEXT:  8 1 {{.*}} work mul a0, a0, a0 a0=00000004
# TRACE-NEXT: 10 1 {{.*}} work csrw fe1, a0 fe1=00000004
# TRACE-NEXT: 11 0 {{.*}} work mword s0 acc={{0{56}0000000800000000}}
# TRACE-NEXT: 13 1 {{.*}} work shacc a1 acc={{0{71}8}} a1=00000000
# TRACE-NEXT: 14 0 {{.*}} work crf.zext c3, a0 c3={{0{31}4}}
# TRACE-NEXT: 15 0 {{.*}} work crf.sub c4, c0, c3 crfflags=00000001 c4={{f{31}c}}
# TRACE-NEXT: 16 0 {{.*}} work ret
# TRACE-NEXT: 19 0 {{.*}} _start addi s0, s0, -0x1 s0=00000001
# TRACE-NEXT: 20 0 {{.*}} _start bnez s0, {{.*}}
# TRACE-NEXT: 23 0 {{.*}} _start jal {{.*}}
# TRACE:      44 0 {{.*}} _start ecall

# ONE-NOT:      _start
# ONE-COUNT-18: {{[0-9a-f]}} work
# ONE-NOT:      {{.}}_start
# ONE-NOT:      work

# CHECK:      cycles: 45
# CHECK-NEXT: instructions: 29
# CHECK-NEXT: stalls: 6
# CHECK-NEXT: stack: 48 bytes
# CHECK:      self share inclusive share calls stack stall:load stall:multiply stall:mword function
# CHECK-NEXT: 28 62.2% 28 62.2% 2 0 2 2 2 work
# CHECK-NEXT: 17 37.8% 45 100.0% 1 48 0 0 0 _start
# CHECK-NEXT: 45 2 2 2 (total)
# CHECK:      _start: 17 cycles of its own, 45 in all, in 1 call
# CHECK-NEXT: cycles stall:load stall:multiply stall:mword times callee address instruction source
# CHECK-NEXT: 1 . . . 1 . 10000 addi sp, sp, -0x30 text.s:12 addi sp, sp, -48
# CHECK-NEXT: 1 . . . 1 . 10002 li s0, 0x2 text.s:13 li s0, 2
# CHECK-NEXT: 6 . . . 2 28 10004 jal {{.*}} text.s:15 jal work
# CHECK-NEXT: 2 . . . 2 . {{.*}} text.s:16 addi s0, s0, -1
# CHECK-NEXT: 4 . . . 2 . {{.*}} text.s:17 bnez s0, .Lagain
# CHECK:      unused: it did not run
# CHECK:      . . . . . . {{.*}} ret text.s:34 ret
