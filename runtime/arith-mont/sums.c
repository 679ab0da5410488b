// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-mont/modular.h"
#include "common/carry.h"

#if XISE_BACKEND == XISE_CRF
uint32_t xise_words_add(uint32_t *r, const uint32_t *a, const uint32_t *b,
                        uint32_t take_b, size_t words) {
  uint32_t carry = 0;
  for (size_t i = 0; i < words; i += BLOCK) {
    xise_crf_set_carry(take_b);
    xise_crf_t taken = xise_crf_sel(xise_crf_ld(b + i), xise_crf_zext(0));
    xise_crf_set_carry(carry);
    xise_crf_st(r + i, xise_crf_addc(xise_crf_ld(a + i), taken));
    carry = xise_crf_get_carry();
  }
  return carry;
}

uint32_t xise_words_sub(uint32_t *r, const uint32_t *a, const uint32_t *b,
                        size_t words) {
  xise_crf_set_carry(0);
  for (size_t i = 0; i < words; i += BLOCK)
    xise_crf_st(r + i, xise_crf_subb(xise_crf_ld(a + i), xise_crf_ld(b + i)));
  return xise_crf_get_carry();
}
#else
NOINLINE uint32_t xise_words_add(uint32_t *r, const uint32_t *a,
                                 const uint32_t *b, uint32_t take_b,
                                 size_t words) {
  limb carry = 0, mask = limb_mask(take_b);
  for (size_t i = 0; i < words; i += LIMB_WORDS)
    set_limb(r + i, 0,
             limb_add(&carry, limb_at(a + i, 0), limb_at(b + i, 0) & mask));
  return (uint32_t)carry;
}

NOINLINE uint32_t xise_words_sub(uint32_t *r, const uint32_t *a,
                                 const uint32_t *b, size_t words) {
  limb borrow = 0;
  for (size_t i = 0; i < words; i += LIMB_WORDS)
    set_limb(r + i, 0, limb_sub(&borrow, limb_at(a + i, 0), limb_at(b + i, 0)));
  return (uint32_t)borrow;
}
#endif

void xise_modular_reduce(uint32_t *r, const uint32_t *a, uint32_t carry,
                         const modulus *m) {
  uint32_t borrow = xise_words_sub(r, a, m->n, m->words);
  xise_words_add(r, r, m->n, borrow ^ carry, m->words);
}

void xise_modular_add(uint32_t *r, const uint32_t *a, const uint32_t *b,
                      const modulus *m) {
  xise_modular_reduce(r, r, xise_words_add(r, a, b, 1, m->words), m);
}

void xise_modular_sub(uint32_t *r, const uint32_t *a, const uint32_t *b,
                      const modulus *m) {
  xise_words_add(r, r, m->n, xise_words_sub(r, a, b, m->words), m->words);
}
