// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The product of two words on a core without a multiplier. It is libxise's,
// under a name of its own.

#include "common/multiply.c" // NOLINT(bugprone-suspicious-include)
#include "wide.h"

#if !XISE_USE_MULTIPLIER && __riscv_xlen == 64
// Returns a * b + c + d.
unsigned __int128 __xise_wide_multiply_add(word a, word b, word c, word d) {
  uint32_t a_high = (uint32_t)(a >> 32), b_high = (uint32_t)(b >> 32);
  uint32_t first = (uint32_t)d, second = (uint32_t)(d >> 32);
  uint32_t lowest = multiply_add(&first, (uint32_t)a, (uint32_t)b, (uint32_t)c);
  uint32_t middle =
      multiply_add(&first, a_high, (uint32_t)b, (uint32_t)(c >> 32));
  middle = multiply_add(&second, (uint32_t)a, b_high, middle);
  return (unsigned __int128)xise_multiply_soft(a_high, b_high, first, second)
             << 64 |
         (word)middle << 32 | lowest;
}
#elif !XISE_USE_MULTIPLIER
__typeof__(xise_multiply_soft) __xise_wide_multiply_add
    __attribute__((alias("__xise_wide_multiply_digits")));
#endif
