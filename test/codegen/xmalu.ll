; RUN: xise-llc -mtriple=riscv32 -mattr=+xmalu -verify-machineinstrs %s -o - | FileCheck %s
; RUN: xise-llc -mtriple=riscv32 -mattr=+xmalu -verify-machineinstrs -O0 %s -o - | FileCheck %s
; IR that Clang does not make. test/clang has the rest.

declare <11 x i32> @may_throw()
declare i32 @personality(...)

; CHECK-LABEL: merges_an_invoke:
; CHECK:       call may_throw
; CHECK:       malu.wr {{m[0-9]+}}, {{[a-z0-9]+}}, 10
; CHECK:       malu.poly
define void @merges_an_invoke(i1 %calls) personality ptr @personality {
entry:
  br i1 %calls, label %call, label %merge
call:
  %result = invoke <11 x i32> @may_throw() to label %merge unwind label %thrown
merge:
  %poly = phi <11 x i32> [zeroinitializer, %entry], [%result, %call]
  call void @llvm.xise.malu.poly.v11i32(<11 x i32> %poly)
  ret void
thrown:
  %pad = landingpad {ptr, i32} cleanup
  ret void
}
