// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The Montgomery ladder of RFC 7748, whose names the comments use.

#include <xise/x25519.h>

#include "common/compiler.h"
#include "common/wipe.h"
#include "field25519/field.h"

// The point with u = x / z. "Spread", it holds x + z and x - z instead.
typedef struct {
  fe x, z;
} point;

static ALWAYS_INLINE void spread(point *p) { xise_fe_add_sub(&p->x, &p->z); }

// r = 2 * p, for a spread p, which is lost. They may be the same point.
static ALWAYS_INLINE void double_spread(point *r, point *p) {
  fe e;
  xise_fe_square(&p->x, &p->x); // AA
  xise_fe_square(&p->z, &p->z); // BB
  xise_fe_sub(&e, &p->x, &p->z);
  xise_fe_mul(&r->x, &p->x, &p->z);
  xise_fe_add_times_a24(&p->z, &p->z, &e);
  xise_fe_mul(&r->z, &e, &p->z);
}

// q = p + q, for two spread points whose difference is the point u.
static ALWAYS_INLINE void add_spread(point *q, const point *p, const fe *u) {
  xise_fe_mul(&q->x, &q->x, &p->z); // CB
  xise_fe_mul(&q->z, &q->z, &p->x); // DA
  xise_fe_add_sub(&q->x, &q->z);
  xise_fe_square(&q->x, &q->x);
  xise_fe_square(&q->z, &q->z);
  xise_fe_mul(&q->z, &q->z, u);
}

static NOINLINE void double_point(point *p) {
  spread(p);
  double_spread(p, p);
}

static ALWAYS_INLINE void select_point(point *r, const point *p, const point *q,
                                       uint32_t take_q) {
  uint32_t mask = opaque(0 - take_q);
  xise_fe_select(&r->x, &p->x, &q->x, mask);
  xise_fe_select(&r->z, &p->z, &q->z, mask);
}

// A clamped scalar is a one, bits 253 to 3 of sk, and three zeros. The ladder
// keeps two neighbouring multiples of u, an even and an odd one. Their sum is
// the next odd one whatever the bit, so only the point to double is selected.
static NOINLINE void scalar_multiply(uint8_t out[static 32],
                                     const uint8_t sk[static 32],
                                     const uint8_t pk[static 32]) {
  fe u;
  xise_fe_from_bytes(&u, pk);
  point odd = {u, FE_ONE}, even = odd, chosen;
  double_point(&even);

  // The multiple by the bits so far is the odd one if the last bit was set.
  uint32_t last_bit = 1;
  for (unsigned i = 253; i >= 3; i--) {
    uint32_t bit = (uint32_t)sk[i / 8] >> (i % 8) & 1;
    spread(&even);
    spread(&odd);
    select_point(&chosen, &even, &odd, bit ^ last_bit);
    last_bit = bit;
    add_spread(&odd, &even, &u);
    double_spread(&even, &chosen);
  }
  select_point(&chosen, &even, &odd, last_bit);
  for (int i = 0; i < 3; i++)
    double_point(&chosen);

  xise_fe_invert(&chosen.z, &chosen.z);
  xise_fe_mul(&chosen.x, &chosen.x, &chosen.z);
  xise_fe_to_bytes(out, &chosen.x);
}

void xise_x25519_public(uint8_t pk[static 32], const uint8_t sk[static 32]) {
  static const uint8_t base_point[32] = {9};
  scalar_multiply(pk, sk, base_point);
  xise_wipe_stack();
}

int xise_x25519(uint8_t shared[static 32], const uint8_t sk[static 32],
                const uint8_t pk[static 32]) {
  scalar_multiply(shared, sk, pk);
  xise_wipe_stack();

  uint32_t bits = 0;
  for (int i = 0; i < 32; i++)
    bits = opaque(bits | shared[i]);
  int all_zero = (int)opaque((bits - 1) >> 31);
  return -all_zero & XISE_ERR_POINT;
}
