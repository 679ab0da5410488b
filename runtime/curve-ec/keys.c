// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Key generation, scalar multiplication and ECDH.

#include "common/bytes.h"
#include "common/reveal.h"
#include "common/units.h"
#include "curve-ec/group.h"

STACK_WIPER(wipe_after_ec_multiply)
STACK_WIPER(wipe_after_ec_check)

size_t xise_ec_field_len(const xise_ec_curve *curve) {
  return curve->field_len;
}

size_t xise_ec_order_len(const xise_ec_curve *curve) {
  return curve->order_len;
}

// Validates the inputs, and writes `len` bytes of the uncompressed point
// scalar * point, from byte `start` on. They are zeros if the scalar or the
// point is invalid. The curve's own base point needs no validation.
static NOINLINE int multiply(const xise_ec_curve *curve, uint8_t *out,
                             const uint8_t *scalar, const uint8_t *point,
                             size_t start, size_t len) {
  if (!curve->field_len)
    return XISE_ERR_CURVE;
  int status = XISE_OK;
  if (!xise_ec_is_scalar(scalar, curve->n, curve->order_len))
    status = XISE_ERR_SCALAR;
  else if (point != curve->g && !xise_ec_is_point(curve, point))
    status = XISE_ERR_POINT;
  uint8_t product[XISE_EC_POINT_MAX] = {0};
  if (status == XISE_OK)
    xise_ec_times(curve, product, scalar, point);
  memcpy(out, product + start, len);
  return status;
}

static ALWAYS_INLINE int wiped(int status) {
  wipe_after_ec_multiply();
  xise_clear_unit();
  return status;
}

int xise_ec_private(const xise_ec_curve *curve, uint8_t *sk,
                    const uint8_t *random) {
  if (!curve->order_len)
    return XISE_ERR_CURVE;
  xise_ec_make_private(sk, random, curve->n, curve->order_len);
  return wiped(XISE_OK);
}

int xise_ec_public(const xise_ec_curve *curve, uint8_t *pk, const uint8_t *sk) {
  int status = wiped(multiply(curve, pk, sk, curve->g, 0, point_len(curve)));
  if (status == XISE_OK)
    xise_ct_public(pk, point_len(curve));
  return status;
}

int xise_ec_check_point(const xise_ec_curve *curve, const uint8_t *pk) {
  if (!curve->field_len)
    return XISE_ERR_CURVE;
  return wiped(xise_ec_is_point(curve, pk) ? XISE_OK : XISE_ERR_POINT);
}

static NOINLINE int is_on_curve(const xise_ec_curve *curve, const uint8_t *pk) {
  group g;
  xise_ec_start(&g, curve);
  return xise_ec_is_on_curve(&g, curve, pk);
}

int xise_ec_check_on_curve(const xise_ec_curve *curve, const uint8_t *pk) {
  if (!curve->field_len)
    return XISE_ERR_CURVE;
  return wiped(is_on_curve(curve, pk) ? XISE_OK : XISE_ERR_POINT);
}

int xise_ec_check_private(const xise_ec_curve *curve, const uint8_t *sk) {
  if (!curve->order_len)
    return XISE_ERR_CURVE;
  int is_valid = xise_ec_is_scalar(sk, curve->n, curve->order_len);
  wipe_after_ec_check();
  return is_valid ? XISE_OK : XISE_ERR_SCALAR;
}

int xise_ec_multiply(const xise_ec_curve *curve, uint8_t *product,
                     const uint8_t *scalar, const uint8_t *point) {
  return wiped(multiply(curve, product, scalar, point, 0, point_len(curve)));
}

int xise_ec_ecdh(const xise_ec_curve *curve, uint8_t *shared, const uint8_t *sk,
                 const uint8_t *pk) {
  return wiped(multiply(curve, shared, sk, pk, 1, curve->field_len));
}
