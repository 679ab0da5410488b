; The optimiser knows that mmul writes the result's words, reads the operands', and nothing else.
; RUN: xise-opt -passes=gvn,dse,instcombine -S <%s | FileCheck %s
; RUN: sed 's/xise\.mmul(/xise.mmul.partial(/' %s | xise-opt -passes=gvn,dse,instcombine -S \
; RUN:   | FileCheck %s

; CHECK-LABEL: @around_the_result(
; CHECK:      call void @llvm.xise.mmul
; CHECK-NEXT: [[LAST:%.*]] = load i8, ptr %last
; CHECK-NEXT: [[SUM:%.*]] = add i8 [[LAST]], 3
; CHECK-NEXT: ret i8 [[SUM]]
define i8 @around_the_result(ptr %r, ptr %x) {
  %before = getelementptr i8, ptr %r, i32 -1
  %last = getelementptr i8, ptr %r, i32 31
  %after = getelementptr i8, ptr %r, i32 32
  store i8 1, ptr %before
  store i8 4, ptr %last
  store i8 2, ptr %after
  call void @llvm.xise.mmul(ptr %r, ptr %x, ptr %x, ptr %x, i32 8)
  %b = load i8, ptr %before
  %a = load i8, ptr %after
  %l = load i8, ptr %last
  %outside = add i8 %a, %b
  %sum = add i8 %outside, %l
  ret i8 %sum
}

; CHECK-LABEL: @operands_are_not_written(
; CHECK: ret i32 6
define i32 @operands_are_not_written(ptr noalias %r, ptr noalias %a, ptr noalias %b, ptr noalias %n) {
  store i32 1, ptr %a
  store i32 2, ptr %b
  store i32 3, ptr %n
  call void @llvm.xise.mmul(ptr %r, ptr %a, ptr %b, ptr %n, i32 8)
  %x = load i32, ptr %a
  %y = load i32, ptr %b
  %z = load i32, ptr %n
  %xy = add i32 %x, %y
  %sum = add i32 %xy, %z
  ret i32 %sum
}

; CHECK-LABEL: @only_the_operands_are_read(
; CHECK-NOT: store i8 2
; CHECK:     store i8 1
; CHECK-NOT: store i8 2
; CHECK:     call void @llvm.xise.mmul
define void @only_the_operands_are_read(ptr noalias %r, ptr noalias %a, ptr noalias %n) {
  %last = getelementptr i8, ptr %n, i32 31
  %after = getelementptr i8, ptr %n, i32 32
  store i8 1, ptr %last
  store i8 2, ptr %after
  call void @llvm.xise.mmul(ptr %r, ptr %a, ptr %a, ptr %n, i32 8)
  store i8 3, ptr %last
  store i8 4, ptr %after
  ret void
}

; CHECK-LABEL: @the_result_is_overwritten(
; CHECK-NEXT: call void @llvm.xise.mmul
; CHECK-NEXT: ret void
define void @the_result_is_overwritten(ptr noalias %r, ptr noalias %x) {
  store i32 1, ptr %r
  call void @llvm.xise.mmul(ptr %r, ptr %x, ptr %x, ptr %x, i32 8)
  ret void
}

; CHECK-LABEL: @a_result_in_place_is_read_first(
; CHECK-NEXT: store i32 1, ptr %r
; CHECK-NEXT: call void @llvm.xise.mmul
; CHECK-NEXT: call void @llvm.xise.mmul
define void @a_result_in_place_is_read_first(ptr noalias %r, ptr noalias %x) {
  store i32 1, ptr %r
  call void @llvm.xise.mmul(ptr %r, ptr %x, ptr %r, ptr %x, i32 8)
  call void @llvm.xise.mmul(ptr %r, ptr %x, ptr %r, ptr %x, i32 8)
  ret void
}

; CHECK-LABEL: @an_unused_product_goes(
; CHECK-NEXT: ret void
define void @an_unused_product_goes(ptr %x) {
  %r = alloca [8 x i32]
  call void @llvm.xise.mmul(ptr %r, ptr %x, ptr %x, ptr %x, i32 8)
  ret void
}
