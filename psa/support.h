// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the driver's entry points share.

#ifndef XISE_PSA_SUPPORT_H
#define XISE_PSA_SUPPORT_H

#include <mbedtls/platform.h>
#include <mbedtls/platform_util.h>
#include <string.h>
#include <xise/common.h>
#include <xise/ct.h>

#include "coverage.h"

// Copies whole, aligned words. A small C library's memcpy goes byte by byte.
static inline void xise_psa_copy(void *to, const void *from, size_t size) {
#ifdef __GNUC__
  typedef uint32_t __attribute__((may_alias)) word;
  // The barrier keeps the optimiser from making a memcpy of the loop.
  for (size_t i = 0; i < size / sizeof(word); i++)
    ((word *)to)[i] = xise_ct_opaque(((const word *)from)[i]);
#else
  memcpy(to, from, size);
#endif
}

// An operation keeps the driver's state in the place of the built-in context,
// its member `ctx`. That may be less aligned than the state, so the state is
// copied in and out. It does not compile if the state does not fit.
#define XISE_PSA_FITS(operation, state)                                        \
  sizeof(                                                                      \
      char[sizeof(state) <= sizeof(operation)->ctx ? (int)sizeof(state) : -1])
#define XISE_PSA_LOAD(state, operation)                                        \
  xise_psa_copy(&(state), &(operation)->ctx, XISE_PSA_FITS(operation, state))
#define XISE_PSA_STORE(operation, state)                                       \
  xise_psa_copy(&(operation)->ctx, &(state), XISE_PSA_FITS(operation, state))

#define XISE_PSA_WIPE(object)                                                  \
  mbedtls_platform_zeroize(&(object), sizeof(object))

static inline psa_status_t xise_psa_status(int result) {
  switch (result) {
  case XISE_OK:
    return PSA_SUCCESS;
  case XISE_ERR_SIGNATURE:
  case XISE_ERR_TAG:
    return PSA_ERROR_INVALID_SIGNATURE;
  case XISE_ERR_LENGTH:
  case XISE_ERR_POINT:
  case XISE_ERR_SCALAR:
    return PSA_ERROR_INVALID_ARGUMENT;
  case XISE_ERR_ORDER:
    return PSA_ERROR_BAD_STATE;
  default:
    return PSA_ERROR_CORRUPTION_DETECTED;
  }
}

// The same for a call that wrote `written` bytes if it succeeded.
static inline psa_status_t xise_psa_output(int result, size_t *length,
                                           size_t written) {
  if (result == XISE_OK)
    *length = written;
  return xise_psa_status(result);
}

// Whether a signature's algorithm names a configured SHA-2 hash of this length.
// libxise tells the hash by its length, so no other may reach it.
static inline int xise_psa_signs_sha2(psa_algorithm_t alg, size_t hash_length) {
  switch (PSA_ALG_SIGN_GET_HASH(alg)) {
#ifdef PSA_WANT_ALG_SHA_224
  case PSA_ALG_SHA_224:
    return hash_length == 28;
#endif
#ifdef PSA_WANT_ALG_SHA_256
  case PSA_ALG_SHA_256:
    return hash_length == 32;
#endif
#ifdef PSA_WANT_ALG_SHA_384
  case PSA_ALG_SHA_384:
    return hash_length == 48;
#endif
#ifdef PSA_WANT_ALG_SHA_512
  case PSA_ALG_SHA_512:
    return hash_length == 64;
#endif
  default:
    (void)hash_length;
    return 0;
  }
}

#endif
