// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The functions that need arithmetic modulo n: new private keys, and ECDSA.

#include <xise/b163.h>
#include <xise/sim.h>

#include "common/units.h"
#include "common/wipe.h"
#include "curve-ec2m/curve.h"
#include "curve-ecdsa/ecdsa.h"

STACK_WIPER(wipe_after_ec2m_sign)

static order order_of(const xise_ec2m_curve *curve) {
  size_t len = gf2_bytes(&curve->field);
  return (order){COMPACT_ARITHMETIC(len), curve->n, len, len,
                 curve->order_bits};
}

static ALWAYS_INLINE void wipe(void) {
  wipe_after_ec2m_sign();
  xise_clear_unit();
  xise_gf2_clear_unit();
}

void xise_ec2m_private(const xise_ec2m_curve *curve, uint8_t *sk,
                       const uint8_t *random) {
  xise_ec_make_private(sk, random, curve->n, gf2_bytes(&curve->field));
  wipe();
}

static void times_g(const void *group, uint8_t *point, const uint8_t *k) {
  const xise_ec2m_curve *curve = group;
  ec2m_point product;
  xise_ec2m_times(curve, &product, k, &curve->g);
  xise_gf2_write(&curve->field, point + 1, product.x);
}

int xise_ec2m_sign_hedged(const xise_ec2m_curve *curve, uint8_t *sig,
                          const uint8_t *hash, size_t hash_len,
                          const uint8_t *sk, const uint8_t *random,
                          size_t random_len) {
  ecdsa_group c = {order_of(curve), curve, times_g, NULL, NULL};
  ecdsa_request q = {hash, hash_len, sk, random, random_len};
  int status = xise_ecdsa_sign(&c, sig, &q);
  wipe();
  xise_ct_public(sig, 2 * c.n.len);
  return status;
}

int xise_ec2m_sign(const xise_ec2m_curve *curve, uint8_t *sig,
                   const uint8_t *hash, size_t hash_len, const uint8_t *sk) {
  return xise_ec2m_sign_hedged(curve, sig, hash, hash_len, sk, NULL, 0);
}

static int combine(const void *group, uint8_t *point, const uint32_t *u,
                   const uint8_t *pk, const uint32_t *v) {
  const xise_ec2m_curve *curve = group;
  size_t len = gf2_bytes(&curve->field);
  uint8_t k[XISE_EC2M_MAX_BYTES];
  ec2m_point sum, other;
  xise_ec2m_read(curve, &sum, pk);
  xise_ec_write(k, len, u);
  xise_ec2m_times(curve, &sum, k, &sum);
  xise_ec_write(k, len, v);
  if (xise_ec2m_times(curve, &other, k, &curve->g) &&
      !xise_ec2m_add_vartime(curve, &sum, &other))
    return 0;
  xise_gf2_write(&curve->field, point + 1, sum.x);
  return 1;
}

int xise_ec2m_verify(const xise_ec2m_curve *curve, const uint8_t *sig,
                     const uint8_t *hash, size_t hash_len, const uint8_t *pk) {
  if (!hash_len)
    return XISE_ERR_LENGTH;
  if (xise_ec2m_check_point(curve, pk) != XISE_OK)
    return XISE_ERR_POINT;
  ecdsa_group c = {order_of(curve), curve, NULL, combine, pk};
  return xise_ecdsa_verify(&c, sig, hash, hash_len);
}

size_t xise_ec2m_signature_to_der(const xise_ec2m_curve *curve, uint8_t *der,
                                  const uint8_t *sig) {
  return xise_ecdsa_to_der(der, sig, gf2_bytes(&curve->field));
}

int xise_ec2m_signature_from_der(const xise_ec2m_curve *curve, uint8_t *sig,
                                 const uint8_t *der, size_t len) {
  return xise_ecdsa_from_der(sig, gf2_bytes(&curve->field), der, len);
}

int xise_b163_sign(uint8_t sig[static 42], const uint8_t hash[static 32],
                   const uint8_t sk[static 21]) {
  return xise_ec2m_sign(&xise_ec2m_b163, sig, hash, 32, sk);
}

int xise_b163_verify(const uint8_t sig[static 42],
                     const uint8_t hash[static 32],
                     const uint8_t pk[static 43]) {
  return xise_ec2m_verify(&xise_ec2m_b163, sig, hash, 32, pk);
}
