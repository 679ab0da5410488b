// The internal arithmetic, some of which is inline, as functions that a test
// can call.

#include "arith-25519/digits.h"
#include "curve-ed25519/curve.h"
#include "curve-p256/curve.h"

static inline void test_fe(fe r[10], const fe *a, const fe *b) {
  fe spare;
  FE_QUEUE(q);
  xise_fe_queue_mul(&q, &r[0], a, b);
  xise_fe_queue_square(&q, &r[1], a);
  xise_fe_flush(&q);
  xise_fe_add(&r[2], a, b);
  xise_fe_sub(&r[3], a, b);
  xise_fe_add_sub(&r[4], &r[5], &r[0], &r[1]);
  xise_fe_add_times_a24(&r[6], a, b);
  xise_fe_from_integer(&r[7], a);
  xise_fe_to_integer(&spare, a);
  r[8] = spare;
  r[9] = *a;
  fe_negate_if(&r[9], 1);
}

// For tight operands.
static inline void test_fe_add_sub(fe r[2], const fe *a, const fe *b) {
  xise_fe_add_sub(&r[0], &r[1], a, b);
}

// The ladder's widest operands: with s = a + b and d = a - b, it computes s^2,
// s d, d^2 and d (a + 121666 d), on a core that has digits.
static inline void test_fe_digits(fe r[4], const fe_digits *a,
                                  const fe_digits *b) {
#if FE_HAS_DIGITS
  fe_digits s, d, t[4];
  xise_digits_add_sub(&s, &d, a, b);
  xise_digits_square(&t[0], &s);
  xise_digits_mul(&t[1], &s, &d);
  xise_digits_square(&t[2], &d);
  xise_digits_add_times_a24(&t[3], a, &d);
  xise_digits_mul(&t[3], &d, &t[3]);
  for (int i = 0; i < 4; i++)
    xise_digits_to_fe(&r[i], &t[i]);
#else
  (void)r, (void)a, (void)b;
#endif
}

static inline void test_fe_powers(fe r[3], const fe *a) {
  fe spare;
  xise_fe_invert(&r[0], a, &spare, SECRET);
  xise_fe_invert(&r[1], a, &spare, PUBLIC);
  xise_fe_power_p58(&r[2], a, &spare);
}

static inline void test_fp(fp r[7], const fp *a, const fp *b) {
  xise_fp_mul(&r[0], a, b);
  xise_fp_square(&r[1], a);
  xise_fp_add(&r[2], a, b);
  xise_fp_sub(&r[3], a, b);
  xise_fp_half(&r[4], a);
  xise_fp_from_integer(&r[5], a);
  xise_fp_to_integer(&r[6], a);
}

static inline void test_fp_powers(fp r[3], const fp *a) {
  fp spare;
  xise_fp_invert(&r[0], a, &spare, SECRET);
  xise_fp_invert(&r[1], a, &spare, PUBLIC);
  xise_fp_root(&r[2], a);
}

static inline void test_scalar(u256 r[4], const u256 *a, int is_p256) {
  const order *o = is_p256 ? &xise_p256_order : &xise_ed25519_order;
  xise_scalar_reduce(&r[0], a, o);
  xise_scalar_mul(&r[1], a, &r[0], o);
  xise_scalar_invert(&r[2], &r[0], o, SECRET);
  xise_scalar_invert(&r[3], &r[0], o, PUBLIC);
}

// r = p + q, where p is Jacobian and q affine.
static inline void test_p256_add(fp r[3], const fp *p, const fp *q,
                                 int is_vartime) {
  p256_x x = {.x = p[0]};
  p256_y y = {.y = p[1], .z = p[2]};
  (is_vartime ? xise_p256_add_any_vartime
              : xise_p256_add_any)((p256_work){&x, &y}, q);
  r[0] = x.x, r[1] = y.y, r[2] = y.z;
}
