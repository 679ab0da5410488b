// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The work area, in which a public function keeps its field elements.
//
// With XY memory it is a static buffer in each bank. On other cores, or if the
// call has interrupted another that holds those buffers, it is two objects on
// the caller's stack.

#ifndef XISE_WORK_H
#define XISE_WORK_H

#include "common/backend.h"
#include "common/units.h"

typedef struct {
  void *x, *y;
} work_area;

enum { WORK_BYTES = 256 };

#if USES_BANKS
// Returns the buffers in the banks if they are free, and else own_x and own_y.
work_area xise_claim_work(void *own_x, void *own_y);

// Wipes the extension's registers. If `work` is the buffers in the banks, it
// also wipes and frees those.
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

// For a few operations on the work area. The address generators have enough
// registers for only a few at a time.
#if USES_BANKS && FOR_SPEED
#define FORMULA static NOINLINE
#else
#define FORMULA static INLINED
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
