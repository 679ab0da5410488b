// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "field25519/linear.h"

#include "field25519/pass.h"

// Leaves a top limb of at least 2, which is the most that can be borrowed.
static ALWAYS_INLINE fe_pass start_difference(uint32_t a, uint32_t b) {
  uint64_t spare = (uint64_t)a - b - 2;
  uint32_t negative = opaque(0 - (uint32_t)(spare >> 63));
  uint32_t added = opaque((0 - (uint32_t)(spare >> 31)) & negative);
  return (fe_pass){a - b + (added << 31), times_19(added)};
}

static ALWAYS_INLINE uint32_t add_limb(fe_pass *p, uint32_t a, uint32_t b) {
  uint32_t sum = a + b, result = sum + p->carry;
  p->carry = opaque(sum < a) + opaque(result < sum);
  return result;
}

static ALWAYS_INLINE uint32_t sub_limb(fe_pass *p, uint32_t a, uint32_t b) {
  uint32_t difference = a - b, result = difference - p->carry;
  p->carry = opaque(a < b) + opaque(difference < p->carry);
  return result;
}

void xise_fe_sub(fe *r, const fe *a, const fe *b) {
  fe_pass pass = start_difference(a->limb[FE_TOP], b->limb[FE_TOP]);
  UNROLLED
  for (int i = 0; i < FE_TOP; i++)
    r->limb[i] = sub_limb(&pass, a->limb[i], b->limb[i]);
  r->limb[FE_TOP] = pass.top - pass.carry;
}

void xise_fe_add_sub(fe *a, fe *b) {
  fe_pass add = fe_start_sum((uint64_t)a->limb[FE_TOP] + b->limb[FE_TOP]);
  fe_pass sub = start_difference(a->limb[FE_TOP], b->limb[FE_TOP]);
  UNROLLED
  for (int i = 0; i < FE_TOP; i++) {
    uint32_t x = a->limb[i], y = b->limb[i];
    a->limb[i] = add_limb(&add, x, y);
    b->limb[i] = sub_limb(&sub, x, y);
  }
  a->limb[FE_TOP] = add.top + add.carry;
  b->limb[FE_TOP] = sub.top - sub.carry;
}

void xise_fe_add_times_a24(fe *r, const fe *a, const fe *b) {
  fe_pass pass =
      fe_start_sum(a->limb[FE_TOP] + wide_times_121666(b->limb[FE_TOP]));
  UNROLLED
  for (int i = 0; i < FE_TOP; i++)
    r->limb[i] =
        add_wide(&pass.carry, wide_times_121666(b->limb[i]), a->limb[i]);
  r->limb[FE_TOP] = pass.top + pass.carry;
}

void xise_fe_select(fe *r, const fe *a, const fe *b, uint32_t mask) {
  UNROLLED
  for (int i = 0; i < FE_LIMBS; i++)
    r->limb[i] = a->limb[i] ^ ((a->limb[i] ^ b->limb[i]) & mask);
}
