// Loops and runs become one instruction a word, with the modifiers of
// docs/isa.md.
// RUN: %xy -O2 -S %s -o - | FileCheck %s
// RUN: %xy -O2 -g -S %s -o - | grep -v '\.loc\|^\.Ltmp\|^\s*;' | FileCheck %s
// RUN: %xy -O2 -S %s -o - -mno-xy-streams | FileCheck %s --check-prefix=OFF
// RUN: %xy -Oz -S %s -o - | FileCheck %s --check-prefix=OFF
// OFF-NOT: [agu_

#include <xise/intrin.h>

uint32_t a[64], b[64], c[64], d[64];

// 0x40007: a step of 4 bytes for pointer 7.
// CHECK-LABEL: combine:
// CHECK-DAG:  sr 262151, [agu_mod0]
// CHECK-DAG:  sr @a-.Lzero{{[0-9]*}}, [agu_ap
// CHECK:      lp @
// CHECK-NEXT: :
// CHECK-NEXT: xor agu_u{{[0-9]}}, agu_u{{[0-9]}}, agu_u{{[0-9]}} ; cycle 0
// CHECK-NEXT: .Lloop_end
void combine(void) {
  for (int i = 0; i < 64; i++)
    c[i] = a[i] ^ b[i];
}

// 0xfffc000N: a step of -4.
// CHECK-LABEL: reverse:
// CHECK-DAG:  sr -26213{{[78]}}, [agu_mod
// CHECK-DAG:  sr @(a+252)-.Lzero{{[0-9]*}}, [agu_ap
// CHECK:      mov agu_u{{[0-9]}}, agu_u{{[0-9]}}
// CHECK-NEXT: .Lloop_end
void reverse(void) {
  for (int i = 0; i < 64; i++)
    b[i] = a[63 - i];
}

// 0x3b: pointer 3 steps by offset register 3.
// CHECK-LABEL: column:
// CHECK:      [agu_os3]
// CHECK:      add {{r[0-9]+, (r[0-9]+, agu_u0|agu_u0, r[0-9]+)}}
// CHECK-NEXT: .Lloop_end
uint32_t column(int n, int stride) {
  uint32_t sum = 0;
  for (int i = 0; i < n; i++)
    sum += a[i * stride];
  return sum;
}

// 0x40747: modulo 2^7 bytes. The index is computed once, not in each turn.
// CHECK-LABEL: push:
// CHECK:      sr 264007, [agu_mod0]
// CHECK:      lp @
// CHECK-NEXT: :
// CHECK-NEXT: add agu_u0, agu_u1, 1
// CHECK-NEXT: .Lloop_end
uint32_t ring[32];
unsigned push(unsigned head, int n) {
  for (int i = 0; i < n; i++) {
    ring[head] = a[i] + 1;
    head = (head + 1) & 31;
  }
  return head;
}

// An index that is reset. It lies within the ring, or it could not index it.
// CHECK-LABEL: reset:
// CHECK:      lp @
// CHECK-NEXT: :
// CHECK-NEXT: xor agu_u{{[0-9]}}, agu_u{{[0-9]}},
// CHECK-NEXT: .Lloop_end
unsigned reset(unsigned head, int n) {
  for (int i = 0; i < n; i++) {
    ring[head] ^= 1;
    head = head ? head - 1 : 31;
  }
  return head;
}

// Here it may start above the ring, which is only a part of the array.
// CHECK-LABEL: half_ring:
// CHECK:      lp @
// CHECK:      bmsk
// CHECK:      .Lloop_end{{[0-9]+}}:
uint32_t half_ring(unsigned head, int n) {
  uint32_t sum = 0;
  for (int i = 0; i < n; i++) {
    sum += ring[head];
    head = (head + 1) & 15;
  }
  return sum;
}

// 0x800887: the carry runs down from bit 7 of 8.
// CHECK-LABEL: shuffle:
// CHECK:      sr 8390791, [agu_mod0]
// CHECK:      lp @
// CHECK-NEXT: :
// CHECK-NEXT: mov agu_u1, agu_u0
// CHECK-NEXT: .Lloop_end
uint32_t spectrum[64];
void shuffle(uint32_t n) {
  for (uint32_t i = 0; i < n; i++)
    b[i] = spectrum[__builtin_bitreverse32(i) >> 26];
}

// Reading a word twice is cheaper than moving it to a register.
// CHECK-LABEL: butterflies:
// CHECK:      lp @
// CHECK-NEXT: :
// CHECK-NEXT: add agu_u{{[0-9]}}, agu_u{{[0-9]}}, agu_u
// CHECK-NEXT: sub agu_u{{[0-9]}}, agu_u{{[0-9]}}, agu_u
// CHECK-NEXT: .Lloop_end
void butterflies(void) {
  for (int i = 0; i < 64; i++) {
    uint32_t x = a[i], y = b[i];
    c[i] = x + y;
    d[i] = x - y;
  }
}

// The word that both results need is moved from its window, which never stalls.
// CHECK-LABEL: in_place:
// CHECK:      lp @
// CHECK-NOT:  {{ld|stall}}
// CHECK:      .Lloop_end{{[0-9]+}}:
void in_place(void) {
  for (int i = 0; i < 64; i++) {
    uint32_t x = a[i], y = b[i];
    a[i] = x + y;
    b[i] = x - y;
  }
}

// The word of the turn before is read again, and not kept in a register.
// CHECK-LABEL: shift:
// CHECK:      lp @
// CHECK-NEXT: :
// CHECK-NEXT: lsr r{{[0-9]+}}, agu_u{{[0-9]}}, 29
// CHECK-NEXT: add3 agu_u{{[0-9]}}, r{{[0-9]+}}, agu_u
// CHECK-NEXT: .Lloop_end
void shift(void) {
  for (int i = 1; i < 64; i++)
    c[i] = a[i] << 3 | a[i - 1] >> 29;
}

// Outside the banks it is kept.
// CHECK-LABEL: shift_anywhere:
// CHECK-NOT:  agu_
// CHECK:      lp @
// CHECK:      ld
// CHECK-NOT:  ld
// CHECK:      .Lloop_end{{[0-9]+}}:
uint32_t long_in[4000], long_out[4000];
void shift_anywhere(void) {
  for (int i = 1; i < 4000; i++)
    long_out[i] = long_in[i] << 3 | long_in[i - 1] >> 29;
}

// The store may change *from, so that is read before it.
// CHECK-LABEL: may_overlap:
// CHECK:      lp @
// CHECK-NEXT: :
// CHECK-NEXT: ld.ab [[OLD:r[0-9]+]],
// CHECK-NEXT: st.ab
// CHECK-NEXT: add agu_u0, [[OLD]],
void may_overlap(__xmem uint32_t *to, __ymem uint32_t *from, uint32_t k) {
  for (int i = 0; i < 64; i++) {
    uint32_t old = from[i];
    to[i] = k;
    c[i] = old + k;
  }
}

// CHECK-LABEL: doubles:
// CHECK:         lp @
// CHECK-NEXT:    :
// CHECK-NEXT:    add.f agu_u2, agu_u{{[01]}}, agu_u{{[01]}}
// CHECK-NEXT:    adc agu_u2, agu_u{{[01]}}, agu_u{{[01]}}
// CHECK-NEXT:    .Lloop_end
uint64_t u[64], v[64], w[64];
void doubles(void) {
  for (int i = 0; i < 64; i++)
    w[i] = u[i] + v[i];
}

// The optimiser makes this loop a memcpy.
// CHECK-LABEL: copy:
// CHECK-NOT:  memcpy
// CHECK:      mov agu_u1, agu_u0
void copy(void) {
  for (int i = 0; i < 64; i++)
    d[i] = c[i];
}

// Outside the banks, windows make a copy no slower.
// CHECK-LABEL: copy_anywhere:
// CHECK:      mov agu_u{{[01]}}, agu_u{{[01]}}
void copy_anywhere(uint32_t *to, const uint32_t *from) {
  for (int i = 0; i < 64; i++)
    to[i] = from[i];
}

// CHECK-LABEL: rounds:
// CHECK-NOT:      lp @
// CHECK-COUNT-31: keysch agu_u{{[01]}}, {{[0-9]+}} ;
void rounds(void) {
  for (uint32_t i = 1; i < 32; i++) {
    a[i] = xise_keysch(i);
    b[i] = xise_present_get_key(3);
  }
}

// The modifiers are written once, and the pointers once a row.
// CHECK-LABEL: rows:
// CHECK:      [agu_mod
// CHECK:      .LBB
// CHECK-NOT:  [agu_mod
// CHECK:      [agu_ap
// CHECK-NOT:  [agu_mod
// CHECK:      mac 0, agu_u{{[0-9]}}, agu_u{{[0-9]}}
// CHECK-NEXT: .Lloop_end
void rows(unsigned n) {
  for (int row = 0; row < 32; row++) {
    uint32_t sum = 0, i = 0;
    do
      sum += a[row + i] * b[i];
    while (++i < n);
    c[row] = sum;
  }
}

// After a call the AGU is set up anew.
// CHECK-LABEL: around_call:
// CHECK:      [agu_mod0]
// CHECK:      bl{{.*}} @other
// CHECK:      [agu_mod0]
void other(void);
void around_call(void) {
  for (int i = 0; i < 64; i++)
    a[i] = b[i] + 1;
  other();
  for (int i = 0; i < 64; i++)
    a[i] = b[i] + 2;
}

// Three words do not pay for the set-up.
// CHECK-LABEL: short_run:
// CHECK-NOT:  agu_
// CHECK:      .Lfunc_end
uint32_t short_run(void) { return a[0] + a[1] + a[2]; }

// CHECK:      .section .{{[xy]}}_ccm.auto.bss.ring,"aw",@nobits
// CHECK:      .p2align 7
// CHECK-NEXT: ring:
