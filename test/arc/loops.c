// The loops of DSP libraries: counts that may be 0, products of 16 bits,
// several sums at once, and saturation.
// RUN: %arc -O2 -S %s -o - -mllvm -verify-machineinstrs | FileCheck %s
// RUN: %arc -O2 -flto %s -o %t.elf && xise-run %t.elf >%t.out
// RUN: %arc -O2 -g %s -o %t.elf && xise-run %t.elf | diff - %t.out
// RUN: %arc -O2 -g -S -emit-llvm %s -o - | xise-opt -passes=arc-counters -S | \
// RUN:   FileCheck %s --check-prefix=DEBUG
// RUN: gcc -O1 -fsanitize=undefined %s -o %t.host && %t.host | diff - %t.out

#include <stdint.h>
#include <stdio.h>

#define APART __attribute__((noinline))

// 2^32 iterations would leave the array, so the count is not 0.
// CHECK-LABEL: scale:
// CHECK:      lp @[[END:[^ ]+]]
// CHECK:      [[END]]:
// CHECK-NOT:  sub.f
// CHECK:      .Lfunc_end
APART void scale(uint32_t *p, uint32_t n) {
  do
    *p++ *= 7;
  while (--n);
}

// Here it may be, and then the search goes on until it finds.
// CHECK-LABEL: search:
// CHECK:      lp @[[END:[^ ]+]]
// CHECK:      [[END]]:
// CHECK:      sub.f
// CHECK-NEXT: blo
APART uint32_t search(uint32_t x, uint32_t n) {
  static volatile uint32_t seen;
  do {
    if (((x = x * 5 + 1) & 255) == 0)
      break;
    seen = x;
  } while (--n);
  return x;
}

// A count that is costly, as after -flto has inlined its formula, is computed
// once for all rows.
// CHECK-LABEL: rows:
// CHECK:      lp @
APART void rows(uint32_t *p, uint32_t a, uint32_t b, uint32_t c, uint32_t n) {
  for (uint32_t row = 0; row < n; row++)
    for (uint32_t i = 0; i < (a * b + b * c + a * c + a / 3 + 1) / 4; i++)
      *p++ += row;
}

// Two iterations fill each other's waits.
// CHECK-LABEL: dot16:
// CHECK:      lp @[[END:[^ ]+]]
// CHECK-NOT:  stall
// CHECK:      mac 0, {{.*}} ; cycle 5{{$}}
// CHECK-NEXT: [[END]]:
APART int64_t dot16(const int16_t *a, const int16_t *b, uint32_t n) {
  int64_t sum = 0;
  while (n--)
    sum += *a++ * *b++;
  return sum;
}

// The second iteration keeps the debug records at its end.
// DEBUG-LABEL: @unsigned_dot16(
// DEBUG:       [[SUM:%[0-9]+]] = add {{.*}}i64 %{{[0-9]+}}, %
// DEBUG:       phi
// DEBUG:       add {{.*}}i64
// DEBUG:       [[SUM:%[0-9]+]] = add {{.*}}i64
// DEBUG:       #dbg_value(i64 [[SUM]],
// DEBUG:       loop.decrement
// CHECK-LABEL: unsigned_dot16:
// CHECK:      macu 0,
APART uint64_t unsigned_dot16(const uint16_t *a, const uint16_t *b,
                              uint32_t n) {
  uint64_t sum = 0;
  while (n--)
    sum += (uint32_t)*a++ * *b++;
  return sum;
}

// This product wraps around, which a mac's would not.
// CHECK-LABEL: wrapping:
// CHECK-NOT:  mac
// CHECK:      .Lfunc_end
APART int64_t wrapping(const uint32_t *a, uint32_t n) {
  int64_t sum = 0;
  for (; n--; a++)
    sum += (int32_t)(*a * *a);
  return sum;
}

// Each sum gets a loop, and stays in the accumulator there.
// CHECK-LABEL: two_outputs:
// CHECK:      lp @[[END:[^ ]+]]
// CHECK-NOT:  {{r5[89]|mpy}}
// CHECK:      [[END]]:
// CHECK:      lp @[[END:[^ ]+]]
// CHECK-NOT:  {{r5[89]|mpy}}
// CHECK:      [[END]]:
APART int64_t two_outputs(const int32_t *x, const int32_t *taps, uint32_t n) {
  int64_t first = 0, second = 0;
  for (; n--; x += 2, taps += 2) {
    first += (int64_t)x[0] * taps[0] + (int64_t)x[1] * taps[1];
    second += (int64_t)x[1] * taps[0] + (int64_t)x[2] * taps[1];
  }
  return first ^ second >> 3;
}

// CHECK-LABEL: saturating:
// CHECK:      add.f
// CHECK-NEXT: asr.v
// CHECK:      bxor.v
APART int32_t saturating(int32_t a, int32_t b) {
  int64_t sum = (int64_t)a + b;
  return sum > INT32_MAX ? INT32_MAX : sum < INT32_MIN ? INT32_MIN : sum;
}

int main(void) {
  static uint32_t words[16];
  static int32_t small[16];
  static int16_t halves[16];
  for (volatile uint32_t n = 0; n < 7; n++) {
    for (uint32_t i = 0; i < 16; i++) {
      words[i] = (i + n) * 0x9e3779b9;
      small[i] = (int32_t)words[i] >> 3;
      halves[i] = i % 5 ? (int16_t)words[i] : INT16_MIN;
    }
    scale(words, n + 1);
    rows(words, 1, 2, 2, n);
    printf("%lu %lld %llu %lld %lld %ld %ld\n", (unsigned long)search(n, n),
           (long long)dot16(halves, halves + 5, n),
           (unsigned long long)unsigned_dot16((uint16_t *)halves,
                                              (uint16_t *)halves + 1, n),
           (long long)wrapping(words, n),
           (long long)two_outputs(small, small + 1, n),
           (long)saturating((int32_t)words[0], (int32_t)words[3]),
           (long)saturating((int32_t)words[1], (int32_t)words[1]));
  }
}
