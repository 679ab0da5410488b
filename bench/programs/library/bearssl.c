// libxise's API over BearSSL, which has no Ed25519. CURVE names the
// implementation of the curve, and ECDSA that of the scalars: i15 or i31.

#include "harness.h"

#include <bearssl.h>
#include <string.h>

#ifdef CURVE
int xise_x25519(uint8_t shared[static 32], const uint8_t sk[static 32],
                const uint8_t pk[static 32]) {
  memcpy(shared, pk, 32);
  return CURVE.mul(shared, 32, sk, 32, BR_EC_curve25519) ? XISE_OK
                                                         : XISE_ERR_POINT;
}
#endif

#ifdef ECDSA
#define PASTE(scalars, name) br_ecdsa_##scalars##_##name##_raw
#define ECDSA_FUNCTION(scalars, name) PASTE(scalars, name)

int xise_p256_public(uint8_t pk[static 65], const uint8_t sk[static 32]) {
  return CURVE.mulgen(pk, sk, 32, BR_EC_secp256r1) ? XISE_OK : XISE_ERR_SCALAR;
}

int xise_p256_ecdh(uint8_t shared[static 32], const uint8_t sk[static 32],
                   const uint8_t pk[static 65]) {
  uint8_t point[65];
  memcpy(point, pk, sizeof point);
  uint32_t valid = CURVE.mul(point, sizeof point, sk, 32, BR_EC_secp256r1);
  memcpy(shared, point + 1, 32);
  return valid ? XISE_OK : XISE_ERR_POINT;
}

int xise_p256_sign(uint8_t sig[static 64], const uint8_t hash[static 32],
                   const uint8_t sk[static 32]) {
  br_ec_private_key key = {BR_EC_secp256r1, (uint8_t *)sk, 32};
  size_t length =
      ECDSA_FUNCTION(ECDSA, sign)(&CURVE, &br_sha256_vtable, hash, &key, sig);
  return length ? XISE_OK : XISE_ERR_SCALAR;
}

int xise_p256_verify(const uint8_t sig[static 64],
                     const uint8_t hash[static 32],
                     const uint8_t pk[static 65]) {
  br_ec_public_key key = {BR_EC_secp256r1, (uint8_t *)pk, 65};
  uint32_t valid = ECDSA_FUNCTION(ECDSA, vrfy)(&CURVE, hash, 32, &key, sig, 64);
  return valid ? XISE_OK : XISE_ERR_SIGNATURE;
}
#endif

#ifdef GHASH
static br_aes_ct_ctr_keys aes;
static br_gcm_context gcm;

int xise_aes_init(xise_aes_key *k, const uint8_t *key, size_t len) {
  br_aes_ct_ctr_init(&aes, key, len);
  br_gcm_init(&gcm, &aes.vtable, GHASH);
  return XISE_OK;
}

// BearSSL encrypts only in place, as the harness does.
int xise_aes_gcm_seal(const xise_aes_key *k, uint8_t *out, uint8_t *tag,
                      size_t tag_len, const uint8_t *in, size_t len,
                      const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
                      size_t nonce_len) {
  br_gcm_reset(&gcm, nonce, nonce_len);
  br_gcm_aad_inject(&gcm, ad, ad_len);
  br_gcm_flip(&gcm);
  br_gcm_run(&gcm, 1, out, len);
  br_gcm_get_tag_trunc(&gcm, tag, tag_len);
  return XISE_OK;
}
#endif

void xise_sha256(uint8_t out[static 32], const uint8_t *msg, size_t len) {
  br_sha256_context context;
  br_sha256_init(&context);
  br_sha256_update(&context, msg, len);
  br_sha256_out(&context, out);
}

void xise_sha512(uint8_t out[static 64], const uint8_t *msg, size_t len) {
  br_sha512_context context;
  br_sha512_init(&context);
  br_sha512_update(&context, msg, len);
  br_sha512_out(&context, out);
}
