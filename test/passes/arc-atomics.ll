; RUN: xise-opt -passes=arc-atomics -xise-trace=arc-atomics -S %s 2>%t | FileCheck %s
; RUN: FileCheck %s --check-prefix=TRACE <%t
; RUN: not --crash xise-llc -start-after=arc-atomics %s -o %t.s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=SKIPPED
; SKIPPED: arc-isel: broken invariant in '{{.*}}': arc-atomics has lowered every atomic operation

target datalayout = "e-m:e-p:32:32-i64:32-f64:32-v64:32-v128:32-a:0:32-n32-S32"
target triple = "arc-unknown-elf"

; CHECK-LABEL: @read(
; CHECK-NEXT: call void asm sideeffect "", "~{memory}"()
; CHECK-NEXT: load volatile i32, ptr %p
; CHECK-NEXT: call void asm sideeffect "", "~{memory}"()
define i32 @read(ptr %p) {
  %v = load atomic i32, ptr %p acquire, align 4
  ret i32 %v
}

; TRACE: arc-atomics: add: lowers: %old = atomicrmw add
; CHECK-LABEL: @add(
; CHECK-NEXT: [[SAVED:%.*]] = call i32 @llvm.xise.arc.clri()
; CHECK-NEXT: [[OLD:%.*]] = load i32, ptr %p
; CHECK-NEXT: [[NEW:%.*]] = add i32 [[OLD]], 1
; CHECK-NEXT: store i32 [[NEW]], ptr %p
; CHECK-NEXT: call void @llvm.xise.arc.seti(i32 [[SAVED]])
; CHECK-NEXT: ret i32 [[OLD]]
define i32 @add(ptr %p) {
  %old = atomicrmw add ptr %p, i32 1 seq_cst
  ret i32 %old
}

; CHECK-LABEL: @exchange(
; CHECK-NEXT: call i32 asm sideeffect "ex{{.*}}(ptr %p, i32 %new)
; CHECK-NEXT: ret
define i32 @exchange(ptr %p, i32 %new) {
  %old = atomicrmw xchg ptr %p, i32 %new seq_cst
  ret i32 %old
}
