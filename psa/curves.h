// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The curves that the driver takes, and one set of operations over libxise's
// three interfaces for them. The functions return libxise's codes.

#ifndef XISE_PSA_CURVES_H
#define XISE_PSA_CURVES_H

#include <xise/ec.h>
#include <xise/p256.h>
#include <xise/x25519.h>

#include "coverage.h"

// An interface that no configured curve needs is not linked.
#ifdef MBEDTLS_PSA_BUILTIN_ECC_MONTGOMERY_255
#define XISE_PSA_X25519 1
#else
#define XISE_PSA_X25519 0
#endif

#ifdef MBEDTLS_PSA_BUILTIN_ECC_SECP_R1_256
#define XISE_PSA_P256 1
#else
#define XISE_PSA_P256 0
#endif

#if defined(MBEDTLS_PSA_BUILTIN_ECC_SECP_R1_384) ||                            \
    defined(MBEDTLS_PSA_BUILTIN_ECC_SECP_R1_521) ||                            \
    defined(MBEDTLS_PSA_BUILTIN_ECC_SECP_K1_256) ||                            \
    defined(MBEDTLS_PSA_BUILTIN_ECC_BRAINPOOL_P_R1_256) ||                     \
    defined(MBEDTLS_PSA_BUILTIN_ECC_BRAINPOOL_P_R1_384) ||                     \
    defined(MBEDTLS_PSA_BUILTIN_ECC_BRAINPOOL_P_R1_512)
#define XISE_PSA_GENERAL 1
#else
#define XISE_PSA_GENERAL 0
#endif

typedef struct {
  psa_ecc_family_t family;
  uint16_t bits;
  // NULL for X25519 and P-256.
  const xise_ec_curve *general;
} xise_psa_curve;

// It ends with a row of zeros.
static const xise_psa_curve xise_psa_curves[] = {
#if XISE_PSA_X25519
    {PSA_ECC_FAMILY_MONTGOMERY, 255, NULL},
#endif
#if XISE_PSA_P256
    {PSA_ECC_FAMILY_SECP_R1, 256, NULL},
#endif
#ifdef MBEDTLS_PSA_BUILTIN_ECC_SECP_R1_384
    {PSA_ECC_FAMILY_SECP_R1, 384, &xise_ec_p384},
#endif
#ifdef MBEDTLS_PSA_BUILTIN_ECC_SECP_R1_521
    {PSA_ECC_FAMILY_SECP_R1, 521, &xise_ec_p521},
#endif
#ifdef MBEDTLS_PSA_BUILTIN_ECC_SECP_K1_256
    {PSA_ECC_FAMILY_SECP_K1, 256, &xise_ec_secp256k1},
#endif
#ifdef MBEDTLS_PSA_BUILTIN_ECC_BRAINPOOL_P_R1_256
    {PSA_ECC_FAMILY_BRAINPOOL_P_R1, 256, &xise_ec_brainpool256},
#endif
#ifdef MBEDTLS_PSA_BUILTIN_ECC_BRAINPOOL_P_R1_384
    {PSA_ECC_FAMILY_BRAINPOOL_P_R1, 384, &xise_ec_brainpool384},
#endif
#ifdef MBEDTLS_PSA_BUILTIN_ECC_BRAINPOOL_P_R1_512
    {PSA_ECC_FAMILY_BRAINPOOL_P_R1, 512, &xise_ec_brainpool512},
#endif
    {0, 0, NULL}};

static inline int xise_psa_is_x25519(const xise_psa_curve *c) {
  return XISE_PSA_X25519 && c->family == PSA_ECC_FAMILY_MONTGOMERY;
}

static inline int xise_psa_is_general(const xise_psa_curve *c) {
  return XISE_PSA_GENERAL && c->general;
}

// The bytes of a private key, of a shared secret, and of half a signature.
static inline size_t xise_psa_scalar_size(const xise_psa_curve *c) {
  return PSA_BITS_TO_BYTES((size_t)c->bits);
}

static inline size_t xise_psa_point_size(const xise_psa_curve *c) {
  return xise_psa_is_x25519(c) ? 32 : 1 + 2 * xise_psa_scalar_size(c);
}

// The curve of a key of `size` bytes, or NULL. A key that is being imported may
// have 0 for its bits.
static inline const xise_psa_curve *
xise_psa_find_curve(const psa_key_attributes_t *attributes, size_t size) {
  psa_key_type_t type = psa_get_key_type(attributes);
  size_t bits = psa_get_key_bits(attributes);
  for (const xise_psa_curve *c = xise_psa_curves; c->bits; c++) {
    int is_pair = type == PSA_KEY_TYPE_ECC_KEY_PAIR(c->family) &&
                  size == xise_psa_scalar_size(c);
    int is_public = type == PSA_KEY_TYPE_ECC_PUBLIC_KEY(c->family) &&
                    size == xise_psa_point_size(c);
    if ((is_pair || is_public) && (bits == c->bits || bits == 0))
      return c;
  }
  return NULL;
}

// Calls the function for a Weierstrass curve: `general` or `p256`.
#define XISE_PSA_WEIERSTRASS(c, general_function, p256_function, ...)          \
  (xise_psa_is_general(c) ? general_function((c)->general, __VA_ARGS__)        \
   : XISE_PSA_P256        ? p256_function(__VA_ARGS__)                         \
                          : XISE_ERR_CURVE)

// Checks a private key. That of X25519 is clamped in place, as Mbed TLS stores
// and exports it so.
static inline int xise_psa_accept_private(const xise_psa_curve *c,
                                          uint8_t *sk) {
  if (!xise_psa_is_x25519(c))
    return XISE_PSA_WEIERSTRASS(c, xise_ec_check_private,
                                xise_p256_check_private, sk);
  sk[0] &= 0xf8;
  sk[31] = (uint8_t)((sk[31] & 0x7f) | 0x40);
  return XISE_OK;
}

static inline int xise_psa_public(const xise_psa_curve *c, uint8_t *pk,
                                  const uint8_t *sk) {
  if (!xise_psa_is_x25519(c))
    return XISE_PSA_WEIERSTRASS(c, xise_ec_public, xise_p256_public, pk, sk);
  xise_x25519_public(pk, sk);
  return XISE_OK;
}

static inline int xise_psa_agree(const xise_psa_curve *c, uint8_t *shared,
                                 const uint8_t *sk, const uint8_t *pk) {
  if (xise_psa_is_x25519(c))
    return xise_x25519(shared, sk, pk);
  return XISE_PSA_WEIERSTRASS(c, xise_ec_ecdh, xise_p256_ecdh, shared, sk, pk);
}

#endif
