// Leaks through each piece of the extensions' state.

#include "case.h"

#include <xise/context.h>

static const uint32_t modulus[4] = {0xffffffff, 0xffffffff, 0xffffffff, 0x7fff};
static const uint32_t seven[8] = {7};

// The optimiser cannot see through this, so the value is really in the CRF.
#if XISE_HAS_CRF
#define IN_REGISTER(wide) __asm__ volatile("" : "+xc"(wide))
#else
#define IN_REGISTER(wide) (void)(wide)
#endif

CASE(mmul_result) {
  uint32_t product[4];
  xise_mmul(product, seven, key, modulus, 4);
  USE(product[3]); // leak: load
}

CASE(mmul_partial) {
  uint32_t product[4];
  xise_mmul_partial(product, seven, seven, key, 4);
  USE(product[0]); // leak: load
}

CASE(mmul_address) {
  uint32_t product[4], chosen[4];
  uint32_t bit = key[0] & 1;
  for (int i = 0; i < 4; i++)
    chosen[i] = xise_ct_select(bit, seven[4 + i], seven[i]);
  const uint32_t *operand = MENDED ? chosen : seven + 4 * bit;
  xise_mmul(product, operand, seven, modulus, 4); // leak: load
  sink = product[0];
}

CASE(present_block) {
  xise_present_set_block(1);
  xise_enc64(0, key[0]);
  xise_enc64(2, 3);
  USE((uint32_t)(xise_present_get_block() >> 32)); // leak: load
}

CASE(present_inverse_block) {
  xise_present_set_iblock(key[0]);
  xise_dec64(2, 3);
  USE((uint32_t)xise_present_get_iblock()); // leak: load
}

CASE(present_key) {
  xise_present_set_key(0, key[0]);
  USE(xise_keysch(1)); // leak: load
}

CASE(mword_multiplicand) {
  xise_mword_set(3, key[0]);
  touch();
  USE(xise_mword_get(3)); // leak: load
}

CASE(mword_accumulator) {
  xise_mword_set(0, 0xffffffff);
  xise_mword(key[0]);
  sink = xise_shacc();
  uint32_t high = xise_shacc();
  USE(high); // leak: load
  xise_rsacc();
  sink = table[(uint8_t)xise_shacc()];
}

CASE(crf_lane) {
  xise_crf_t wide = xise_crf_ins(xise_crf_ld(seven), key[0], 2);
  IN_REGISTER(wide);
  sink = table[(uint8_t)xise_crf_ext(wide, 1)];
  USE(xise_crf_ext(wide, 2)); // leak: load
}

CASE(crf_carry) {
  (void)xise_crf_add(xise_crf_ld(key), xise_crf_ld(modulus));
  USE(xise_crf_get_carry()); // leak: load
}

CASE(crf_select) {
  xise_crf_t a = xise_crf_ld(seven), b = xise_crf_ld(modulus);
  xise_crf_set_carry(key[0]);
  USE(xise_crf_ext(xise_crf_sel(a, b), 0)); // leak: load
}

CASE(crf_product) {
  xise_crf_t high;
  (void)xise_crf_mul(xise_crf_ld(key), xise_crf_ld(modulus), &high);
  USE(xise_crf_ext(high, 0)); // leak: load
}

CASE(crf_address) {
  xise_crf_t wide =
      xise_crf_ld(seven + (MENDED ? 0 : key[0] & 4)); // leak: load
  IN_REGISTER(wide);
}

// The lookup is constant-time, and its result is as secret as its index.
CASE(crf_lookup) {
  xise_crf_lut_load(table);
  uint32_t entry = xise_crf_lut(key[0]);
  USE(entry); // leak: load
}

CASE(task_switch) {
  static xise_context saved, fresh;
  xise_context_init(&fresh);
  xise_mword_set(0, 1);
  xise_mword(key[0]);
  xise_context_save(&saved);
  xise_context_restore(&fresh);
  sink = table[(uint8_t)xise_shacc()];
  xise_context_restore(&saved);
  USE(xise_shacc()); // leak: load
}
