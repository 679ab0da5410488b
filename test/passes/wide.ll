; RUN: xise-opt -mtriple=riscv32 -mattr=+m,+xcrf -passes=wide,verify -S %s \
; RUN:   -xise-trace=wide 2>%t | FileCheck %s --implicit-check-not='{{i(256|512) }}'
; RUN: FileCheck %s --check-prefix=TRACE <%t

; The back end leaves a function without the driver's attribute to LLVM.
; RUN: xise-llc -mtriple=riscv32 -mattr=+m,+xcrf -stop-after=wide %s -o - \
; RUN:   | FileCheck %s --check-prefix=LLC
; LLC: %sum = add i256

; The carry stays in its flag.
; TRACE: wide: sum: emits {{[0-9]+}} instructions for
; CHECK-LABEL: @sum(
; CHECK:     @llvm.xise.crf.add(
; CHECK-NOT: carry
; CHECK:     @llvm.xise.crf.addc(
; CHECK:     ret void
define void @sum(ptr %r, ptr %a) {
  %x = load i256, ptr %a
  %y = load i256, ptr %r
  %sum = add i256 %x, %y
  store i256 %sum, ptr %r
  ret void
}

; The operands have 256 bits, whatever their type, and are one and the same.
; CHECK-LABEL:   @square(
; CHECK-COUNT-3: call void @llvm.xise.crf.mul(
; CHECK-NOT:     @llvm.xise.crf.mul(
; CHECK:         ret void
define void @square(ptr %r, ptr %a) {
  %x = load i256, ptr %a
  %wide = zext i256 %x to i512
  %square = mul i512 %wide, %wide
  store i512 %square, ptr %r
  ret void
}

; A remainder's bound holds around the loop, so one subtraction is enough, and
; the variable stays in the CRF.
; CHECK-LABEL:   @doubling(
; CHECK-COUNT-2: phi <4 x i32>
; CHECK:         @llvm.xise.crf.sub(
; CHECK-NOT:     {{crf.sub\(|crf.mul|load}}
; CHECK:         br i1
define void @doubling(ptr %r, i32 %n) {
entry:
  br label %loop
loop:
  %x = phi i256 [ 1, %entry ], [ %next, %loop ]
  %i = phi i32 [ %n, %entry ], [ %left, %loop ]
  %twice = add i256 %x, %x
  %next = urem i256 %twice, 21888242871839275222246405745257275088696311157297823662689037894645226208583
  %left = sub i32 %i, 1
  %more = icmp ne i32 %left, 0
  br i1 %more, label %loop, label %exit
exit:
  store i256 %next, ptr %r
  ret void
}

; A load is not repeated after a store that may change it.
; CHECK-LABEL:   @overwritten(
; CHECK-COUNT-2: load <4 x i32>
; CHECK:         store i32 0, ptr %other
; CHECK-NOT:     load
; CHECK:         ret void
define void @overwritten(ptr %a, ptr %other) {
  %x = load i256, ptr %a
  store i32 0, ptr %other
  %next = add i256 %x, 1
  store i256 %next, ptr %a
  ret void
}
