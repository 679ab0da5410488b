// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_REVEAL_H
#define XISE_REVEAL_H

#include <xise/sim.h>

// Returns a value that comes from secrets but may be known, such as a status.
// xise-run --check-ct then lets code branch on it.
static inline int reveal(int value) {
  xise_ct_public(&value, sizeof value);
  return value;
}

#endif
