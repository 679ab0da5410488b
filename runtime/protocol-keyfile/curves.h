// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Keys on the curves that have SEC 1's formats. The caller wipes the stack.
//
// A curve is given by its xise_ec_parameters. Of a binary one, only the lengths
// and g are set, and p is NULL.

#ifndef XISE_KEYFILE_CURVES_H
#define XISE_KEYFILE_CURVES_H

#include "protocol-keyfile/parts.h"

// A point in any of SEC 1's forms, whose length fits its first byte. That byte
// is 0 if there is no point.
typedef struct {
  uint8_t bytes[XISE_EC_POINT_MAX];
} encoded_point;

enum { COMPRESSED = 2, UNCOMPRESSED = 4, HYBRID = 6 };

// Whether a point that is encoded with this first byte may have this bit of y.
// The compressed and the hybrid form add that bit to the byte.
static inline int allows_bit(uint8_t form, uint8_t bit) {
  return form == UNCOMPRESSED || !((form ^ bit) & 1);
}

// The length of an encoding with this first byte, or 0 if there is none.
static inline size_t encoded_len(uint8_t form, size_t field_len) {
  return (form & ~1) == COMPRESSED                       ? 1 + field_len
         : form == UNCOMPRESSED || (form & ~1) == HYBRID ? 1 + 2 * field_len
                                                         : 0;
}

extern const xise_ec_parameters xise_keyfile_p256;

static inline xise_ec_parameters parameters_of_ec(const xise_ec_curve *c) {
  return (xise_ec_parameters){c->field_len, c->order_len, c->p, c->a,
                              c->b,         c->g,         c->n, c->cofactor};
}

// The result points to g, which this writes.
xise_ec_parameters xise_keyfile_of_ec2m(const xise_ec2m_curve *curve,
                                        uint8_t g[static XISE_EC2M_POINT_MAX]);

// Returns XISE_OK if a file's ECParameters name or spell out this curve, and
// else XISE_ERR_OTHER_CURVE or XISE_ERR_ENCODING.
int xise_keyfile_match(span found, const xise_ec_parameters *curve);

// Reads the private key into sk, or if that is NULL reads a public key. It
// checks only their lengths. If it fails, it leaves sk alone.
int xise_keyfile_read_ec(const xise_ec_parameters *curve, uint8_t *sk,
                         encoded_point *point, span file);

#endif
