; test/xy/link/libraries.test has what the link makes of the description.
; RUN: xise-opt -passes=xy-uses -xise-trace=xy-uses -S %s 2>&1 | FileCheck %s

target datalayout = "e-m:e-p:32:32-i64:32-f64:32-v64:32-v128:32-a:0:32-n32-S32"
target triple = "arc-unknown-elf"

; Two streams, their conflict, a store of a pointer, and a call.
; CHECK: xy-uses: f: has 5 events
; A variable that may move needs a symbol.
; CHECK: @table = internal constant
; CHECK: c"\01\01%table\00{{.*}}f\00\05{{.*}}g\00{{.*}}", section ".xise.banks"
@table = private constant [4 x i32] [i32 1, i32 2, i32 3, i32 4] "xise-movable"

declare void @g(ptr)

define i32 @f(ptr %p, ptr %q) "target-features"="+xy" {
  %a = call i32 @llvm.xise.agu.load(i32 0, i32 7, ptr %p)
  %b = call i32 @llvm.xise.agu.load(i32 1, i32 6, ptr @table)
  %product = mul i32 %a, %b
  store ptr %p, ptr %q
  call void @g(ptr %q)
  ret i32 %product
}
