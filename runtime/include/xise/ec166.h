// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A test curve over the composite field GF((2^83)^2), for studying the MALU. It
// is not safe to use: the largest prime factor of its order has 92 bits.
//
// The field is GF(2^83)[t] / (t^2 + t + 1), and the curve y^2 + xy = x^3 + t. A
// point is the byte 4, x and y. Each of those is its part at t and then the
// other, as <xise/hec.h> writes elements. The neutral point is all zeros.

#ifndef XISE_EC166_H
#define XISE_EC166_H

#include <xise/common.h>

#define XISE_EC166_POINT_BYTES 45

#ifdef __cplusplus
extern "C" {
#endif

// The number of points, big-endian, and a point whose multiples are all of
// them.
extern const uint8_t xise_ec166_order[21];
extern const uint8_t xise_ec166_generator[XISE_EC166_POINT_BYTES];

// The scalar is any big-endian number, and the time depends only on its length.
// Returns XISE_ERR_POINT unless the point is on the curve, and has an order
// above 2.
XISE_CHECK_RESULT int
xise_ec166_multiply(uint8_t product[XISE_AT_LEAST(45)], const uint8_t *scalar,
                    size_t len, const uint8_t point[XISE_AT_LEAST(45)]);

#ifdef __cplusplus
}
#endif

#endif
