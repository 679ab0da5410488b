// RUN: %rv32e -O1 -S -emit-llvm %s -o - | FileCheck %s
// RUN: %rv64 -O1 -S -emit-llvm %s -o - | FileCheck %s
// RUN: %arc+xmmul -O1 -S -emit-llvm %s -o - | FileCheck %s
// RUN: %rv32e -O0 -S %s -o - | FileCheck %s --check-prefix=ASM
// RUN: %rv32i -O2 -S %s -o - | FileCheck %s --check-prefix=ASM

#if !__ARC_XMMUL__ && (__riscv_xmmul != 1000000 || !defined(__riscv_zicsr))
#error the macros are missing
#endif
#if !__has_builtin(__builtin_mmul) || !__has_builtin(__builtin_mmul_partial)
#error the builtins are missing
#endif

// CHECK-LABEL: @whole(
// CHECK: call void @llvm.xise.mmul(ptr %0, ptr %1, ptr %2, ptr %3, i32 8)
// CHECK: declare void @llvm.xise.mmul(ptr nocapture writeonly,
// CHECK-SAME: ptr nocapture readonly, ptr nocapture readonly,
// CHECK-SAME: ptr nocapture readonly, i32 immarg)
// ASM-LABEL: whole:
// ASM: mmul a0, a1, a2, a3, 8
void whole(void *r, const void *a, const void *b, const void *n) {
  __builtin_mmul(r, a, b, n, 8);
}

// CHECK-LABEL: @partial(
// CHECK: call void @llvm.xise.mmul.partial(ptr %0, ptr %1, ptr %2, ptr %3, i32 4)
// ASM-LABEL: partial:
// ASM: csrwi mmulctl, 1
// ASM: mmul {{.*}}, 4
// ASM: csrwi mmulctl, 0
void partial(void *r, const void *a, const void *b, const void *n) {
  enum { BITS = 128 };
  __builtin_mmul_partial(r, a, b, n, BITS / (8 * sizeof(int)));
}
