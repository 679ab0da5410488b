// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ECDSA on a curve that is known only at run time, over a prime or a binary
// field. The curve's own code supplies the scalar multiplications.

#ifndef XISE_ECDSA_H
#define XISE_ECDSA_H

#include "arith-ec/field.h"
#include "arith-ec/order.h"
#include "curve-ecdsa/request.h"

// Both write an uncompressed point, of which only x is read.
//
// k G, for a big-endian k from 1 to n - 1, in constant time.
typedef void multiplier(const void *curve, uint8_t *point, const uint8_t *k);
// u pk + v G, for 0 < u < n and 0 <= v < n, which have EC_WORDS words and are
// not in Montgomery form. Returns 0, and writes nothing, if the result is the
// point at infinity.
typedef int combiner(const void *curve, uint8_t *point, const uint32_t *u,
                     const uint8_t *pk, const uint32_t *v);

// Signing needs no `combine` and no `pk`, and verification no `times_g`. A
// caller leaves those out, so that a program links only what it uses.
typedef struct {
  order n;
  const void *curve;
  multiplier *times_g;
  combiner *combine;
  const uint8_t *pk;
} ecdsa_group;

// As xise_ec_sign_hedged. The caller wipes the stack.
int xise_ecdsa_sign(const ecdsa_group *c, uint8_t *sig, const ecdsa_request *q);

// Returns XISE_OK or XISE_ERR_SIGNATURE, for a valid pk and a hash that is not
// empty.
int xise_ecdsa_verify(const ecdsa_group *c, const uint8_t *sig,
                      const uint8_t *hash, size_t hash_len);

// r and s have `width` bytes each.
size_t xise_ecdsa_to_der(uint8_t *der, const uint8_t *sig, size_t width);
int xise_ecdsa_from_der(uint8_t *sig, size_t width, const uint8_t *der,
                        size_t len);

#endif
