// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The routines of moves.c and sums.c in the CRF.

#include "wide.h"
#include <xise/intrin/crf.h>

#define FOR_EACH_CHUNK _Pragma("unroll 4") for (size_t i = 0; i != length; i++)

void __xise_wide_copy_crf(xise_crf_t *r, const xise_crf_t *a, size_t length) {
  FOR_EACH_CHUNK { r[i] = a[i]; }
}

void __xise_wide_select_crf(xise_crf_t *r, const xise_crf_t *a,
                            const xise_crf_t *b, word takes_a, size_t length) {
  xise_crf_set_carry(takes_a);
  FOR_EACH_CHUNK { r[i] = xise_crf_sel(a[i], b[i]); }
}

word __xise_wide_add_crf(xise_crf_t *r, const xise_crf_t *a,
                         const xise_crf_t *b, size_t length) {
  xise_crf_set_carry(0);
  FOR_EACH_CHUNK { r[i] = xise_crf_addc(a[i], b[i]); }
  return xise_crf_get_carry();
}

word __xise_wide_subtract_crf(xise_crf_t *r, const xise_crf_t *a,
                              const xise_crf_t *b, size_t length) {
  xise_crf_set_carry(0);
  FOR_EACH_CHUNK { r[i] = xise_crf_subb(a[i], b[i]); }
  return xise_crf_get_carry();
}
