// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-u256/u256.h"

void xise_u256_select(IN_X u256 *r, IN_X const u256 *a, IN_Y const u256 *b,
                      uint32_t take_b) {
  u256_select(r, a, b, take_b);
}
