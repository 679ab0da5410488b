// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Arithmetic modulo p = 2^255 - 19, in constant time.
//
// An element x is held as any 256-bit integer that is congruent to x * R, where
// R is FE_R. So an operand may have any value below 2^256, and a result need
// not be below p unless its function says so. The formulas here are on the
// elements, not on the integers that hold them. A result may be the same object
// as an operand, except where a pointer is restrict.
//
// An element is tight if a multiplication or a squaring has made it, or if its
// integer is below 2^255. Some back ends add those with fewer carries.

#ifndef XISE_FIELD25519_FIELD_H
#define XISE_FIELD25519_FIELD_H

#include "arith-25519/element.h"
#include "arith-u256/inverse.h"

#if XISE_BACKEND == XISE_CRF || (XISE_BACKEND == XISE_MWORD && FOR_SPEED)
#define FE_IS_INLINE 1
#else
#define FE_IS_INLINE 0
#endif

// xise_fe_add:           r = a + b
// xise_fe_sub:           r = a - b
// xise_fe_add_sub:       sum = a + b, and difference = a - b, for tight a and b
// xise_fe_add_times_a24: r = a + 121666 * b, with Curve25519's (A + 2) / 4
// xise_fe_mul:           r = a * b
// xise_fe_square:        r = a^2
#if XISE_BACKEND == XISE_CRF
#include "arith-25519/crf.h"
#elif FE_IS_INLINE
#include "arith-25519/inlined.h"
#else
void xise_fe_add(fe *r, const fe *a, const fe *b);
void xise_fe_sub(fe *r, const fe *a, const fe *b);
void xise_fe_add_sub(fe *restrict sum, fe *difference, const fe *a,
                     const fe *b);

void xise_fe_add_times_a24(fe *r, const fe *a, const fe *b);

// With XY memory, a should be in a bank. b is as fast from anywhere.
#if XISE_BACKEND == XISE_MMUL && !defined(XISE_MMUL_PARTIAL)
static inline void xise_fe_mul(fe *r, const fe *a, const fe *b) {
  xise_mmul(r, a, b, &fe_modulus, U256_WORDS);
}
#else
void xise_fe_mul(fe *r, const fe *a, const fe *b);
#endif
#endif

#if !SQUARES_FASTER
static INLINED void xise_fe_square(fe *r, const fe *a) { xise_fe_mul(r, a, a); }
#elif XISE_BACKEND == XISE_PORTABLE
void xise_fe_square(fe *r, const fe *a);
#endif

// A formula may queue its products, so that a back end can overlap them. The
// result of one is ready when the next has been queued, or after xise_fe_flush.
#define FE_HAS_QUEUE (USES_BANKS && FOR_SPEED)
#if FE_HAS_QUEUE
#define xise_fe_queue_mul fe_queue_mul
#define xise_fe_queue_square(q, r, a) fe_queue_mul(q, r, a, a)
#define xise_fe_flush(q) (fe_flush(q), forget_words())
#define FE_QUEUE(q) fe_queue q = {.r = NULL}
#else
#define xise_fe_queue_mul(q, r, a, b) xise_fe_mul(r, a, b)
#define xise_fe_queue_square(q, r, a) xise_fe_square(r, a)
#define xise_fe_flush(q) (void)0
#define FE_QUEUE(q) (void)0
#endif

// xise_fe_mul as a call, to keep code that seldom runs small.
#if FE_IS_INLINE
void xise_fe_mul_outlined(fe *r, const fe *a, const fe *b);
#else
#define xise_fe_mul_outlined xise_fe_mul
#endif

// mmul divides each product by 2^256, which is 38 modulo p, so its elements are
// in Montgomery form. The other back ends add 38 times a product's high half to
// its low half, which is cheaper than a Montgomery reduction.
#if XISE_BACKEND == XISE_MMUL
#define FE_R 38
#else
#define FE_R 1
#endif

// r = the element a mod p, for any integer a.
void xise_fe_from_integer(fe *r, const u256 *a);

// r = the element a as an integer, fully reduced: r < p.
void xise_fe_to_integer(u256 *r, const fe *a);

// x = -x if `negates` is 1, and x is unchanged if it is 0.
static INLINED void fe_negate_if(fe *x, uint32_t negates) {
#if XISE_BACKEND == XISE_CRF
  fe negative;
  store(&negative, &(pair){zero(), zero()});
  xise_fe_sub(&negative, &negative, x);
  u256_select(x, x, &negative, negates);
#else
  // -x = (2^256 - 1 - x) - 37 modulo p. A borrow out of that is worth 38, which
  // the lowest limb then has to spare.
  limb mask = limb_mask(negates), borrow = 37 & mask;
  limb lowest = limb_pass_borrow(&borrow, limb_of(x, 0) ^ mask);
  UNROLLED
  for (int i = 1; i < U256_LIMBS; i++)
    put_limb(x, i, limb_pass_borrow(&borrow, limb_of(x, i) ^ mask));
  put_limb(x, 0, lowest - (limb_mask(borrow) & 38));
  forget_words();
#endif
}

#define xise_fe_select u256_select

// r = the element 0 or 1.
void xise_fe_set_small(fe *r, uint32_t zero_or_one);

// r = the element given by a little-endian integer, whose bit 255 is ignored.
// The integer need not be below p.
void xise_fe_from_bytes(fe *r, const uint8_t bytes[static 32]);

// Without a carry flag, mword's products make Fermat's power the faster way.
#define FE_INVERTS_BY_GCD                                                      \
  (INVERTS_BY_GCD && (XISE_BACKEND != XISE_MWORD || HAS_CARRY_FLAG))

// r = 1 / a, or 0 if a is 0. It overwrites `spare`, and is fastest with all
// three in the work area of common/work.h.
void xise_fe_invert_by_power(fe *r, const fe *a, fe *restrict spare);

// The same, by the build's fastest method. For a PUBLIC a, the time may vary.
static ALWAYS_INLINE void xise_fe_invert(fe *r, const fe *a, fe *restrict spare,
                                         secrecy of_a) {
#if FE_INVERTS_BY_GCD
  _Alignas(u256) static const uint32_t negated_inverse[] = {
      0x286bca1b, 0x86bca1af, 0x6bca1af2, 0xbca1af28};
  xise_fe_to_integer(spare, a);
  u256_invert(spare, spare, &fe_modulus, negated_inverse, of_a);
  xise_fe_from_integer(r, spare);
#else
  (void)of_a;
  xise_fe_invert_by_power(r, a, spare);
#endif
}

// r = a^((p - 5) / 8), the exponentiation in a square root. It leaves the same
// result in `spare`.
void xise_fe_power_p58(fe *r, const fe *a, fe *restrict spare);

#endif
