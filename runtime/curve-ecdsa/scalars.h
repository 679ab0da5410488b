// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The arithmetic modulo a group's order n that sign_body.h and verify_body.h
// are written over, here for an order that is known only at run time.
// curve-p256/scalars.h has the same names for P-256.
//
// All of it takes constant time. R is the Montgomery radix, and "reduced" means
// below n. The operations work in place, on their first number.

#ifndef XISE_ECDSA_SCALARS_H
#define XISE_ECDSA_SCALARS_H

#include "curve-ecdsa/ecdsa.h"

enum { MAX_SCALAR_BYTES = XISE_EC_MAX_BYTES };

// For a step of signing or verifying. As modulo_n is large, each has a frame of
// its own, which is free again when the scalar multiplication needs the stack.
#define ECDSA_STEP NOINLINE

// The curve, and for a verification the public key.
typedef ecdsa_group ecdsa_context;

// A plain number below R. It is not in Montgomery form unless a function says
// so.
typedef struct {
  ALIGNED_WORDS word[EC_WORDS];
} number;

// The constants of the arithmetic, which set_up computes.
typedef field modulo_n;

static inline void set_up(modulo_n *f, const ecdsa_context *c) {
  xise_ec_modulo_n(f, &c->n);
}

// The bytes of n, and of a point's x.
static inline size_t scalar_len(const ecdsa_context *c) { return c->n.len; }

static inline size_t coordinate_len(const ecdsa_context *c) {
  return c->n.field_len;
}

// Reads a big-endian number of either length.
static inline void read_number(number *r, const uint8_t *bytes, size_t len) {
  xise_ec_read(r->word, bytes, len);
}

// Reads scalar_len bytes, and returns whether they are from 1 to n - 1. That
// answer becomes public.
static NOINLINE int read_scalar(const ecdsa_context *c, number *r,
                                const uint8_t *bytes) {
  read_number(r, bytes, c->n.len);
  return xise_ec_is_scalar(bytes, c->n.bytes, c->n.len);
}

// RFC 6979's bits2int: the leftmost bits of a string, at most as many as n has.
// The result need not be reduced.
static NOINLINE void read_hash(const ecdsa_context *c, number *r,
                               const uint8_t *bytes, size_t len) {
  size_t used = len < c->n.len ? len : c->n.len;
  read_number(r, bytes, used);
  int excess = 8 * (int)used - c->n.bits;
  if (excess <= 0)
    return;
  uint32_t above = 0;
  NOT_UNROLLED
  for (int i = EC_WORDS - 1; i >= 0; i--) {
    uint32_t word = r->word[i];
    r->word[i] = word >> excess | above << (32 - excess);
    above = word;
  }
}

// Writes scalar_len big-endian bytes.
static inline void write_scalar(const ecdsa_context *c, uint8_t *bytes,
                                const number *a) {
  xise_ec_write(bytes, c->n.len, a->word);
}

// a = a b / R mod n, for any a and a reduced b.
static inline void multiply(const modulo_n *f, number *a, const number *b) {
  xise_ec_mul(f, a->word, a->word, b->word);
}

// a = a + b mod n, for reduced operands.
static inline void add(const modulo_n *f, number *a, const number *b) {
  xise_ec_add(f, a->word, a->word, b->word);
}

// a = a R mod n, for any a.
static inline void times_r(const modulo_n *f, number *a) {
  xise_ec_mul(f, a->word, a->word, f->r_squared);
}

// a = a mod n, for any a.
static inline void reduce(const modulo_n *f, number *a) {
  xise_ec_mul(f, a->word, a->word, f->one);
}

// a = R / a mod n, for an a from 1 to n - 1.
static inline void invert(const modulo_n *f, number *a) {
  times_r(f, a);
  xise_ec_invert(f, a->word);
}

// The same, but the time may depend on a.
#define invert_public invert

// 1 if a reduced number is zero, and else 0.
static inline uint32_t is_zero_scalar(const modulo_n *f, const number *a) {
  return xise_ec_is_zero(f, a->word);
}

#endif
