// Reads three numbers of 256 bits, and runs kernels on them. Prints each
// kernel's name, its cycles and its result.

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <xise/intrin.h>
#include <xise/sim.h>

#define KERNEL __attribute__((noinline)) void
#define UNROLLED _Pragma("GCC unroll 31")

uint32_t a[8], b[8], n[8], round_keys[64], out[16];

// A builtin takes its counter from a register, or from the encoding.
#ifndef KEYSCH_BY_CONSTANT
#define KEYSCH_BY_CONSTANT xise_keysch
#endif

#define ROUND_KEY(step, i)                                                     \
  (round_keys[2 * (size_t)(i)] = step(i),                                      \
   round_keys[2 * (size_t)(i) + 1] = xise_present_get_key(3))
#define FIVE_KEYS(i)                                                           \
  ROUND_KEY(KEYSCH_BY_CONSTANT, (i)), ROUND_KEY(KEYSCH_BY_CONSTANT, (i) + 1),  \
      ROUND_KEY(KEYSCH_BY_CONSTANT, (i) + 2),                                  \
      ROUND_KEY(KEYSCH_BY_CONSTANT, (i) + 3),                                  \
      ROUND_KEY(KEYSCH_BY_CONSTANT, (i) + 4)

static inline __attribute__((always_inline)) void start_schedule(void) {
  xise_present_set_key(0, a[0]);
  xise_present_set_key(1, a[1]);
  xise_present_set_key(2, a[2]);
  xise_present_set_key(3, a[3]);
  round_keys[0] = a[2], round_keys[1] = a[3];
}

// PRESENT-128's round keys for the low half of a.
KERNEL schedule(void) {
  start_schedule();
#pragma GCC unroll 1
  for (size_t i = 1; i < 32; i++)
    ROUND_KEY(xise_keysch, i);
}

KERNEL unrolled_schedule(void) {
  start_schedule();
  FIVE_KEYS(1), FIVE_KEYS(6), FIVE_KEYS(11), FIVE_KEYS(16), FIVE_KEYS(21);
  FIVE_KEYS(26), ROUND_KEY(KEYSCH_BY_CONSTANT, 31);
}

// Encrypts the four blocks of b.
KERNEL encrypt(void) {
  for (size_t at = 0; at < 8; at += 2) {
    xise_present_set_block((uint64_t)b[at + 1] << 32 | b[at]);
    UNROLLED
    for (size_t i = 0; i < 31; i++)
      xise_enc64(round_keys[2 * i + 1], round_keys[2 * i]);
    uint64_t block = xise_present_get_block();
    out[at] = (uint32_t)block ^ round_keys[62];
    out[at + 1] = (uint32_t)(block >> 32) ^ round_keys[63];
  }
}

// a * b
KERNEL multiply(void) {
  xise_mword_set(0, a[0]);
  xise_mword_set(1, a[1]);
  xise_mword_set(2, a[2]);
  xise_mword_set(3, a[3]);
  xise_mword_set(4, a[4]);
  xise_mword_set(5, a[5]);
  xise_mword_set(6, a[6]);
  xise_mword_set(7, a[7]);
  xise_rsacc();
  UNROLLED
  for (int i = 0; i < 8; i++) {
    xise_mword(b[i]);
    out[i] = xise_shacc();
  }
  UNROLLED
  for (int i = 8; i < 16; i++)
    out[i] = xise_shacc();
}

// a * b, and then eight times its square times b, in Montgomery's form.
KERNEL power(void) {
  xise_mmul(out, a, b, n, 8);
  for (int i = 0; i < 8; i++) {
    xise_mmul(out, out, out, n, 8);
    xise_mmul(out, out, b, n, 8);
  }
}

static void report(const char *name, void (*kernel)(void),
                   const uint32_t *result, int words) {
  uint64_t start = xise_cycles();
  kernel();
  printf("%s %" PRIu64 " ", name, xise_cycles() - start);
  while (words-- > 0)
    printf("%08" PRIx32, result[words]);
  printf("\n");
}

int main(void) {
  if (read(0, a, 32) + read(0, b, 32) + read(0, n, 32) != 96)
    return 1;
  report("schedule", schedule, round_keys, 64);
  memset(round_keys, 0, sizeof round_keys);
  report("unrolled_schedule", unrolled_schedule, round_keys, 64);
  report("encrypt", encrypt, out, 8);
  report("multiply", multiply, out, 16);
  report("power", power, out, 8);
  return 0;
}
