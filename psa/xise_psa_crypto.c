// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Mbed TLS's psa_crypto.c, with libxise under it. A build compiles this file in
// place of that one.
//
// Mbed TLS 3.6 cannot register a driver. Once no driver of its own has taken an
// operation, its core calls a built-in function such as mbedtls_psa_hash_setup.
// Each header below defines xise_psa_hash_setup and its siblings with the same
// parameters, and renames the core's calls to them. They pass on to the
// built-in function whatever libxise lacks, and most arguments that deserve an
// error, so that the error is Mbed TLS's own.
//
// No type of Mbed TLS changes, so no other file needs to know of the driver.

#include "common.h"

#if MBEDTLS_VERSION_MAJOR != 3 || MBEDTLS_VERSION_MINOR != 6
#error "xise's PSA driver is for Mbed TLS 3.6, and this is another version"
#elif !defined(MBEDTLS_PSA_CRYPTO_C)
#error                                                                         \
    "xise's PSA driver needs MBEDTLS_PSA_CRYPTO_C in Mbed TLS's configuration"
#else

#include "aead.h"
#include "aead_verify.h"
#include "buffers.h"
#include "cipher.h"
#include "ecc.h"
#include "hash.h"
#include "mac.h"
#include "rsa.h"

// NOLINTNEXTLINE(bugprone-suspicious-include)
#include "psa_crypto.c"

#if XISE_PSA_GCM
// This does not compile unless the two are equal.
typedef char xise_psa_same_id
    [XISE_PSA_BUILT_IN_ID == PSA_CRYPTO_MBED_TLS_DRIVER_ID ? 1 : -1];
#endif

#endif
