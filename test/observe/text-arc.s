; The trace and the profile on ARC: flags, a loop, a delay slot, windows and a frame.
; RUN: %arc_gcc -nostdlib -Wa,-I%S/../emulator/arc/Inputs %s -o %t
; RUN: xise-run --ext xy --trace --profile %t 2>&1 | FileCheck %s --match-full-lines

.include "agu.s"
.globl _start
_start:
  stream 0, BANK_X
  bl.d work
  sub.f r1, r12, r12
  mov r8, 93
  trap_s 0

.balign 4
work:
  enter_s {r13, blink}
  mov lp_count, 2
  lp .Ldone
  add agu_u0, agu_u0, agu_u0
.Ldone:
  mov.ne r0, 1
  leave_s {r13, blink, pcl}

; CHECK:      core: em
; CHECK:       2 0 {{.*}} _start sr r12, [agu_ap0] agu_ap0=c0000000
; CHECK:       6 0 {{.*}} _start bl.d 0x{{.*}} <work>
; CHECK-NEXT:  7 0 {{.*}} _start sub.f r1, r12, r12 blink=[[BACK:.*]] r1=00000000 Z=1 N=0 C=0 V=0
; CHECK-NEXT:  8 0 {{.*}} work enter_s {{.*}}]=[[BACK]] [{{.*}}]=00000000 sp={{.*}}
; CHECK-NEXT: 11 0 {{.*}} work mov lp_count, 0x2 lp_count=00000002
; CHECK-NEXT: 12 0 {{.*}} work lp 0x{{.*}} <work+0x{{.*}}> lp_start={{.*}} lp_end={{.*}}
; CHECK-NEXT: 13 0 {{.*}}, agu_u0 agu_ap0=c000000c [c0000008]=00000000 lp_count=00000001
; CHECK-NEXT: 15 0 {{.*}}, agu_u0 agu_ap0=c0000018 [c0000014]=00000000 lp_count=00000000
; CHECK-NEXT: 17 0 {{.*}} work mov.ne r0, 0x1
; CHECK-NEXT: 18 0 {{.*}} work leave_s {{.*}} blink=[[BACK]] r13=00000000 sp={{.*}}
; CHECK-NEXT: 22 0 {{.*}} _start mov r8, 0x5d r8=0000005d

; CHECK:      self share inclusive share calls stack banks function
; CHECK-NEXT: 14 58.3% 14 58.3% 1 8 2 work
; CHECK-NEXT: 10 41.7% 24 100.0% 1 8 0 _start
