// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Powers and inverses of big-endian numbers, modulo an odd number.
//
// out, the operand and mod have len bytes each, and the operand may have any
// value. Unless a function's name ends in _vartime, its time depends only on
// the lengths and on the number of the modulus's leading zero bytes. So all
// three numbers may be secret.
//
// Each returns XISE_ERR_LENGTH unless len is 1 to XISE_BN_MAX_BYTES, and
// XISE_ERR_MODULUS for a modulus that is even or 1. An inverse that does not
// exist is XISE_ERR_INVERSE.

#ifndef XISE_BN_H
#define XISE_BN_H

#include <xise/common.h>

#define XISE_BN_MAX_BYTES 512

#ifdef __cplusplus
extern "C" {
#endif

// out = base^exp. The power 0 is 1, and exp may be NULL if exp_len is 0.
XISE_CHECK_RESULT int xise_bn_modexp(uint8_t *out, const uint8_t *base,
                                     const uint8_t *exp, size_t exp_len,
                                     const uint8_t *mod, size_t len);

// out = 1 / a. The modulus need not be prime.
XISE_CHECK_RESULT int xise_bn_modinv(uint8_t *out, const uint8_t *a,
                                     const uint8_t *mod, size_t len);

// For a modulus of k bits, Kaliski's inverse is 2^k / a, and the Montgomery
// inverse is 2^(2k) / a. Their time depends on a and on the modulus.
XISE_CHECK_RESULT int xise_bn_kaliski_inverse_vartime(uint8_t *out,
                                                      const uint8_t *a,
                                                      const uint8_t *mod,
                                                      size_t len);
XISE_CHECK_RESULT int xise_bn_montgomery_inverse_vartime(uint8_t *out,
                                                         const uint8_t *a,
                                                         const uint8_t *mod,
                                                         size_t len);

#ifdef __cplusplus
}
#endif

#endif
