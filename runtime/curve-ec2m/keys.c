// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Public keys, scalar multiplication and ECDH.

#include <xise/sim.h>

#include "arith-ec/order.h"
#include "common/bytes.h"
#include "common/wipe.h"
#include "curve-ec2m/curve.h"

STACK_WIPER(wipe_after_ec2m_multiply)

size_t xise_ec2m_len(const xise_ec2m_curve *curve) {
  return gf2_bytes(&curve->field);
}

// PUBLIC_KEY multiplies the base point, and SHARED_SECRET writes only x.
typedef enum { PRODUCT, PUBLIC_KEY, SHARED_SECRET } result;

static NOINLINE int multiply(const xise_ec2m_curve *curve, uint8_t *out,
                             result wanted, const uint8_t *scalar,
                             const uint8_t *point) {
  size_t len = gf2_bytes(&curve->field);
  int has_point = wanted != PUBLIC_KEY, only_x = wanted == SHARED_SECRET;
  ec2m_point p;
  int status = !xise_ec_is_scalar(scalar, curve->n, len) ? XISE_ERR_SCALAR
               : has_point && !xise_ec2m_read(curve, &p, point) ? XISE_ERR_POINT
                                                                : XISE_OK;
  if (status != XISE_OK) {
    memset(out, 0, only_x ? len : 1 + 2 * len);
    return status;
  }
  xise_ec2m_times(curve, &p, scalar, has_point ? &p : &curve->g);
  if (only_x)
    xise_gf2_write(&curve->field, out, p.x);
  else
    xise_ec2m_write(curve, out, &p);
  return XISE_OK;
}

static NOINLINE int check(const xise_ec2m_curve *curve, const uint8_t *pk) {
  ec2m_point p;
  return xise_ec2m_read(curve, &p, pk) ? XISE_OK : XISE_ERR_POINT;
}

static ALWAYS_INLINE int wiped(int status) {
  wipe_after_ec2m_multiply();
  xise_gf2_clear_unit();
  return status;
}

int xise_ec2m_public(const xise_ec2m_curve *curve, uint8_t *pk,
                     const uint8_t *sk) {
  int status = wiped(multiply(curve, pk, PUBLIC_KEY, sk, NULL));
  xise_ct_public(pk, 1 + 2 * gf2_bytes(&curve->field));
  return status;
}

int xise_ec2m_check_point(const xise_ec2m_curve *curve, const uint8_t *pk) {
  return wiped(check(curve, pk));
}

int xise_ec2m_check_private(const xise_ec2m_curve *curve, const uint8_t *sk) {
  int is_valid = xise_ec_is_scalar(sk, curve->n, gf2_bytes(&curve->field));
  return wiped(is_valid ? XISE_OK : XISE_ERR_SCALAR);
}

int xise_ec2m_multiply(const xise_ec2m_curve *curve, uint8_t *product,
                       const uint8_t *scalar, const uint8_t *point) {
  return wiped(multiply(curve, product, PRODUCT, scalar, point));
}

int xise_ec2m_ecdh(const xise_ec2m_curve *curve, uint8_t *shared,
                   const uint8_t *sk, const uint8_t *pk) {
  return wiped(multiply(curve, shared, SHARED_SECRET, sk, pk));
}
