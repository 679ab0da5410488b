// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_UNITS_H
#define XISE_UNITS_H

#include "common/backend.h"

// Leaves no operand or result in the extension that the back end uses.
#if XISE_BACKEND == XISE_CRF || XISE_BACKEND == XISE_MWORD ||                  \
    defined(XISE_MMUL_PARTIAL)
void xise_clear_unit(void);
#else
static inline void xise_clear_unit(void) {}
#endif

#endif
