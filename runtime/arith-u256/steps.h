// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The divsteps of Bernstein and Yang, "Fast constant-time gcd computation and
// modular inversion", in constant time and in the variant where delta starts at
// 1/2. For an odd f, one divstep turns (delta, f, g) into
//
//   (1 - delta, g, (g - f) / 2)   if g is odd and delta > 0,
//   (1 + delta, f, (g + f) / 2)   if g is odd otherwise,
//   (1 + delta, f, g / 2)         if g is even.
//
// The next n steps depend only on delta and the low n bits of f and g. So they
// run on single words, and the caller applies their matrix to the whole
// numbers.

#ifndef XISE_U256_STEPS_H
#define XISE_U256_STEPS_H

#include "common/carry.h"
#include "common/multiply.h"

// The transition matrix m of n divsteps, which turn (f, g) into (f', g'):
//
//   2^n * f' = m.f[0] * f + m.f[1] * g
//   2^n * g' = m.g[0] * f + m.g[1] * g
//
// Each entry is in (-2^n, 2^n], and the absolute values in a row add up to at
// most 2^n.
typedef struct {
  int32_t f[2], g[2];
} matrix;

// zeta = -delta - 1/2, which starts at -1, and the low words of f and g. Each
// step leaves one bit fewer of those valid.
typedef struct {
  uint32_t zeta, f, g;
} step_state;

// All ones if the top bit of x is set, and else zero.
static INLINED uint32_t sign_mask(uint32_t x) {
  return opaque((uint32_t)((int32_t)x >> 31));
}

// Recovers a row from packed = (row[0] + row[1] * 2^16) mod 2^32. Each entry
// must be in (-2^15, 2^15].
static INLINED void unpack(int32_t row[static 2], uint32_t packed) {
  packed += 0x7fff7fff;
  row[0] = (int32_t)(packed & 0xffff) - 0x7fff;
  row[1] = (int32_t)(packed >> 16) - 0x7fff;
}

// Runs iterations * unrolled divsteps on s, and sets m to their matrix. The
// limit is 15 steps, as each row is packed into one word meanwhile.
static ALWAYS_INLINE void take_few_steps(matrix *m, step_state *s,
                                         int iterations, int unrolled) {
  uint32_t zeta = s->zeta, f = s->f, g = s->g, f_row = 1, g_row = 1 << 16;
  NOT_UNROLLED
  for (int iteration = 0; iteration < iterations; iteration++) {
    UNROLLED
    for (int i = 0; i < unrolled; i++) {
      // If g is odd, g += f. If delta is also positive, g -= f in its place,
      // and adding that to f makes f the old g.
#if XISE_USE_MULTIPLIER &&                                                     \
    (defined(__arc__) || (defined(__riscv) && !defined(__riscv_32e)))
      uint32_t odd = opaque(g & 1);
      uint32_t swap =
          opaque((uint32_t)((int64_t)(int32_t)zeta * (int32_t)odd >> 32));
      uint32_t gain = swap | odd;
      g += f * gain;
      g_row += f_row * gain;
#else
      uint32_t odd = mask_of(g & 1), swap = sign_mask(zeta) & odd;
      g += ((f & odd) ^ swap) - swap;
      g_row += ((f_row & odd) ^ swap) - swap;
#endif
      f += g & swap;
      f_row += g_row & swap;
      zeta = (zeta ^ swap) - 1;
      g >>= 1;
      f_row <<= 1;
    }
  }
  *s = (step_state){zeta, f, g};
  unpack(m->f, f_row);
  unpack(m->g, g_row);
}

// Returns (row[0] * x + row[1] * y) mod 2^32.
static INLINED uint32_t low_sum(const int32_t row[static 2], int32_t x,
                                int32_t y) {
  return multiply_low((uint32_t)row[0], (uint32_t)x) +
         multiply_low((uint32_t)row[1], (uint32_t)y);
}

// both = second * first: the matrix of the steps of `first` and then those of
// `second`, at most 30 in all. `both` must be neither of them.
static INLINED void compose(matrix *both, const matrix *first,
                            const matrix *second) {
  for (int i = 0; i < 2; i++) {
    both->f[i] = (int32_t)low_sum(second->f, first->f[i], first->g[i]);
    both->g[i] = (int32_t)low_sum(second->g, first->f[i], first->g[i]);
  }
}

#endif
