// Each spelling of a long sum or difference is one adc or sbc a word, and a
// zero-overhead loop keeps the carry in its flag. What only looks like one
// gives the host's result too.
// RUN: %arc -O2 -Werror -S %s -o - -mllvm -verify-machineinstrs | FileCheck %s
// RUN: clang -O1 %s -o %t.host && %t.host > %t.expected
// DEFINE: %{check} = %s -o %t -mllvm -verify-machineinstrs && \
// DEFINE:   xise-run %t | diff - %t.expected
// RUN: %arc -O2 %{check}
// RUN: %arc -Os -g %{check}
// RUN: %arc+xy -O3 %{check}

#include <stdint.h>
#include <stdio.h>

#define LOOP(name, Carry, first, turn)                                         \
  __attribute__((noinline)) uint64_t name(uint32_t *r, const uint32_t *a,      \
                                          const uint32_t *b, unsigned n,       \
                                          uint32_t any) {                      \
    Carry c = (first);                                                         \
    for (unsigned i = 0; i < n; i++) {                                         \
      uint64_t t = any;                                                        \
      turn;                                                                    \
      r[i] = (uint32_t)t;                                                      \
    }                                                                          \
    return (uint64_t)c;                                                        \
  }

#define SUM t = (uint64_t)a[i] + b[i] + c, c = t >> 32
#define DIFFERENCE t = (uint64_t)a[i] - b[i] - c, c = t >> 32 & 1
#define SIGNED t = (int64_t)a[i] - b[i] + c, c = (int64_t)t >> 32
#define COMPARED                                                               \
  uint32_t s = a[i] + c;                                                       \
  c = s < c, s += b[i], c += s < b[i], t = s

// CHECK-LABEL: narrow:
// CHECK:      rcmp
// CHECK:      lp @
// CHECK-NOT:  {{rlc|rcmp}}
// CHECK:      adc.f
// CHECK-NOT:  {{rlc|adc|add}}
// CHECK:      .Lloop_end{{[0-9]+}}:
// CHECK:      rlc
LOOP(narrow, uint32_t, 0, SUM)
// CHECK-LABEL: wide:
// CHECK:      adc.f
// CHECK-NOT:  {{rlc|adc|add}}
// CHECK:      .Lloop_end{{[0-9]+}}:
LOOP(wide, uint64_t, any & 1, SUM)
// CHECK-LABEL: compared:
// CHECK:      adc.f
// CHECK-NOT:  {{rlc|adc|add}}
// CHECK:      .Lloop_end{{[0-9]+}}:
LOOP(compared, uint32_t, 0, COMPARED)
// CHECK-LABEL: builtin:
// CHECK:      adc.f
// CHECK-NOT:  {{rlc|adc|add}}
// CHECK:      .Lloop_end{{[0-9]+}}:
LOOP(builtin, unsigned, 1, t = __builtin_addc(a[i], b[i], c, &c))
// CHECK-LABEL: borrow:
// CHECK:      sbc.f
// CHECK-NOT:  {{rlc|sbc|sub}}
// CHECK:      .Lloop_end{{[0-9]+}}:
LOOP(borrow, uint32_t, 0, DIFFERENCE)
// CHECK-LABEL: borrow_builtin:
// CHECK:      sbc.f
// CHECK-NOT:  {{rlc|sbc|sub}}
// CHECK:      .Lloop_end{{[0-9]+}}:
LOOP(borrow_builtin, unsigned, 0, t = __builtin_subc(a[i], b[i], c, &c))
// CHECK-LABEL: negative:
// CHECK:      sbc.f
LOOP(negative, int64_t, 0, SIGNED)

LOOP(any_carry, uint32_t, any, SUM)
LOOP(two, uint64_t, 2, SUM)
LOOP(any_borrow, uint32_t, any, DIFFERENCE)
LOOP(positive, int64_t, 1, SIGNED)
LOOP(any_compared, uint32_t, any, COMPARED)
LOOP(any_builtin, unsigned, any, t = __builtin_addc(a[i], b[i], c, &c))
LOOP(unmasked, uint32_t, 0, (t = (uint64_t)a[i] - b[i] - c, c = t >> 32))
LOOP(four_terms, uint64_t, 0, (t += (uint64_t)a[i] + b[i] + c, c = t >> 32))
LOOP(wrong_sign, uint32_t, 0, (t = (uint64_t)a[i] + b[i] - c, c = t >> 32 & 1))
LOOP(carry_read, uint32_t, 0, (SUM, t ^= c << i))
LOOP(middle_bits, uint32_t, 0, (SUM, t >>= 7))
LOOP(early_exit, uint32_t, 0, SUM; if (a[i] == any) break)

// CHECK-LABEL: unrolled:
// CHECK:         add.f
// CHECK-NOT:     {{rlc|setlo}}
// CHECK-COUNT-3: adc.f
__attribute__((noinline)) uint64_t unrolled(uint32_t *r, const uint32_t *a,
                                            const uint32_t *b, unsigned n,
                                            uint32_t any) {
  uint64_t c = 0, t = n + any;
  for (int i = 0; i < 4; i++)
    SUM, r[i] = (uint32_t)t;
  return c;
}

// Subtracting a constant, or nothing, keeps the borrow in the flag too.
// CHECK-LABEL: constant:
// CHECK:         sub.f
// CHECK-NOT:     {{rlc|rcmp|asr}}
// CHECK:         sbc.f
// CHECK-NOT:     {{rlc|rcmp|asr}}
// CHECK:         sbc.f
// CHECK-NOT:     {{rlc|rcmp|asr}}
// CHECK:         sbc.f
// CHECK-NOT:     {{rlc|rcmp|asr}}
// CHECK:         sbc.f
// CHECK-NOT:     {{rlc|rcmp|asr}}
// CHECK:         sbc{{ }}
__attribute__((noinline)) uint64_t constant(uint32_t *r, const uint32_t *a,
                                            const uint32_t *b, unsigned n,
                                            uint32_t any) {
  const uint32_t taken[] = {b[0], 0, 1, 0x7fffffff, 0, 0};
  uint32_t c = 0;
  for (int i = 0; i < 6; i++) {
    uint64_t t = (uint64_t)a[i] - taken[i] - c;
    r[i] = (uint32_t)t, c = t >> 63;
  }
  return n + any;
}

LOOP(no_borrow, int64_t, 0, (t = (int64_t)a[i] - b[i], c += (int64_t)t >> 35))
LOOP(all_ones, uint32_t, 1, (t = (uint64_t)a[i] - -1U - c, c = t >> 63))
LOOP(inverted, uint64_t, 0, (t = a[i] + ~(uint64_t)b[i], c += t >> 32))
LOOP(far_below, uint32_t, 0, (t = a[i] - 0x100000000 - c, c = t >> 63))

// A pragma is obeyed, with a second loop for the turns that are left.
// CHECK-LABEL: by_pragma:
// CHECK-COUNT-3: xor
__attribute__((noinline)) void by_pragma(uint32_t *r, unsigned n) {
#pragma unroll 2
  for (unsigned i = 0; i < n; i++)
    r[i] ^= n;
}

int main(void) {
  static __typeof__(narrow) *const functions[] = {
      narrow,     wide,        compared,   builtin,    borrow,
      negative,   any_carry,   two,        any_borrow, borrow_builtin,
      positive,   any_builtin, unmasked,   four_terms, any_compared,
      wrong_sign, carry_read,  early_exit, unrolled,   middle_bits,
      constant,   no_borrow,   all_ones,   inverted,   far_below};
  static const uint32_t edges[] = {0,   1,          2,          -1U,
                                   -2U, 0x80000000, 0x7fffffff, 0x12345678};
  for (unsigned f = 0; f < sizeof functions / sizeof functions[0]; f++) {
    uint32_t state = 1, digest = 0;
    for (unsigned round = 0; round < 600; round++) {
      uint32_t words[13], r[6] = {0};
      for (int i = 0; i < 13; i++)
        words[i] = edges[(state = state * 1664525 + 1013904223) >> 29];
      uint64_t c = functions[f](r, words, words + 6, round % 7, words[12]);
      digest = digest * 31 + (uint32_t)c + (uint32_t)(c >> 32) * 7;
      for (int i = 0; i < 6; i++)
        digest = digest * 31 + r[i];
    }
    printf("%u %08x\n", f, (unsigned)digest);
  }
  return 0;
}
