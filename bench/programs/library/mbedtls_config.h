// Mbed TLS's configuration. The algorithms and their options come from the
// command line, as bench/measuring/rivals.py lists them.

#ifndef BENCH_LIBRARY_MBEDTLS_CONFIG_H
#define BENCH_LIBRARY_MBEDTLS_CONFIG_H

#include <stddef.h>

void *pool_calloc(size_t count, size_t size);
void pool_free(void *memory);

#define MBEDTLS_PLATFORM_C
#define MBEDTLS_PLATFORM_MEMORY
#define MBEDTLS_PLATFORM_CALLOC_MACRO pool_calloc
#define MBEDTLS_PLATFORM_FREE_MACRO pool_free

#if defined(MBEDTLS_ECP_DP_SECP256R1_ENABLED) ||                               \
    defined(MBEDTLS_ECP_DP_CURVE25519_ENABLED)
#define MBEDTLS_BIGNUM_C
#define MBEDTLS_ECP_C
#endif

#ifdef MBEDTLS_ECP_DP_SECP256R1_ENABLED
#define MBEDTLS_ASN1_PARSE_C
#define MBEDTLS_ASN1_WRITE_C
#define MBEDTLS_ECDSA_C
#define MBEDTLS_ECDSA_DETERMINISTIC
#define MBEDTLS_HMAC_DRBG_C
#define MBEDTLS_MD_C
#define MBEDTLS_SHA256_C
#endif

#endif
