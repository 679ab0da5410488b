// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-ec/field.h"

#include "common/bytes.h"
#include "common/carry.h"

#if XISE_BACKEND != XISE_CRF || XISE_SMALL
void xise_ec_any_mul(const field *f, uint32_t *r, const uint32_t *a,
                     const uint32_t *b) {
#if XISE_BACKEND == XISE_MMUL
  _Static_assert(+EC_WORDS <= +MMUL_WORDS, "one mmul must hold every field");
  modular_mmul(r, a, b, &f->m, NULL);
#else
  ALIGNED_WORDS scratch[SCRATCH_WORDS(EC_WORDS)];
  xise_modular_mul(r, a, b, &f->m, scratch);
#endif
}

void xise_ec_any_square(const field *f, uint32_t *r, const uint32_t *a) {
#if XISE_BACKEND == XISE_MMUL
  xise_ec_any_mul(f, r, a, a);
#else
  ALIGNED_WORDS scratch[SCRATCH_WORDS(EC_WORDS)];
  xise_modular_square(r, a, &f->m, scratch);
#endif
}

static void add(const field *f, uint32_t *r, const uint32_t *a,
                const uint32_t *b) {
  xise_modular_add(r, a, b, &f->m);
}

static void sub(const field *f, uint32_t *r, const uint32_t *a,
                const uint32_t *b) {
  xise_modular_sub(r, a, b, &f->m);
}

static void half(const field *f, uint32_t *r, const uint32_t *a) {
  limb above = xise_words_add(r, a, f->n, *a & 1, f->m.words);
  NOT_UNROLLED
  for (uint32_t *at = r + f->m.words; at != r;) {
    at -= LIMB_WORDS;
    limb x = limb_at(at, 0);
    set_limb(at, 0, x >> 1 | above << (LIMB_BITS - 1));
    above = x;
  }
}

const struct xise_ec_arithmetic xise_ec_any_length = {
    0, xise_ec_any_mul, add, sub, xise_ec_any_square, half};
#endif

void xise_ec_decode(const field *f, uint32_t *r, const uint8_t *bytes,
                    size_t len) {
  xise_ec_read(r, bytes, len);
  xise_ec_mul(f, r, r, f->r_squared);
}

void xise_ec_encode(const field *f, uint8_t *bytes, size_t len,
                    const uint32_t *a) {
  ALIGNED_WORDS plain[EC_WORDS] = {1};
  xise_ec_mul(f, plain, plain, a);
  xise_ec_write(bytes, len, plain);
}

// Sets up f for the odd modulus in `bytes`, which has no leading zero byte. If
// `code` is for any length, a number gets at least `room` bytes.
// The constants cost only a few multiplications. They are computed on each
// call, so that a curve's struct is the same for every back end.
static NOINLINE void set_up(field *f, const struct xise_ec_arithmetic *code,
                            const uint8_t *bytes, size_t len, size_t room) {
  f->code = *code;
  size_t words = f->code.words ? f->code.words : modular_words((room + 3) / 4);
  f->m = (modulus){f->n, f->r_squared, f->inverse, words};
  xise_ec_read(f->n, bytes, len);

#if XISE_WIDE_LIMBS
  // Not by arith-mont, which may be built for mmul and then finds no inverse.
  limb inverse = negated_inverse_of(*f->n);
  set_limb(f->inverse, 0, inverse * (inverse * limb_at(f->n, 0) + 2));
#else
  if (XISE_BACKEND != XISE_MMUL)
    xise_modular_find_inverse(f->inverse, &f->m, f->one);
#endif

  // Doubles a power of two modulo n up to 2^words * R. Five Montgomery
  // squarings turn that into 2^(32 * words) * R = R^2.
  // xise_modular_find_r_squared would link the multiplication for any length.
  uint32_t *x = f->r_squared;
  size_t place = 8 * (len - 1);
  memset(x, 0, sizeof f->r_squared);
  x[place / 32] = UINT32_C(1) << place % 32;
  for (; place < 32 * words; place++)
    xise_ec_add(f, x, x, x);
  xise_ec_copy(f, f->one, x);
  for (size_t i = 0; i < words; i++)
    xise_ec_add(f, x, x, x);
  NOT_UNROLLED
  for (int i = 0; i < 5; i++)
    xise_ec_square(f, x, x);
}

void xise_ec_modulo_p(field *f, const xise_ec_curve *curve) {
  set_up(f, curve->arithmetic, curve->p, curve->field_len, curve->field_len);
}

void xise_ec_modulo_n(field *f, const order *n) {
  set_up(f, n->arithmetic, n->bytes, n->len,
         n->len > n->field_len ? n->len : n->field_len);
}

NOINLINE void xise_ec_copy(const field *f, uint32_t *r, const uint32_t *a) {
#if XISE_BACKEND == XISE_CRF
  NOT_UNROLLED
  for (const uint32_t *end = a + f->m.words; a != end; a += BLOCK, r += BLOCK)
    xise_crf_st(r, xise_crf_ld(a));
#else
  // Volatile keeps this from becoming a call of memmove.
  NOT_UNROLLED
  for (const uint32_t *end = a + f->m.words; a != end;
       a += LIMB_WORDS, r += LIMB_WORDS)
    *(volatile limb_of_words *)r = limb_at(a, 0);
#endif
}

NOINLINE void xise_ec_copy_if(const field *f, uint32_t *r, const uint32_t *a,
                              uint32_t bit) {
#if XISE_BACKEND == XISE_CRF
  xise_crf_set_carry(bit);
  NOT_UNROLLED
  for (const uint32_t *end = a + f->m.words; a != end; a += BLOCK, r += BLOCK)
    xise_crf_st(r, xise_crf_sel(xise_crf_ld(a), xise_crf_ld(r)));
#else
  limb mask = limb_mask(bit);
  NOT_UNROLLED
  for (const uint32_t *end = a + f->m.words; a != end;
       a += LIMB_WORDS, r += LIMB_WORDS)
    set_limb(r, 0, limb_at(r, 0) ^ ((limb_at(r, 0) ^ limb_at(a, 0)) & mask));
#endif
}

NOINLINE uint32_t xise_ec_is_zero(const field *f, const uint32_t *a) {
  uint32_t bits = 0;
  NOT_UNROLLED
  for (const uint32_t *end = a + f->m.words; a != end;)
    bits |= *a++;
  return 1 ^ xise_ct_nonzero(bits);
}

uint32_t xise_ec_is_equal(const field *f, const uint32_t *a,
                          const uint32_t *b) {
  ALIGNED_WORDS difference[EC_WORDS];
  xise_ec_sub(f, difference, a, b);
  return xise_ec_is_zero(f, difference);
}

NOINLINE void xise_ec_power(const field *f, uint32_t *restrict r,
                            const uint32_t *a, const uint32_t *exponent,
                            int shift) {
  int place = 32 * (int)f->m.words - 1;
  while (place >= shift && !bit_of(exponent, place))
    place--;
  xise_ec_copy(f, r, f->one);
  for (; place >= shift; place--) {
    xise_ec_square(f, r, r);
    if (bit_of(exponent, place))
      xise_ec_mul(f, r, r, a);
  }
}

NOINLINE void xise_ec_invert(const field *f, uint32_t *a) {
#if XISE_SMALL || (!XISE_USE_MULTIPLIER && XISE_BACKEND == XISE_MWORD)
  // Fermat's a^(n - 2).
  ALIGNED_WORDS exponent[EC_WORDS] = {2}, base[EC_WORDS];
  xise_words_sub(exponent, f->n, exponent, f->m.words);
  xise_ec_copy(f, base, a);
  xise_ec_power(f, a, base, exponent, 0);
#else
  // The plain inverse of x * R is 1 / (x * R), so multiply it by R twice.
  ALIGNED_WORDS scratch[INVERT_SCRATCH_WORDS(EC_WORDS)];
#if INVERTS_BY_MMUL
  xise_invert_with(a, a, &f->m, scratch, modular_mmul);
#else
  xise_modular_invert(a, a, &f->m, scratch);
#endif
  xise_ec_mul(f, a, a, f->r_squared);
  xise_ec_mul(f, a, a, f->r_squared);
#endif
}
