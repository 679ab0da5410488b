; RUN: xise-opt -mtriple=arc -passes=xise-widen-phis -S %s | FileCheck %s

; CHECK-LABEL: @largest(
; CHECK:       [[BEST:%.*]] = phi i32 [ -128, %entry ], [ [[NEXT:%.*]], %loop ]
; CHECK:       [[X:%.*]] = sext i8 %x to i32
; CHECK:       %more = icmp slt i32 [[BEST]], [[X]]
; CHECK:       [[NEXT]] = call i32 @llvm.smax.i32(i32 [[BEST]], i32 [[X]])
; CHECK:       ret i32 [[NEXT]]
define i32 @largest(ptr %p) {
entry:
  br label %loop
loop:
  %best = phi i8 [ -128, %entry ], [ %next, %loop ]
  %x = load volatile i8, ptr %p
  %more = icmp slt i8 %best, %x
  %next = call i8 @llvm.smax.i8(i8 %best, i8 %x)
  br i1 %more, label %loop, label %end
end:
  %result = sext i8 %next to i32
  ret i32 %result
}

; A signed maximum would be wrong for values that are extended by zeros.
; CHECK-LABEL: @both_ways(
; CHECK:       phi i8
define i32 @both_ways(ptr %p, i1 %more) {
entry:
  br label %loop
loop:
  %best = phi i8 [ -128, %entry ], [ %next, %loop ]
  %x = load volatile i8, ptr %p
  %next = call i8 @llvm.smax.i8(i8 %best, i8 %x)
  br i1 %more, label %loop, label %end
end:
  %result = zext i8 %next to i32
  ret i32 %result
}
