// What tuning does to the loops and branches of ordinary code.
// RUN: xise-clang -march=rv32imc -mtune=xise-i5 -O2 -S %s -o - \
// RUN:   -mllvm -verify-machineinstrs | FileCheck %s --check-prefixes=CHECK,FAST
// RUN: xise-clang -march=rv32imc -mtune=xise-i5 -Os -S %s -o - \
// RUN:   | FileCheck %s --check-prefixes=CHECK,SMALL
// RUN: xise-clang -march=rv32imc -mtune=xise-i5 -O2 -S %s -o - \
// RUN:   -mllvm -xise-compact | FileCheck %s --check-prefixes=CHECK,COMPACT

void *memcpy(void *, const void *, __SIZE_TYPE__);

// Four copies, and one for what is left over.
// CHECK-LABEL:  dot:
// FAST-COUNT-5: mul
// SMALL:        mul
// COMPACT:      mul
// CHECK-NOT:    mul
int dot(const int *a, const int *b, unsigned n) {
  int sum = 0;
  for (unsigned i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

// CHECK-LABEL: rolled:
// CHECK:       lw
// CHECK-NOT:   lw
int rolled(const int *a, unsigned n) {
  int sum = 0;
#pragma nounroll
  for (unsigned i = 0; i < n; i++)
    sum += a[i];
  return sum;
}

// CHECK-LABEL: blocks:
// FAST-NOT:    memcpy
// SMALL:       call memcpy
// COMPACT:     call memcpy
void blocks(char *to, const char *const *from) {
  for (; *from; to += 16)
    memcpy(to, *from++, 16);
}

// The size for memset would take a division.
// CHECK-LABEL: runs:
// FAST:        memset
// SMALL-NOT:   memset
unsigned runs(char *to, unsigned n) {
  for (; n >= 255; n -= 255)
    *to++ = 255;
  return n;
}

// One branch serves the maximum and its index, and no byte is extended.
// CHECK-LABEL: largest:
// CHECK-NOT:   srai
// CHECK:       {{blt|bge}}
// CHECK-NOT:   {{blt|bge|srai}}
int largest(const signed char *p, int *index) {
  signed char best = p[0];
  int at = 0;
#pragma nounroll
  for (int i = 1; i != 100; i++)
    if (best < p[i])
      best = p[i], at = i;
  *index = at;
  return best;
}

static inline int clamp(int x, int bits) {
  int high = (1 << bits) - 1, low = -1 - high;
  if (x > high)
    return high;
  if (x < low)
    return low;
  return x;
}

// The source branches on the value, so it needs no masks.
// CHECK-LABEL: saturate:
// CHECK-NOT:   slt
// CHECK:       .size saturate
void saturate(short *to, int x) { *to = clamp(x, 15); }

// CHECK-LABEL: interpret:
// FAST-COUNT-3: jr
int interpret(const unsigned char *pc, int x) {
#define TWO(n) &&add##n, &&flip##n
#define OPERATIONS(n)                                                          \
  add##n : x += n * pc[1];                                                     \
  goto *table[*pc++];                                                          \
  flip##n : x ^= x >> n;                                                       \
  goto *table[*pc++];
#define ALL(F, S) F(1) S F(2) S F(3) S F(4) S F(5) S F(6) S F(7) S F(8) S F(9)
  static const void *const table[] = {TWO(1), TWO(2), TWO(3), TWO(4), TWO(5),
                                      TWO(6), TWO(7), TWO(8), TWO(9), &&end};
  goto *table[*pc++];
  ALL(OPERATIONS, )
end:
  return x;
}
