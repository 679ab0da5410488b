; RUN: xise-llc -mtriple=riscv32 -mattr=+xmmul -verify-machineinstrs <%s \
; RUN:   | FileCheck %s -D#PER_WORD=1
; RUN: xise-llc -mtriple=riscv32 -mcpu=xise-e2 -target-abi=ilp32e -verify-machineinstrs <%s \
; RUN:   | FileCheck %s -D#PER_WORD=1
; RUN: xise-llc -mtriple=riscv64 -mattr=+xmmul -verify-machineinstrs <%s \
; RUN:   | FileCheck %s -D#PER_WORD=2
; RUN: xise-llc -mtriple=riscv32 -mattr=+xmmul -verify-machineinstrs -O0 <%s \
; RUN:   | FileCheck %s --check-prefix=O0
; RUN: xise-llc -mtriple=riscv32 -mattr=+xmmul -stop-after=finalize-isel <%s \
; RUN:   | FileCheck %s --check-prefix=MIR

; The intrinsic counts 32-bit words, and the instruction XLEN-bit words.
define void @whole(ptr %r, ptr %a, ptr %b, ptr %n) nounwind {
; CHECK-LABEL: whole:
; CHECK:      # %bb.0:
; CHECK-NEXT:   mmul a0, a1, a2, a3, [[#div(8, PER_WORD)]]
; CHECK-NEXT:   ret
; O0-LABEL: whole:
; O0: mmul a0, a1, a2, a3, 8
; MIR-LABEL: name: whole
; MIR: MMUL {{.*}}, 8 :: (store (s256) into %ir.r, align 4), (load (s256) from %ir.a, align 4), (load (s256) from %ir.b, align 4), (load (s256) from %ir.n, align 4)
  call void @llvm.xise.mmul(ptr %r, ptr %a, ptr %b, ptr %n, i32 8)
  ret void
}

; No register is written, so the result's address survives.
define ptr @in_place(ptr %x, ptr %n) nounwind {
; CHECK-LABEL: in_place:
; CHECK:      # %bb.0:
; CHECK-NEXT:   mmul a0, a0, a0, a1, [[#div(32, PER_WORD)]]
; CHECK-NEXT:   mmul a0, a0, a0, a1, [[#div(32, PER_WORD)]]
; CHECK-NEXT:   ret
  call void @llvm.xise.mmul(ptr %x, ptr %x, ptr %x, ptr %n, i32 32)
  call void @llvm.xise.mmul(ptr %x, ptr %x, ptr %x, ptr %n, i32 32)
  ret ptr %x
}

@modulus = external constant [2 x i32], align 8

define i32 @stack_and_global(i32 %value) nounwind {
; CHECK-LABEL: stack_and_global:
; CHECK-DAG:  sw a0, [[#OFFSET:]](sp)
; CHECK-DAG:  addi [[N:a[0-9]]], {{a[0-9]}}, %lo(modulus)
; CHECK:      mmul [[X:a[0-9]]], [[X]], [[X]], [[N]], [[#div(2, PER_WORD)]]
; CHECK-NEXT: lw a0, [[#OFFSET]](sp)
  %x = alloca [2 x i32], align 8
  store i32 %value, ptr %x
  call void @llvm.xise.mmul(ptr %x, ptr %x, ptr %x, ptr @modulus, i32 2)
  %result = load i32, ptr %x
  ret i32 %result
}
