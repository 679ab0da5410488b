// RUN: xise-clang -march=rv32imc -S -Xclang -verify -DBAD %s -o /dev/null
// RUN: xise-clang -march=rv32imc -O1 -S %s -o - | FileCheck %s
// RUN: %arc -S -Xclang -verify -DBAD %s -o /dev/null

#if defined(__riscv_xmmul) || defined(__ARC_XMMUL__) ||                        \
    __has_builtin(__builtin_mmul)
#error the extension is off
#endif

#ifdef __riscv
// One function can have the extension to itself.
// CHECK: .option arch, +xmmul
// CHECK: mmul a0, a0, a0, a0, 8
__attribute__((target("arch=+xmmul"))) void with(void *x) {
  __builtin_mmul(x, x, x, x, 8);
}
#endif

#ifdef BAD
void without(void *x) {
  // expected-error@+1 {{'__builtin_mmul' needs target feature xmmul}}
  __builtin_mmul(x, x, x, x, 8);
  // expected-error@+1 {{'__builtin_mmul_partial' needs target feature xmmul}}
  __builtin_mmul_partial(x, x, x, x, 8);
}
#endif
