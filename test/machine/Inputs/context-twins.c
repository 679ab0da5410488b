// Sends the state that is visible from C through a context, be it the twins' or
// the hardware's. Exits with the number of the first check that fails.

#include <stddef.h>
#include <xise/context.h>
#include <xise/intrin.h>

static unsigned char table[256];

static void set(uint32_t x) {
  xise_present_set_block(x);
  xise_present_set_key(3, x + 1);
  xise_mword_set(0, x + 2);
  xise_mword_set(7, 1U << 31);
  xise_rsacc();
  xise_mword(4 * x);
  xise_malu_poly(xise_malu_ld(&(uint32_t){x | 0x100}, 1));
#if !XISE_HAS_CRF // the hardware's does not survive a call
  table[255] = (unsigned char)x;
  xise_crf_lut_load(table);
  xise_crf_set_carry(x);
#endif
#if !XISE_HAS_XY // nor does the AGU
  xise_agu_set_pointer(0, table + x);
  xise_agu_set_modifier(11, x << 16);
#endif
}

// All is zero if `x` is.
static int holds(uint32_t x) {
  uint32_t any = x != 0;
  int right = xise_present_get_block() == x &&
              xise_present_get_key(3) == x + any &&
              xise_mword_get(0) == x + 2 * any;
  right &= xise_shacc() == 4 * x * (x + 2);
  for (int i = 1; i < 8; i++)
    right &= xise_shacc() == 0;
  right &= xise_shacc() == 2 * x;
  // x^8 modulo POLY. Without one, the product would be illegal.
  if (any) {
    xise_malu_t root = xise_malu_ld(&(uint32_t){0x10}, 1);
    uint32_t rest;
    xise_malu_st(&rest,
                 xise_malu(root, root, xise_malu_zero(), xise_malu_zero()), 1);
    right &= rest == x;
  }
#if !XISE_HAS_CRF
  right &= xise_crf_lut(255) == x && xise_crf_get_carry() == (x & 1);
#endif
#if !XISE_HAS_XY
  right &= xise_agu_get_pointer(0) == (any ? table + x : NULL) &&
           xise_agu_get_modifier(11) == x << 16;
#endif
  return right;
}

int main(void) {
  xise_context saved, fresh;
  (void)table;
  set(5);
  xise_context_save(&saved);
#ifdef XISE_CORE_CONTEXT_SIZE // its save leaves ACC undefined
  xise_context_restore(&saved);
#endif
  if (!holds(5))
    return 1;

  set(8);
  xise_context_restore(&saved);
  if (!holds(5))
    return 2;

  set(9);
  xise_context_init(&fresh);
  xise_context_restore(&fresh);
  return holds(0) ? 0 : 3;
}
