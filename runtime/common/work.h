// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Where a call keeps its field elements, and how it leaves the hardware.
//
// With XY memory they are in the banks, unless the call has interrupted another
// that holds them. Otherwise they are in two objects on its stack.

#ifndef XISE_WORK_H
#define XISE_WORK_H

#include "common/backend.h"
#include "common/units.h"

typedef struct {
  void *x, *y;
} work_area;

enum { WORK_BYTES = 256 };

#if USES_BANKS
work_area xise_claim_work(void *own_x, void *own_y);

// Also wipes the area, if it is the banks', and the extension's registers.
void xise_release_work(work_area work);
#else
static inline work_area xise_claim_work(void *own_x, void *own_y) {
  return (work_area){own_x, own_y};
}

static inline void xise_release_work(work_area work) {
  (void)work;
  xise_clear_unit();
}
#endif

// Declares `work`, with room for one object of each type.
#define CLAIM_WORK(work, type_in_x, type_in_y)                                 \
  _Static_assert(sizeof(type_in_x) <= WORK_BYTES &&                            \
                     sizeof(type_in_y) <= WORK_BYTES,                          \
                 "the work area is too small");                                \
  type_in_x own_x;                                                             \
  type_in_y own_y;                                                             \
  const work_area work = xise_claim_work(&own_x, &own_y)

#endif
