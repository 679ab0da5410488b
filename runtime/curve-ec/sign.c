// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ECDSA on these curves.

#include <xise/sim.h>

#include "common/units.h"
#include "curve-ec/group.h"
#include "curve-ecdsa/ecdsa.h"

STACK_WIPER(wipe_after_ec_sign)

static void times_g(const void *any, uint8_t *point, const uint8_t *k) {
  const xise_ec_curve *curve = any;
  xise_ec_times(curve, point, k, curve->g);
}

int xise_ec_sign_hedged(const xise_ec_curve *curve, uint8_t *sig,
                        const uint8_t *hash, size_t hash_len, const uint8_t *sk,
                        const uint8_t *random, size_t random_len) {
  if (!curve->field_len)
    return XISE_ERR_CURVE;
  ecdsa_group c = {order_of_curve(curve), curve, times_g, NULL, NULL};
  ecdsa_request q = {hash, hash_len, sk, random, random_len};
  int status = xise_ecdsa_sign(&c, sig, &q);
  wipe_after_ec_sign();
  xise_clear_unit();
  xise_ct_public(sig, 2 * curve->order_len);
  return status;
}

int xise_ec_sign(const xise_ec_curve *curve, uint8_t *sig, const uint8_t *hash,
                 size_t hash_len, const uint8_t *sk) {
  return xise_ec_sign_hedged(curve, sig, hash, hash_len, sk, NULL, 0);
}

static int combine(const void *curve, uint8_t *point, const uint32_t *u,
                   const uint8_t *pk, const uint32_t *v) {
  group g;
  xise_ec_start(&g, curve);
  if (!xise_ec_combine_vartime(&g, curve, u, pk, v))
    return 0;
  xise_ec_finish(&g, curve, point);
  return 1;
}

int xise_ec_verify(const xise_ec_curve *curve, const uint8_t *sig,
                   const uint8_t *hash, size_t hash_len, const uint8_t *pk) {
  if (!curve->field_len)
    return XISE_ERR_CURVE;
  if (!hash_len)
    return XISE_ERR_LENGTH;
  if (!xise_ec_is_point(curve, pk))
    return XISE_ERR_POINT;
  ecdsa_group c = {order_of_curve(curve), curve, NULL, combine, pk};
  return xise_ecdsa_verify(&c, sig, hash, hash_len);
}

size_t xise_ec_signature_to_der(const xise_ec_curve *curve, uint8_t *der,
                                const uint8_t *sig) {
  return curve->order_len ? xise_ecdsa_to_der(der, sig, curve->order_len) : 0;
}

int xise_ec_signature_from_der(const xise_ec_curve *curve, uint8_t *sig,
                               const uint8_t *der, size_t len) {
  return curve->order_len ? xise_ecdsa_from_der(sig, curve->order_len, der, len)
                          : XISE_ERR_CURVE;
}
