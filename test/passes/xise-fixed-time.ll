; RUN: xise-opt -mtriple=riscv32 -mattr=+m -passes=xise-fixed-time -S %s \
; RUN:   -xise-trace=xise-fixed-time 2>%t | FileCheck %s
; RUN: FileCheck %s --check-prefix=TRACE --implicit-check-not=rewrites <%t

; TRACE: xise-fixed-time: divisions: rewrites
; TRACE: xise-fixed-time: divisions: rewrites
; CHECK-LABEL: @divisions(
; CHECK-NOT:   {{udiv|srem}}
; CHECK:       mul i64 {{.*}}, 3435973837
; CHECK-NOT:   {{udiv|srem}}
; CHECK:       udiv i64 %y, %y
define void @divisions(i32 %x, i64 %y) "xise-branch-free" {
  %short = udiv i32 %x, 10
  %long = srem i64 %y, 1000003
  %variable = udiv i64 %y, %y
  ret void
}

; TRACE: xise-fixed-time: zeros: rewrites
; TRACE: xise-fixed-time: zeros: rewrites
; CHECK-LABEL: @zeros(
; CHECK:       @llvm.ctpop.i32(
; CHECK:       @llvm.ctlz.i32(i32 %x, i1 true)
define void @zeros(i32 %x) "xise-branch-free" {
  %trailing = call i32 @llvm.cttz.i32(i32 %x, i1 true)
  %leading = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  ret void
}

; CHECK-LABEL: @without_the_rule(
; CHECK-NEXT:  srem
define i64 @without_the_rule(i64 %y) {
  %long = srem i64 %y, 1000003
  ret i64 %long
}
