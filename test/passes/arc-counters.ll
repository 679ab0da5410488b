; RUN: xise-opt -passes=arc-counters,verify -S %s | FileCheck %s

target datalayout = "e-m:e-p:32:32-i64:32-f64:32-v64:32-v128:32-a:0:32-n32-S32"
target triple = "arc-unknown-elf"

; The stores bound the count, which is then the bytes over 4.
; CHECK-LABEL: @walks(
; CHECK:      [[COUNT:%.*]] = lshr i32 %bytes, 2
; CHECK:      [[LEFT:%.*]] = phi i32 [ [[COUNT]], %entry ]
; CHECK:      @llvm.loop.decrement.reg.i32(i32 [[LEFT]], i32 1)
; CHECK:      br i1 {{.*}}, label %loop, label %exit, !xise.bounded
define void @walks(ptr %start, i32 %bytes) {
entry:
  %end = getelementptr i8, ptr %start, i32 %bytes
  br label %loop
loop:
  %p = phi ptr [ %start, %entry ], [ %next, %loop ]
  store i32 1, ptr %p
  %next = getelementptr inbounds i8, ptr %p, i32 4
  %done = icmp eq ptr %next, %end
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; A device's addresses bound nothing.
; CHECK-LABEL: @may_wrap(
; CHECK:      phi i32 [ %n, %entry ]
; CHECK:      br i1 {{.*}}, label %loop, label %exit{{$}}
define void @may_wrap(ptr %start, i32 %n) {
entry:
  br label %loop
loop:
  %p = phi ptr [ %start, %entry ], [ %next, %loop ]
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  store volatile i32 1, ptr %p
  %next = getelementptr i8, ptr %p, i32 4
  %i.next = add i32 %i, 1
  %more = icmp ne i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
