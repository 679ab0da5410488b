// A function streams an array that it cannot see, if no iteration is slower
// outside the banks.
// RUN: %xy -O2 -S %s -o - | FileCheck %s

#include <stdint.h>

// One pointer serves the rows of a column that was unrolled by hand.
// CHECK-LABEL: column:
// CHECK:         [agu_os
// CHECK:         lp @[[END:[^ ]+]]
// CHECK-NEXT:    .LBB
// CHECK-COUNT-2: mac 0, agu_u{{[01]}}, agu_u{{[01]}} ; cycle {{[01]$}}
// CHECK-NEXT:    [[END]]:
const int32_t *column(int64_t *out, const int32_t *a, const int32_t *b,
                      uint32_t width, uint32_t pairs) {
  int64_t sum = 0;
  do {
    sum += (int64_t)*a++ * *b, b += width;
    sum += (int64_t)*a++ * *b, b += width;
  } while (--pairs);
  *out = sum;
  return b;
}

// The load that stays has another beside it, and does not stall.
// CHECK-LABEL: mixed:
// CHECK:      lp @[[END:[^ ]+]]
// CHECK-NOT:  stall
// CHECK:      mac 0, agu_u0, {{.*}} ; cycle 3
// CHECK-NEXT: [[END]]:
int32_t mixed(const int32_t *a, const int16_t *b, uint32_t n) {
  int32_t sum = 0;
  while (n--)
    sum += *a++ * *b++;
  return sum;
}

// A second read of each word, or a move, would be slower outside the banks.
// CHECK-LABEL: squares:
// CHECK-NOT: agu_
// CHECK:     .Lfunc_end
int32_t squares(const int32_t *a, uint32_t n) {
  int32_t sum = 0;
  for (; n--; a++)
    sum += *a * *a;
  return sum;
}

// The heap is in no bank, and a run is over before its set-up could pay.
// CHECK-LABEL: heap:
// CHECK-NOT: agu_
// CHECK:     .Lfunc_end
void *malloc(__SIZE_TYPE__);
uint32_t *heap(uint32_t n, uint32_t *p) {
  uint32_t *words = malloc(4 * n);
  for (uint32_t i = 0; i < n; i++)
    words[i] = i ^ n;
  p[0] ^= n, p[1] ^= n, p[2] ^= n, p[3] ^= n, p[4] ^= n, p[5] ^= n;
  return words;
}
