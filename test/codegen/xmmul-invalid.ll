; IR that Clang would not produce gets an error, and no crash.
; RUN: not xise-llc -mtriple=riscv32 <%s 2>&1 >/dev/null | FileCheck %s --check-prefix=OFF
; RUN: not xise-llc -mtriple=riscv32 -mattr=+xmmul <%s 2>&1 >/dev/null \
; RUN:   | FileCheck %s --check-prefix=RV32 --implicit-check-not=error:
; RUN: not xise-llc -mtriple=riscv64 -mattr=+xmmul <%s 2>&1 >/dev/null \
; RUN:   | FileCheck %s --check-prefix=RV64 --implicit-check-not=error:

; OFF: error: {{.*}} in function zero {{.*}}: llvm.xise.mmul needs the xmmul extension
; RV32: error: {{.*}} in function zero {{.*}}: the length of llvm.xise.mmul must be from 1 to 32
; RV64: error: {{.*}} in function zero {{.*}} must be even and from 2 to 64 on RV64
define void @zero(ptr %x) {
  call void @llvm.xise.mmul(ptr %x, ptr %x, ptr %x, ptr %x, i32 0)
  ret void
}

; RV64: error: {{.*}} in function odd
define void @odd(ptr %x) {
  call void @llvm.xise.mmul(ptr %x, ptr %x, ptr %x, ptr %x, i32 3)
  ret void
}

; RV32: error: {{.*}} in function long {{.*}}: the length of llvm.xise.mmul.partial must
define void @long(ptr %x) {
  call void @llvm.xise.mmul.partial(ptr %x, ptr %x, ptr %x, ptr %x, i32 34)
  ret void
}

; RV32: error: {{.*}} in function negative
; RV64: error: {{.*}} in function negative
define void @negative(ptr %x) {
  call void @llvm.xise.mmul(ptr %x, ptr %x, ptr %x, ptr %x, i32 -8)
  ret void
}
