// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-gf2/gf2.h"

#include <xise/common.h>

#include "arith-mont/convert.h"

const gf2_field xise_gf2_83 = {GF2_83, {0x95, 0, 1 << 19}};

const char *xise_binary_backend(void) {
  return XISE_USE_MALU ? "malu" : "portable";
}

uint32_t xise_gf2_read(const gf2_field *f, uint32_t *r, size_t words,
                       const uint8_t *bytes) {
  xise_words_from_bytes(r, words, bytes, gf2_bytes(f));
  return 1 ^ xise_ct_nonzero(bytes[0] >> (f->degree & 7));
}

void xise_gf2_write(const gf2_field *f, uint8_t *bytes, const uint32_t *a) {
  xise_words_to_bytes(bytes, gf2_bytes(f), a, gf2_words(f));
}

// This is assembly because C cannot ask for every register at once. It needs no
// clobber list, as any call may change these registers.
NOINLINE void xise_gf2_clear_unit(void) {
#ifdef __riscv_xmalu
  __asm__ volatile(".irp n, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, "
                   "16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, "
                   "30, 31\n"
                   "malu.mv m\\n, m0\n"
                   ".endr");
#endif
}
