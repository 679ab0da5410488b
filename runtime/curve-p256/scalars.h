// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The arithmetic modulo P-256's order, for the bodies in curve-ecdsa. The
// contracts are those of curve-ecdsa/scalars.h, with R = 2^256. Every length is
// 32 bytes, and the constants are a table, so nothing is set up.

#ifndef XISE_P256_SCALARS_H
#define XISE_P256_SCALARS_H

#include <stddef.h>

#include "curve-p256/curve.h"

enum { MAX_SCALAR_BYTES = 32 };

// Room for the public key's odd multiples, the first of which is the key.
// Signing passes NULL.
typedef struct {
  fp (*table)[AFFINE];
} ecdsa_context;

#define ECDSA_STEP ALWAYS_INLINE

typedef u256 number;
typedef const order *modulo_n;

#define set_up(f, c) (void)(*(f) = &xise_p256_order, (c))
#define scalar_len(c) ((void)(c), (size_t)32)
#define coordinate_len scalar_len
#define read_number(r, bytes, len) ((void)(len), xise_u256_from_big(r, bytes))
#define read_scalar(c, r, bytes) ((void)(c), xise_p256_read_scalar(r, bytes))
#define read_hash(c, r, bytes, len) ((void)(c), read_number(r, bytes, len))
#define write_scalar(c, bytes, a) ((void)(c), xise_u256_to_big(bytes, a))
#define multiply(f, a, b) xise_scalar_mul(a, a, b, *(f))
#define add(f, a, b) xise_scalar_add(a, a, b, *(f))
#define times_r(f, a) xise_scalar_times_r(a, a, *(f))
#define invert(f, a) xise_scalar_invert(a, a, *(f), SECRET)
#define invert_public(f, a) xise_scalar_invert(a, a, *(f), PUBLIC)
#define is_zero_scalar(f, a) xise_u256_is_zero(a)

// n is above 2^255, so one subtraction reduces any number.
static inline void reduce(const modulo_n *f, number *a) {
  u256 less;
  xise_u256_select(a, &less, a, xise_u256_sub(&less, a, &(*f)->n));
}

#endif
