// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the driver takes over. That is what the configuration has built in,
// less the families that XISE_PSA_WITHOUT_* name, and less what an _ALT option
// gives to the user's own code. Each XISE_PSA_ switch is 0 or 1.

#ifndef XISE_PSA_COVERAGE_H
#define XISE_PSA_COVERAGE_H

#include <psa/crypto.h>

#if defined(XISE_PSA_WITHOUT_SHA2) || defined(MBEDTLS_SHA256_ALT) ||           \
    defined(MBEDTLS_SHA256_PROCESS_ALT)
#define XISE_PSA_SHA256_FAMILY 0
#else
#define XISE_PSA_SHA256_FAMILY 1
#endif

#if defined(XISE_PSA_WITHOUT_SHA2) || defined(MBEDTLS_SHA512_ALT) ||           \
    defined(MBEDTLS_SHA512_PROCESS_ALT)
#define XISE_PSA_SHA512_FAMILY 0
#else
#define XISE_PSA_SHA512_FAMILY 1
#endif

#if XISE_PSA_SHA256_FAMILY && defined(MBEDTLS_PSA_BUILTIN_ALG_SHA_224)
#define XISE_PSA_IF_SHA224(X) X(224)
#else
#define XISE_PSA_IF_SHA224(X)
#endif

#if XISE_PSA_SHA256_FAMILY && defined(MBEDTLS_PSA_BUILTIN_ALG_SHA_256)
#define XISE_PSA_IF_SHA256(X) X(256)
#else
#define XISE_PSA_IF_SHA256(X)
#endif

#if XISE_PSA_SHA512_FAMILY && defined(MBEDTLS_PSA_BUILTIN_ALG_SHA_384)
#define XISE_PSA_IF_SHA384(X) X(384)
#else
#define XISE_PSA_IF_SHA384(X)
#endif

#if XISE_PSA_SHA512_FAMILY && defined(MBEDTLS_PSA_BUILTIN_ALG_SHA_512)
#define XISE_PSA_IF_SHA512(X) X(512)
#else
#define XISE_PSA_IF_SHA512(X)
#endif

// Expands X(bits) for each hash that the driver takes.
#define XISE_PSA_EACH_HASH(X)                                                  \
  XISE_PSA_IF_SHA224(X)                                                        \
  XISE_PSA_IF_SHA256(X) XISE_PSA_IF_SHA384(X) XISE_PSA_IF_SHA512(X)

#if defined(XISE_PSA_WITHOUT_AES) ||                                           \
    !defined(MBEDTLS_PSA_BUILTIN_KEY_TYPE_AES) || defined(MBEDTLS_AES_ALT) ||  \
    defined(MBEDTLS_AES_ENCRYPT_ALT)
#define XISE_PSA_AES 0
#else
#define XISE_PSA_AES 1
#endif

#ifdef MBEDTLS_PSA_BUILTIN_ALG_CTR
#define XISE_PSA_CTR XISE_PSA_AES
#else
#define XISE_PSA_CTR 0
#endif

#if defined(MBEDTLS_PSA_BUILTIN_ALG_CCM) && !defined(MBEDTLS_CCM_ALT)
#define XISE_PSA_CCM XISE_PSA_AES
#else
#define XISE_PSA_CCM 0
#endif

#if defined(MBEDTLS_PSA_BUILTIN_ALG_GCM) && !defined(MBEDTLS_GCM_ALT)
#define XISE_PSA_GCM XISE_PSA_AES
#else
#define XISE_PSA_GCM 0
#endif

#if defined(XISE_PSA_WITHOUT_ECC) || defined(MBEDTLS_ECP_ALT) ||               \
    defined(MBEDTLS_ECP_INTERNAL_ALT) ||                                       \
    defined(MBEDTLS_ECDH_COMPUTE_SHARED_ALT) ||                                \
    defined(MBEDTLS_ECDSA_SIGN_ALT) || defined(MBEDTLS_ECDSA_VERIFY_ALT)
#define XISE_PSA_ECC 0
#else
#define XISE_PSA_ECC 1
#endif

#if defined(XISE_PSA_WITHOUT_RSA) || defined(MBEDTLS_RSA_ALT)
#define XISE_PSA_RSA 0
#else
#define XISE_PSA_RSA 1
#endif

#endif
