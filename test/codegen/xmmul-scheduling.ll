; The scheduler may move a load across mmul exactly when mmul does not write it. Under i5 it wants
; to, as the load's result is then ready when it is used. The operand may well be what is loaded.
; RUN: xise-llc -mtriple=riscv32 -mcpu=xise-i5 -verify-machineinstrs <%s | FileCheck %s

; CHECK-LABEL: past_the_result:
; CHECK:      lw [[X:a[0-9]]], 32(a0)
; CHECK-NEXT: mmul
; CHECK-NEXT: sw [[X]], 0(a0)
define void @past_the_result(ptr %r, ptr %x) nounwind {
  call void @llvm.xise.mmul(ptr %r, ptr %x, ptr %x, ptr %x, i32 8)
  %p = getelementptr i8, ptr %r, i32 32
  %value = load i32, ptr %p
  store i32 %value, ptr %r
  ret void
}

; CHECK-LABEL: in_the_result:
; CHECK:      mmul
; CHECK-NEXT: lw {{a[0-9]}}, 28(a0)
define void @in_the_result(ptr %r, ptr %x) nounwind {
  call void @llvm.xise.mmul(ptr %r, ptr %x, ptr %x, ptr %x, i32 8)
  %p = getelementptr i8, ptr %r, i32 28
  %value = load i32, ptr %p
  store i32 %value, ptr %r
  ret void
}
