; RUN: xise-llc -mtriple=riscv32 -mattr=+xmmul -verify-machineinstrs <%s \
; RUN:   | FileCheck %s --implicit-check-not='mmul a'
; RUN: xise-llc -mtriple=riscv32 -mattr=+xmmul -verify-machineinstrs -O0 -filetype=obj <%s >%t.o

; PARTIAL is clear again before the next call.
define void @speed(ptr %r, ptr %a, ptr %b, ptr %n) nounwind {
; CHECK-LABEL: speed:
; CHECK:          csrwi mmulctl, 1
; CHECK-NEXT:     [[LOOP:.LBB[0-9_]+]]:
; CHECK-COUNT-64: mmul a0, a1, a2, a3, 8
; CHECK-NEXT:     csrr a4, mmulctl
; CHECK-NEXT:     andi a4, a4, 2
; CHECK-NEXT:     beqz a4, [[LOOP]]
; CHECK:          csrwi mmulctl, 0
; CHECK-NEXT:     tail next
  call void @llvm.xise.mmul.partial(ptr %r, ptr %a, ptr %b, ptr %n, i32 8)
  tail call void @next()
  ret void
}

; 96 steps are three runs of 32.
define void @odd_length(ptr %r, ptr %a, ptr %b, ptr %n) nounwind {
; CHECK-LABEL: odd_length:
; CHECK-COUNT-32: mmul a0, a1, a2, a3, 3
; CHECK-NEXT:     csrr
  call void @llvm.xise.mmul.partial(ptr %r, ptr %a, ptr %b, ptr %n, i32 3)
  ret void
}

define void @size(ptr %r, ptr %a, ptr %b, ptr %n) nounwind optsize {
; CHECK-LABEL: size:
; CHECK-COUNT-8: mmul a0, a1, a2, a3, 8
; CHECK-NEXT:    csrr
  call void @llvm.xise.mmul.partial(ptr %r, ptr %a, ptr %b, ptr %n, i32 8)
  ret void
}

; Branch relaxation knows the loop's size: its 276 bytes put this branch's target
; past the 4 KiB that a conditional branch reaches.
define void @far(ptr %x, i1 %skip) nounwind {
; CHECK-LABEL: far:
; CHECK:          beqz a1, [[NEAR:.LBB[0-9_]+]]
; CHECK-NEXT:     j
; CHECK-NEXT:     [[NEAR]]:
; CHECK-COUNT-64: mmul a0, a0, a0, a0, 8
  br i1 %skip, label %done, label %work
work:
  call void asm sideeffect ".space 3820", ""()
  call void @llvm.xise.mmul.partial(ptr %x, ptr %x, ptr %x, ptr %x, i32 8)
  br label %done
done:
  ret void
}

declare void @next()
