// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Schoolbook multiplication.

#include "rows.h"

// r = x * y, where the lengths count steps and x has whole blocks. Only the
// first `to` steps are right, and a block beyond those may be written. Each row
// may leave out what is below step `from`. r overlaps no operand.
void ROUTINE(multiply)(piece *r, const piece *x, size_t x_length,
                       const piece *y, size_t y_length, size_t from,
                       size_t to) {
  clear_steps(r, y_length < to ? y_length : to);
  for (size_t i = 0; i < x_length && i < to; i += BLOCK_STEPS) {
    size_t end = y_length < to - i ? y_length : to - i;
    size_t first = from > i + BLOCK_STEPS ? from - i - BLOCK_STEPS : 0;
    if (first > end)
      first = end;
    add_row(r + i + first, x + i, y + first, end - first);
  }
}
