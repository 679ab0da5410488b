// The builtins of the AGU keep their order, and fold where that allows.
// RUN: %xy -O2 -S %s -o - | FileCheck %s
// RUN: not %xy -DBAD -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=BAD
// RUN: not %arc -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=ABSENT
// ABSENT: error: '__builtin_agu_set_pointer' needs target feature xy

// CHECK-LABEL: set_up:
// CHECK: sr r0, [agu_ap7]
// CHECK: sr r1, [agu_os3]
// CHECK: sr r2, [agu_mod11]
// CHECK: lr r0, [agu_ap7]
void *set_up(const void *p, int offset, unsigned modifier) {
  __builtin_agu_set_pointer(7, p);
  __builtin_agu_set_offset(3, offset);
  __builtin_agu_set_modifier(11, modifier);
  return __builtin_agu_get_pointer(7);
}

// CHECK-LABEL: in_order:
// CHECK: sub agu_u2, agu_u0, agu_u1
void in_order(void) {
  unsigned b = __builtin_agu_read(0), c = __builtin_agu_read(1);
  __builtin_agu_write(2, b - c);
}

// The two windows may share a pointer, and the core reads b first.
// CHECK-LABEL: out_of_order:
// CHECK: mov [[FIRST:r[0-9]+]], agu_u0
// CHECK: sub r0, agu_u1, [[FIRST]]
unsigned out_of_order(void) {
  unsigned c = __builtin_agu_read(0), b = __builtin_agu_read(1);
  return b - c;
}

// CHECK-LABEL: unused:
// CHECK: mov r{{[0-9]+}}, agu_u3
void unused(void) { (void)__builtin_agu_read(3); }

// CHECK-LABEL: before_store:
// CHECK: agu_u0
// CHECK: st
unsigned before_store(unsigned *p, unsigned k) {
  unsigned old = __builtin_agu_read(0);
  *p = k;
  return old + k;
}

#ifdef BAD
void bad(int n) {
  // BAD: error: the pointer of '__builtin_agu_get_pointer' must be an integer from 0 to 7
  __builtin_agu_get_pointer(8);
  // BAD: error: the offset register of '__builtin_agu_set_offset' must be an integer from 0 to 3
  __builtin_agu_set_offset(4, n);
  // BAD: error: the window of '__builtin_agu_read' must be an integer from 0 to 11
  __builtin_agu_read(12);
  // BAD: error: argument to '__builtin_agu_write' must be a constant integer
  __builtin_agu_write(n, 0);
}
#endif
