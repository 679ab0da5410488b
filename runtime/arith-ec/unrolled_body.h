// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The operations of field.h without a CRF, unrolled for one length. The file
// that includes this defines WORDS, and TABLE as the name of their table.

#include "arith-ec/field.h"

enum { LENGTH = WORDS / LIMB_WORDS };

// r = (x + bit * n) mod R, for bit = 0 or 1. Returns the carry.
static INLINED limb add_n_if(const field *f, uint32_t *r, const limb *x,
                             limb bit) {
  limb mask = limb_mask(bit), carry = 0;
  UNROLLED
  for (int i = 0; i < LENGTH; i++)
    set_limb(r, i, limb_add(&carry, x[i], limb_at(f->n, i) & mask));
  return carry;
}

// r = (top * R + x) mod n, for a value below 2n.
static INLINED void reduce_once(const field *f, uint32_t *r, const limb *x,
                                limb top) {
  limb less[LENGTH], borrow = 0;
  UNROLLED
  for (int i = 0; i < LENGTH; i++)
    less[i] = limb_sub(&borrow, x[i], limb_at(f->n, i));
  if (HAS_CARRY_FLAG) {
    add_n_if(f, r, less, borrow ^ top);
    return;
  }
  limb keep = limb_mask(borrow ^ top);
  UNROLLED
  for (int i = 0; i < LENGTH; i++)
    set_limb(r, i, less[i] ^ ((less[i] ^ x[i]) & keep));
}

static INLINED void load(limb *x, const uint32_t *a) {
  UNROLLED
  for (int i = 0; i < LENGTH; i++)
    x[i] = limb_at(a, i);
}

static void add(const field *f, uint32_t *r, const uint32_t *a,
                const uint32_t *b) {
  limb t[LENGTH], carry = 0;
  UNROLLED
  for (int i = 0; i < LENGTH; i++)
    t[i] = limb_add(&carry, limb_at(a, i), limb_at(b, i));
  reduce_once(f, r, t, carry);
}

static void sub(const field *f, uint32_t *r, const uint32_t *a,
                const uint32_t *b) {
  limb t[LENGTH], borrow = 0;
  UNROLLED
  for (int i = 0; i < LENGTH; i++)
    t[i] = limb_sub(&borrow, limb_at(a, i), limb_at(b, i));
  add_n_if(f, r, t, borrow);
}

static void half(const field *f, uint32_t *r, const uint32_t *a) {
  limb x[LENGTH];
  ALIGNED_WORDS t[WORDS + LIMB_WORDS];
  load(x, a);
  set_limb(t, LENGTH, add_n_if(f, t, x, x[0] & 1));
  UNROLLED
  for (int i = 0; i < LENGTH; i++)
    set_limb(r, i, limb_at(t, i) >> 1 | limb_at(t, i + 1) << (LIMB_BITS - 1));
}

#if XISE_BACKEND == XISE_MMUL
static void mul(const field *f, uint32_t *r, const uint32_t *a,
                const uint32_t *b) {
  MMUL(r, a, b, f->n, WORDS);
}

#elif XISE_BACKEND == XISE_MWORD
#include "arith-u256/mword.h"

// With u = ACC + FE * b, sets low = u mod R and ACC = u / R. Needs ACC < R.
static ALWAYS_INLINE void multiply_by(uint32_t *low, const uint32_t *b) {
  UNROLLED
  for (int i = 0; i < WORDS; i++) {
    xise_mword(b[i]);
    low[i] = xise_shacc();
  }
}

// Montgomery multiplication as three 256-bit multiplications. With
// a * b = high * R + low and q = low * inverse mod R, the result is
// high + (low + q * n) / R, which is below 2n before reduce_once.
static NOINLINE void mul(const field *f, uint32_t *r, const uint32_t *a,
                         const uint32_t *b) {
  uint32_t t[WORDS], high[WORDS];
  set_multiplicand(a);
  xise_rsacc();
  multiply_by(t, b);
  drain(high);

  set_multiplicand(t);
  multiply_by(t, f->inverse);
  xise_rsacc();
  xise_mword(1);
  set_multiplicand(t);
  multiply_by(t, f->n);

  set_multiplicand(high);
  xise_mword(1);
  drain(t);
  reduce_once(f, r, t, xise_shacc());
}

#elif XISE_WIDE_LIMBS
#include "common/schoolbook.h"

// r = t / R mod n, for a t of 2 * LENGTH limbs that is below n * R. Each step
// adds the multiple of n that makes one limb zero.
static INLINED void reduce(const field *f, uint32_t *r, const limb *t) {
  limb n[LENGTH], sum[LENGTH], inverse = limb_at(f->inverse, 0), carry = 0;
  load(n, f->n);
  UNROLLED
  for (int i = 0; i < LENGTH; i++)
    sum[i] = t[i];
  UNROLLED
  for (int i = 0; i < LENGTH; i++) {
    // The lowest limb's sum is zero, and carries unless that limb is zero.
    limb q = sum[0] * inverse;
    limb above =
        (limb)((double_limb)q * n[0] >> LIMB_BITS) + limb_opaque(sum[0] != 0);
    UNROLLED
    for (int j = 1; j < LENGTH; j++)
      sum[j - 1] = limb_multiply_add(&above, n[j], q, sum[j]);
    sum[LENGTH - 1] = above;
  }
  UNROLLED
  for (int i = 0; i < LENGTH; i++)
    sum[i] = limb_add(&carry, sum[i], t[LENGTH + i]);
  reduce_once(f, r, sum, carry);
}

static void mul(const field *f, uint32_t *r, const uint32_t *a,
                const uint32_t *b) {
  limb t[2 * LENGTH];
  limbs_product(t, a, b, LENGTH);
  reduce(f, r, t);
}

static void square(const field *f, uint32_t *r, const uint32_t *a) {
  limb t[2 * LENGTH];
  limbs_square(t, a, LENGTH);
  reduce(f, r, t);
}

#else
#define mul xise_ec_any_mul
#define square xise_ec_any_square
#endif

#if XISE_BACKEND != XISE_PORTABLE
static void square(const field *f, uint32_t *r, const uint32_t *a) {
  mul(f, r, a, a);
}
#endif

const struct xise_ec_arithmetic TABLE = {WORDS, mul, add, sub, square, half};
