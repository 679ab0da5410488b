// CRF values stay in their registers.
// RUN: xise-clang -march=rv32im_xcrf -O2 -S %s -o - -mllvm -verify-machineinstrs \
// RUN:   | FileCheck %s --implicit-check-not='{{[[:space:]](crf\.(ins|ext)|[ls]w a[0-9])}}'

#include "Inputs/crf.h"

void elsewhere(void);

// CHECK-LABEL: loop:
// CHECK:      Loop Header
// CHECK-NOT:  (sp)
// CHECK-DAG:  crf.shl
// CHECK-DAG:  crf.mv
// CHECK-NOT:  (sp)
// CHECK:      ret
void loop(crf *p, unsigned n) {
  crf a = p[0], b = p[1];
  do {
    crf next = __builtin_crf_shl(a, b);
    a = b, b = next;
  } while (--n);
  p[0] = a, p[1] = b;
}

// A choice in C is no branch, and restores the carry.
// CHECK-LABEL: choose:
// CHECK:      crf.add
// CHECK:      csrr [[CARRY:a[0-9]]], crfflags
// CHECK:      crf.sel
// CHECK:      csrw crfflags, [[CARRY]]
// CHECK:      crf.addc
void choose(crf *p, int x, int y) {
  crf a = p[0], b = __builtin_crf_add(a, a);
  p[0] = __builtin_crf_addc(x == y ? a : b, a);
}

// CHECK-LABEL: across_a_call:
// CHECK:      crf.st [[X:c[0-9]+]], [[SLOT:(0|16)]](sp) # 16-byte Folded Spill
// CHECK-NEXT: call elsewhere
// CHECK-NEXT: crf.ld {{c[0-9]+}}, [[SLOT]](sp) # 16-byte Folded Reload
void across_a_call(crf *p) {
  crf x = p[0];
  elsewhere();
  p[1] = x;
}

// An argument and a result go by reference, as in the stock convention.
// CHECK-LABEL: identity:
// CHECK:      crf.ld [[X:c[0-9]+]], 0(a1)
// CHECK-NEXT: crf.st [[X]], 0(a0)
// CHECK-NEXT: ret
crf identity(crf x) { return x; }

struct point {
  crf x, y;
} origin;

// CHECK-LABEL: members:
// CHECK-COUNT-2: crf.st
// CHECK:         crf.shr
// CHECK:         crf.st {{c[0-9]+}}, %lo(origin+16)
void members(struct point *p, const struct point *q) {
  *p = *q;
  origin.y = __builtin_crf_shr(p->x, q->y);
}

// CHECK-LABEL: assembly:
// CHECK:      crf.ld c7, 0(a0)
// CHECK:      crf.shl [[X:c[0-9]+]], c7, c7
// CHECK:      .insn r {{.*}}, [[X]], [[X]], zero
// CHECK-NOT:  c0
// CHECK:      ret
void assembly(crf *p) {
  register crf pinned __asm__("c7") = p[0];
  crf x;
  __asm__("crf.shl %0, %1, %1" : "=xc"(x) : "xc"(pinned) : "c0");
  __asm__(".insn r CUSTOM_1, 7, 0, %0, %0, zero" : "+xc"(x) : : "c0");
  p[1] = x;
}

// A loop of copies does not become a call, which would spill every value.
// CHECK-LABEL: shift:
// CHECK-NOT:  {{call|tail|\(sp\)}}
// CHECK:      ret
void shift(crf *p, int n) {
  crf t[10] = {0};
  for (int row = 0; row < n; row++) {
    t[9] = __builtin_crf_add(t[0], p[row]);
    for (int i = 0; i < 9; i++)
      t[i] = t[i + 1];
  }
  *p = t[0];
}
