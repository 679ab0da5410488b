// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The Montgomery ladder of RFC 7748, whose names the comments use. It takes
// constant time, and a field element need not be reduced.

#include <xise/x25519.h>

#include "arith-25519/digits.h"
#include "common/reveal.h"
#include "common/wipe.h"
#include "common/work.h"
#include "curve-x25519/base.h"

#if FE_HAS_DIGITS
typedef fe_digits element;
#define FIELD(operation) xise_digits_##operation
#else
typedef fe element;
#define FIELD(operation) xise_fe_##operation
#define xise_fe_from_fe u256_copy
#define xise_fe_to_fe u256_copy
#endif

// The ladder holds two consecutive multiples of the input point, an even and an
// odd one, each as (X : Z) with u = X / Z. One `half`, x, has each point's X
// and its "spread" value X + Z. The other, z, has Z and X - Z. So with XY
// memory a field addition reads one operand from each bank.
typedef struct {
  element even, odd, even_spread, odd_spread, chosen;
} half;

// Computes X + Z and X - Z of both points. `chosen` gets those of the odd point
// if takes_odd is 1, and of the even point if it is 0.
FORMULA void spread_and_choose(IN_X half *restrict x, IN_Y half *restrict z,
                               uint32_t takes_odd) {
  FIELD(add_sub)(&x->even_spread, &z->even_spread, &x->even, &z->even);
  FIELD(add_sub)(&x->odd_spread, &z->odd_spread, &x->odd, &z->odd);
  FIELD(select)(&x->chosen, &x->even_spread, &x->odd_spread, takes_odd);
  FIELD(select)(&z->chosen, &z->even_spread, &z->odd_spread, takes_odd);
}

// even = 2 chosen, which it clobbers. With AA = (X + Z)^2, BB = (X - Z)^2 and
// E = AA - BB:
//
//   X' = AA BB,  Z' = E (BB + 121666 E)
FORMULA void double_chosen(IN_X half *restrict x, IN_Y half *restrict z) {
  FE_QUEUE(q);
  FIELD(queue_square)(&q, &x->chosen, &x->chosen); // AA
  FIELD(queue_square)(&q, &z->chosen, &z->chosen); // BB
  xise_fe_flush(&q);
  FIELD(sub)(&z->even, &x->chosen, &z->chosen); // E
#if FE_HAS_QUEUE
  fe_queue_a24_product(&q, &z->even, &z->chosen, &z->even);
#else
  FIELD(add_times_a24)(&x->even, &z->chosen, &z->even);
  FIELD(mul)(&z->even, &z->even, &x->even);
#endif
  FIELD(queue_mul)(&q, &x->even, &x->chosen, &z->chosen);
  xise_fe_flush(&q);
}

// odd = even + odd, by a differential addition: their difference has the affine
// coordinate u. With (A, B) the even point's spread values and (C, D) the odd
// one's, which it clobbers:
//
//   X' = (DA + CB)^2,  Z' = u (DA - CB)^2
FORMULA void add_both(IN_X half *restrict x, IN_Y half *restrict z,
                      const element *u) {
  FE_QUEUE(q);
  FIELD(queue_mul)(&q, &x->odd_spread, &x->odd_spread, &z->even_spread); // CB
  FIELD(queue_mul)(&q, &z->odd_spread, &z->odd_spread, &x->even_spread); // DA
  xise_fe_flush(&q);
  FIELD(add_sub)(&x->odd, &z->odd, &x->odd_spread, &z->odd_spread);
  FIELD(queue_square)(&q, &z->odd, &z->odd);
  FIELD(queue_square)(&q, &x->odd, &x->odd);
  FIELD(queue_mul)(&q, &z->odd, &z->odd, u);
  xise_fe_flush(&q);
}

// even = k P, given even = (1 : 0) and odd = P = (u : 1). k is sk clamped.
//
// The sum of the two multiples is the next odd one whatever the bit is. So
// there is no conditional swap, and only the point to double is selected.
static INLINED void run_ladder(half *restrict x, half *restrict z,
                               const uint8_t sk[static 32], const element *u) {
  // If the bits so far form m, the points are m P and (m + 1) P. The one to
  // double is the odd one if the next bit differs from the last.
  u256 changes;
  xise_x25519_read_scalar(&changes, sk);
  NOT_UNROLLED
  for (int i = 0; i < U256_WORDS; i++)
    changes.word[i] ^=
        changes.word[i] >> 1 | (i < TOP_WORD ? changes.word[i + 1] << 31 : 0);
  for (int i = 254; i >= 0; i--) {
    spread_and_choose(x, z, bit_of(changes.word, i));
    // The first step's sum would be P again, and the last three steps' sums
    // would not be used.
    if (i < 254 && i >= 3)
      add_both(x, z, u);
    double_chosen(x, z);
  }
}

// out = X25519(sk, pk), which may overlap both. Returns whether that is zero,
// as it is for a point of small order. That answer becomes public.
static NOINLINE int scalar_multiply(uint8_t out[static 32],
                                    const uint8_t sk[static 32],
                                    const uint8_t pk[static 32]) {
  CLAIM_WORK(work, half, half);
  half *x = work.x, *z = work.y;
  fe u, top, bottom;
  element base;
  xise_fe_from_bytes(&u, pk);
  xise_fe_set_small(&top, 1);
  xise_fe_set_small(&bottom, 0);
  FIELD(from_fe)(&base, &u);
  FIELD(from_fe)(&x->even, &top);
  FIELD(from_fe)(&z->even, &bottom);
  FIELD(from_fe)(&x->odd, &u);
  FIELD(from_fe)(&z->odd, &top);

  run_ladder(x, z, sk, &base);

  FIELD(to_fe)(&top, &x->even);
  FIELD(to_fe)(&bottom, &z->even);
  xise_fe_invert(&bottom, &bottom, &u, SECRET);
  xise_fe_mul_outlined(&top, &top, &bottom);
  xise_fe_to_integer(&u, &top);
  xise_release_work(work);
  xise_u256_to_little(out, &u);
  return reveal((int)xise_u256_is_zero(&u));
}

STACK_WIPER(wipe_after_x25519)

#if XISE_SMALL
void xise_x25519_public(uint8_t pk[static 32], const uint8_t sk[static 32]) {
  static const uint8_t base_point[32] = {9};
  scalar_multiply(pk, sk, base_point);
  wipe_after_x25519();
  xise_ct_public(pk, 32);
}
#endif

int xise_x25519(uint8_t shared[static 32], const uint8_t sk[static 32],
                const uint8_t pk[static 32]) {
  int is_zero = scalar_multiply(shared, sk, pk);
  wipe_after_x25519();
  return is_zero ? XISE_ERR_POINT : XISE_OK;
}
