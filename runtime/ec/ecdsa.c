// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ECDSA, as in SEC 1, 4.1.

#include "common/bytes.h"
#include "common/reveal.h"
#include "common/units.h"
#include "ec/group.h"
#include "ec/nonce.h"

STACK_WIPER(wipe_stack, EC_STACK)

// The number in the leftmost bits of a string, as many as n has.
static NOINLINE void read_leftmost(const xise_ec_curve *curve, uint32_t *r,
                                   const uint8_t *bytes, size_t len) {
  size_t used = len < curve->order_len ? len : curve->order_len;
  xise_ec_read(r, bytes, used);
  int excess = 8 * (int)used - curve->order_bits;
  if (excess <= 0)
    return;
  uint32_t above = 0;
  NOT_UNROLLED
  for (int i = EC_WORDS - 1; i >= 0; i--) {
    uint32_t word = r[i];
    r[i] = word >> excess | above << (32 - excess);
    above = word;
  }
}

static void decode_hash(const field *f, const xise_ec_curve *curve, uint32_t *z,
                        const uint8_t *hash, size_t hash_len) {
  read_leftmost(curve, z, hash, hash_len);
  xise_ec_mul(f, z, z, f->r_squared);
}

// Each step has a frame of its own, so that the multiplication has room.
static NOINLINE void seed_nonces(generator *g, const xise_ec_curve *curve,
                                 const uint8_t *hash, size_t hash_len,
                                 const uint8_t *sk) {
  field f;
  ALIGNED_WORDS z[EC_WORDS];
  uint8_t input[1 + 2 * XISE_EC_MAX_BYTES];
  size_t len = curve->order_len;
  xise_ec_modulo_n(&f, curve);
  decode_hash(&f, curve, z, hash, hash_len);
  memcpy(input + 1, sk, len);
  xise_ec_encode(&f, input + 1 + len, len, z);
  seed(g, hash_len, input, 1 + 2 * len);
}

static NOINLINE int draw_nonce(generator *g, const xise_ec_curve *curve,
                               uint8_t *k) {
  ALIGNED_WORDS number[EC_WORDS];
  generate(g, k, curve->order_len);
  read_leftmost(curve, number, k, curve->order_len);
  xise_ec_write(k, curve->order_len, number);
  return xise_ec_is_scalar(curve, k);
}

// Fails, and writes nothing, if r or s is zero.
static NOINLINE int sign_with(const xise_ec_curve *curve, uint8_t *sig,
                              const uint8_t *hash, size_t hash_len,
                              const uint8_t *sk, const uint8_t *k,
                              const uint8_t *x) {
  field f;
  ALIGNED_WORDS r[EC_WORDS], s[EC_WORDS], t[EC_WORDS];
  size_t len = curve->order_len;
  xise_ec_modulo_n(&f, curve);
  xise_ec_decode(&f, r, x, curve->field_len);
  xise_ec_decode(&f, s, sk, len);
  xise_ec_mul(&f, s, s, r);
  decode_hash(&f, curve, t, hash, hash_len);
  xise_ec_add(&f, s, s, t);
  xise_ec_decode(&f, t, k, len);
  xise_ec_invert(&f, t);
  xise_ec_mul(&f, s, s, t);
  if (reveal((int)(xise_ec_is_zero(&f, r) | xise_ec_is_zero(&f, s))))
    return 0;
  xise_ec_encode(&f, sig, len, r);
  xise_ec_encode(&f, sig + len, len, s);
  return 1;
}

static NOINLINE int sign(const xise_ec_curve *curve, uint8_t *sig,
                         const uint8_t *hash, size_t hash_len,
                         const uint8_t *sk) {
  if (!hash_len || !xise_ec_is_scalar(curve, sk)) {
    memset(sig, 0, 2 * curve->order_len);
    return hash_len ? XISE_ERR_SCALAR : XISE_ERR_LENGTH;
  }
  // A nonce that is refused says nothing of the one that is taken.
  generator g;
  uint8_t k[XISE_EC_MAX_BYTES], point[XISE_EC_POINT_MAX];
  for (seed_nonces(&g, curve, hash, hash_len, sk);; retry(&g)) {
    if (!draw_nonce(&g, curve, k))
      continue;
    xise_ec_times(curve, point, k, curve->g);
    if (sign_with(curve, sig, hash, hash_len, sk, k, point + 1))
      return XISE_OK;
  }
}

int xise_ec_sign(const xise_ec_curve *curve, uint8_t *sig, const uint8_t *hash,
                 size_t hash_len, const uint8_t *sk) {
  if (!curve->field_len)
    return XISE_ERR_CURVE;
  int status = sign(curve, sig, hash, hash_len, sk);
  wipe_stack();
  xise_clear_unit();
  xise_ct_public(sig, 2 * curve->order_len);
  return status;
}

// r / s and z / s. A plain number times one in Montgomery's form is plain.
static NOINLINE void divide_by_s(const xise_ec_curve *curve, uint32_t *u,
                                 uint32_t *v, const uint8_t *sig,
                                 const uint8_t *hash, size_t hash_len) {
  field f;
  ALIGNED_WORDS s[EC_WORDS];
  size_t len = curve->order_len;
  xise_ec_modulo_n(&f, curve);
  xise_ec_decode(&f, s, sig + len, len);
  xise_ec_invert(&f, s);
  xise_ec_read(u, sig, len);
  xise_ec_mul(&f, u, u, s);
  read_leftmost(curve, v, hash, hash_len);
  xise_ec_mul(&f, v, v, s);
}

// Fails if the point is neutral.
static NOINLINE int combine(const xise_ec_curve *curve, uint8_t *point,
                            const uint32_t *u, const uint8_t *pk,
                            const uint32_t *v) {
  group g;
  xise_ec_start(&g, curve);
  if (!xise_ec_combine_vartime(&g, curve, u, pk, v))
    return 0;
  xise_ec_finish(&g, curve, point);
  return 1;
}

static NOINLINE int is_r(const xise_ec_curve *curve, const uint8_t *x,
                         const uint8_t *r) {
  field f;
  ALIGNED_WORDS ours[EC_WORDS], theirs[EC_WORDS];
  xise_ec_modulo_n(&f, curve);
  xise_ec_decode(&f, ours, x, curve->field_len);
  xise_ec_decode(&f, theirs, r, curve->order_len);
  return (int)xise_ec_is_equal(&f, ours, theirs);
}

int xise_ec_verify(const xise_ec_curve *curve, const uint8_t *sig,
                   const uint8_t *hash, size_t hash_len, const uint8_t *pk) {
  if (!curve->field_len)
    return XISE_ERR_CURVE;
  if (!hash_len)
    return XISE_ERR_LENGTH;
  if (!xise_ec_is_point(curve, pk))
    return XISE_ERR_POINT;
  if (!xise_ec_is_scalar(curve, sig) ||
      !xise_ec_is_scalar(curve, sig + curve->order_len))
    return XISE_ERR_SIGNATURE;
  ALIGNED_WORDS u[EC_WORDS], v[EC_WORDS];
  uint8_t point[XISE_EC_POINT_MAX];
  divide_by_s(curve, u, v, sig, hash, hash_len);
  return combine(curve, point, u, pk, v) && is_r(curve, point + 1, sig)
             ? XISE_OK
             : XISE_ERR_SIGNATURE;
}
