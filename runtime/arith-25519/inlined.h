// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// field.h for mword. It is inlined, so that words stay in registers, and with
// XY memory so that a whole formula sets up the address generators once.

#ifndef XISE_FIELD25519_INLINED_H
#define XISE_FIELD25519_INLINED_H

#include "arith-25519/mword.h"

#if HAS_CARRY_FLAG
#include "arith-25519/flag.h"
#else
#include "arith-25519/chain.h"
#endif

#define OPERATION(name)                                                        \
  static ALWAYS_INLINE void xise_##name(fe *r, const fe *a, const fe *b) {     \
    name(r, a, b);                                                             \
    forget_words();                                                            \
  }
OPERATION(fe_add)
OPERATION(fe_sub)
OPERATION(fe_mul)
OPERATION(fe_add_times_a24)
#undef OPERATION

static ALWAYS_INLINE void xise_fe_add_sub(fe *restrict sum, fe *difference,
                                          const fe *a, const fe *b) {
  fe_add_sub(sum, difference, a, b);
  forget_words();
}

#endif
