// Loops that a stream would get wrong give the host's result.
// RUN: gcc -O1 -I%root/intrinsics/include %s -o %t.host
// RUN: %t.host > %t.expected
// RUN: %xy -O2 %s -o %t && xise-run %t | diff - %t.expected
// RUN: %xy -O2 -S -emit-llvm %s -o - | \
// RUN:   xise-opt -passes=xy-banks,xy-streams,verify -disable-output

#include <stdio.h>
#include <string.h>
#include <xise/intrin.h>

#define KERNEL __attribute__((noinline)) uint64_t
#ifdef __clang__
#define OTHER_SPACE __attribute__((address_space(1)))
#else
#define OTHER_SPACE
#endif

uint32_t a[513], out[64];
int places[8][3];

// The high word of the last element lies beyond the ring.
KERNEL straddling_ring(int n) {
  uint64_t sum = 0, element;
  for (int i = 0; i < n; i++)
    memcpy(&element, &a[i & 15], 8), sum += element;
  return sum;
}

struct __attribute__((packed, aligned(4))) {
  uint32_t head;
  uint64_t elements[16];
} queue = {77, {1, 2, 3, [15] = 4}};

KERNEL ring_after_word(int n) {
  uint64_t sum = 0;
  for (int i = 0; i < n; i++)
    sum += queue.elements[i & 15];
  return sum;
}

KERNEL straddling_reversal(int n) {
  uint64_t sum = n, element;
#pragma GCC unroll 1
  for (int i = 0; i < 16; i++) {
    int j = (i & 1) << 3 | (i & 2) << 1 | (i & 4) >> 1 | (i & 8) >> 3;
    memcpy(&element, &a[j], 8);
    sum += element;
    sum ^= sum >> 7;
  }
  return sum;
}

// Words that were loaded before the loop are also the starts and the strides.
KERNEL loaded_starts(int n) {
  for (int j = 0; j < 8; j++) {
    int p = places[j][0], q = places[j][1], r = places[j][2];
    for (int i = 0; i < n; i++)
      out[i] += (a[i + p] ^ a[i + q]) + a[i + r];
  }
  return out[0] + out[n - 1];
}

KERNEL loaded_strides(int n) {
  for (int j = 0; j < 8; j++) {
    int p = places[j][0], q = places[j][1], r = places[j][2];
    for (int i = 0; i < n; i++)
      out[i] += (a[i * p] ^ a[i * q]) + a[i * r];
  }
  return out[1] + out[n - 1];
}

// No block can be put before the outer loop.
KERNEL computed_entry(int n) {
  static void *const labels[] = {&&top, &&done};
  uint32_t row = 0, sum = 0;
  goto *labels[n & 1];
top:
  for (int i = 0; i < n; i++)
    sum += a[row * 32 + i] * out[i];
  if (++row < 8)
    goto top;
done:
  return sum;
}

// Not a, which would lose its bank if its address became an integer.
uint32_t far[64] = {1, 2, 3, [47] = 4};

KERNEL other_space(int n) {
  OTHER_SPACE uint32_t *volatile from = (OTHER_SPACE uint32_t *)(uintptr_t)far;
  OTHER_SPACE uint32_t *p = from;
  uint32_t sum = 0;
  for (int i = 0; i < n; i++)
    sum += p[i] * out[i];
  return sum;
}

// Aligning this ring would overfill the bank.
__xmem struct {
  uint32_t words[1024], head;
} pinned;
__xmem uint32_t beside[64];

KERNEL pinned_ring(int n) {
  uint32_t sum = beside[n];
  pinned.words[3] = pinned.head = 1000;
  for (int i = 0; i < n; i++)
    sum += pinned.words[(pinned.head + beside[0] + i) & 1023] * (i + 1);
  return sum;
}

int main(void) {
  uint64_t (*const volatile kernels[])(int) = {
      straddling_ring, ring_after_word, straddling_reversal, loaded_starts,
      loaded_strides,  computed_entry,  other_space,         pinned_ring};
  for (int i = 0; i < 513; i++)
    a[i] = i * 2654435761U;
  for (int i = 0; i < 24; i++)
    places[i / 3][i % 3] = i % 11;
  for (unsigned i = 0; i < sizeof kernels / sizeof kernels[0]; i++)
    printf("%llx\n", (unsigned long long)kernels[i](48));
  return 0;
}
