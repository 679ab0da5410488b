// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The Jacobians of the genus-2 curves y^2 + xy = x^5 + f3 x^3 + f2 x^2 + f0
// over GF(2^83), for studying the MALU. They are below today's security levels.
//
// An element is 11 big-endian bytes of a polynomial modulo
// z^83 + z^7 + z^4 + z^2 + 1. A divisor is a byte with its weight, and then the
// elements u1, u0, v1 and v0 of Mumford's form:
//
//   weight 2   (x^2 + u1 x + u0, v1 x + v0)
//   weight 1   (x + u0, v0), which is the point (u0, v0). u1 and v1 are 0
//   weight 0   zero, whose elements are all 0
//
// A function returns XISE_ERR_POINT for any other bytes, and XISE_ERR_CURVE for
// a curve that is not set. Its time does not depend on a divisor, unless it
// says so.

#ifndef XISE_HEC_H
#define XISE_HEC_H

#include <xise/common.h>

#define XISE_HEC_DIVISOR_BYTES 45

#ifdef __cplusplus
extern "C" {
#endif

// Its members are private. It may be copied, and no call changes it.
typedef struct xise_hec_curve {
  uint32_t f3[3], f2[3], f0[3], root_of_f3[3], fourth_root_of_f0[3];
} xise_hec_curve;

// y^2 + xy = x^5 + x^2 + 1, and the big-endian order of its Jacobian. That
// number's largest prime factor has 94 bits.
extern const xise_hec_curve xise_hec_test_curve;
extern const uint8_t xise_hec_test_order[21];

// Returns XISE_ERR_CURVE unless all three are elements, and f0 is not 0.
XISE_CHECK_RESULT int xise_hec_curve_init(xise_hec_curve *curve,
                                          const uint8_t f3[XISE_AT_LEAST(11)],
                                          const uint8_t f2[XISE_AT_LEAST(11)],
                                          const uint8_t f0[XISE_AT_LEAST(11)]);

XISE_CHECK_RESULT int xise_hec_check(const xise_hec_curve *curve,
                                     const uint8_t a[XISE_AT_LEAST(45)]);

// A point with this x. About half of all elements have none.
XISE_CHECK_RESULT int xise_hec_from_x(const xise_hec_curve *curve,
                                      uint8_t r[XISE_AT_LEAST(45)],
                                      const uint8_t x[XISE_AT_LEAST(11)]);

XISE_CHECK_RESULT int xise_hec_negate(const xise_hec_curve *curve,
                                      uint8_t r[XISE_AT_LEAST(45)],
                                      const uint8_t a[XISE_AT_LEAST(45)]);
XISE_CHECK_RESULT int xise_hec_add(const xise_hec_curve *curve,
                                   uint8_t r[XISE_AT_LEAST(45)],
                                   const uint8_t a[XISE_AT_LEAST(45)],
                                   const uint8_t b[XISE_AT_LEAST(45)]);
XISE_CHECK_RESULT int xise_hec_double(const xise_hec_curve *curve,
                                      uint8_t r[XISE_AT_LEAST(45)],
                                      const uint8_t a[XISE_AT_LEAST(45)]);

// The scalar is any big-endian number, of which the time shows only the length.
// Of the divisor it shows whether the weight is 2 and u0 is not 0, as with
// nearly all; and if not, whether its double is zero.
XISE_CHECK_RESULT int xise_hec_multiply(const xise_hec_curve *curve,
                                        uint8_t r[XISE_AT_LEAST(45)],
                                        const uint8_t *scalar, size_t len,
                                        const uint8_t a[XISE_AT_LEAST(45)]);

#ifdef __cplusplus
}
#endif

#endif
