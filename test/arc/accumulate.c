// Sums of products use the accumulator where that saves cycles.
// RUN: %arc -O2 -S %s -o - -mllvm -verify-machineinstrs | FileCheck %s
// RUN: %arc -Os -S %s -o - -mllvm -verify-machineinstrs | FileCheck %s

#include <stdint.h>

// CHECK-LABEL: product:
// CHECK:      j_s.d [blink] ; cycle 0
// CHECK-NEXT: mpydu r0, {{r[01], r[01]}} ; cycle 1
uint64_t product(uint32_t a, uint32_t b) { return (uint64_t)a * b; }

// Only the last term needs macd, which writes a pair of registers.
// CHECK-LABEL: column:
// CHECK-NOT:  mov
// CHECK:      mpyd 0,
// CHECK-NOT:  mov
// CHECK:      mac 0,
// CHECK-NOT:  mov
// CHECK:      macd r0,
int64_t column(const int32_t *a, const int32_t *b) {
  return (int64_t)a[0] * b[2] + (int64_t)a[1] * b[1] + (int64_t)a[2] * b[0];
}

// CHECK-LABEL: dot:
// CHECK:      lp @[[END:[^ ]+]]
// CHECK:      ld.ab
// CHECK-NEXT: ld.ab
// CHECK-NEXT: mac 0, {{.*}} ; cycle 3, stall 1
// CHECK-NEXT: [[END]]:
int32_t dot(const int32_t *a, const int32_t *b, unsigned n) {
  int32_t sum = 0;
#pragma nounroll
  for (unsigned i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

// One mac does not wait for the one before, but other readers do.
// CHECK-LABEL: back_to_back:
// CHECK:      mac 0, {{.*}} ; cycle [[#MAC:]]
// CHECK-NEXT: mac 0, {{.*}} ; cycle [[#MAC+1]]{{$}}
// CHECK-NEXT: asr{{.*}} r58, 3 ; cycle [[#MAC+3]], stall 1
int back_to_back(int a, int b, int c, int d, int e, int f) {
  int sum = (a * b + c * d + e * f) >> 3;
  __asm__ volatile("" : : "r"(sum));
  return sum;
}

// The two words are added first, straight into the accumulator.
// CHECK-LABEL: row:
// CHECK:      lp @[[END:[^ ]+]]
// CHECK:      add.f r58,
// CHECK-NEXT: rlc r59, 0
// CHECK-NEXT: macu 0,
// CHECK-NEXT: st.ab r58,
// CHECK-NEXT: [[END]]:
uint32_t row(uint32_t *r, const uint32_t *a, uint32_t b, unsigned n) {
  uint32_t carry = 0;
  for (unsigned i = 0; i < n; i++) {
    uint64_t sum = (uint64_t)a[i] * b + r[i] + carry;
    r[i] = (uint32_t)sum;
    carry = (uint32_t)(sum >> 32);
  }
  return carry;
}

// Two sums would take turns in the accumulator, so one keeps it. The store
// keeps them in one loop.
// CHECK-LABEL: two_sums:
// CHECK:      lp @[[END:[^ ]+]]
// CHECK-NOT:  mov
// CHECK:      mac 0,
// CHECK-NOT:  {{mov|mac}}
// CHECK:      [[END]]:
void two_sums(int64_t out[2], int32_t *a, int32_t x, int32_t y, unsigned n) {
  int64_t first = 0, second = 0;
  for (unsigned i = 0; i < n; i++) {
    first += (int64_t)a[i] * x;
    second += (int64_t)a[i] * y;
    a[i] = x;
  }
  out[0] = first, out[1] = second;
}
