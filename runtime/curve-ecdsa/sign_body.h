// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ECDSA's signing (SEC 1, 4.1.3), in constant time. It defines ecdsa_sign().
//
// The including file first defines the scalars' arithmetic that scalars.h
// lists, and:
//
//   MAX_POINT_BYTES           the room that the next function needs
//   multiply_base(c, point, k)
//                             writes k G as an uncompressed point, of which
//                             only x is read. k is big-endian, from 1 to n - 1

#include <xise/common.h>

#include "common/bytes.h"
#include "common/reveal.h"
#include "curve-ecdsa/request.h"
#include "hash-hmac/drbg.h"

static int is_private_key(const ecdsa_context *c, const uint8_t *sk) {
  number d;
  return read_scalar(c, &d, sk);
}

// Writes RFC 6979's seed, of 2 scalar_len bytes: the private key, and the hash
// modulo n.
static ECDSA_STEP void write_seed(const ecdsa_context *c, uint8_t *seed,
                                  const ecdsa_request *q) {
  modulo_n f;
  number z;
  set_up(&f, c);
  read_hash(c, &z, q->hash, q->hash_len);
  reduce(&f, &z);
  write_scalar(c, seed + scalar_len(c), &z);
  memcpy(seed, q->sk, scalar_len(c));
}

// k = the first of RFC 6979's candidates from 1 to n - 1, after `skipped` such
// ones. The loop may branch, as a rejected candidate says nothing about the
// next one.
static ECDSA_STEP void find_nonce(const ecdsa_context *c, uint8_t *k,
                                  const ecdsa_request *q, size_t digest_len,
                                  int skipped) {
  drbg g;
  number candidate;
  uint8_t input[2 * MAX_SCALAR_BYTES];
  size_t len = scalar_len(c);
  write_seed(c, input, q);
  drbg_start(&g, digest_len,
             &(drbg_seed){input, q->random, 2 * len, q->random_len});
  do {
    drbg_generate(&g, digest_len, k, len);
    read_hash(c, &candidate, k, len);
    write_scalar(c, k, &candidate);
  } while (!read_scalar(c, &candidate, k) || skipped--);
}

// r = x mod n, and s = (z + r d) / k mod n, for the hash z and the private key
// d. Returns 0, and writes nothing, if either is zero.
static ECDSA_STEP int sign_with(const ecdsa_context *c, uint8_t *sig,
                                const ecdsa_request *q, const uint8_t *k,
                                const uint8_t *x) {
  modulo_n f;
  number r, s, t;
  size_t len = scalar_len(c);
  set_up(&f, c);
  read_number(&r, x, coordinate_len(c));
  reduce(&f, &r);
  read_number(&s, q->sk, len);
  times_r(&f, &s);
  multiply(&f, &s, &r);
  read_hash(c, &t, q->hash, q->hash_len);
  reduce(&f, &t);
  add(&f, &s, &t);
  read_number(&t, k, len);
  invert(&f, &t);
  multiply(&f, &s, &t);
  if (reveal((int)(is_zero_scalar(&f, &r) | is_zero_scalar(&f, &s))))
    return 0;
  write_scalar(c, sig, &r);
  write_scalar(c, sig + len, &s);
  return 1;
}

// Returns XISE_OK, or an error with zeros in sig, which may overlap the inputs.
// digest_len names the hash for the nonce. The caller wipes the stack.
static ALWAYS_INLINE int ecdsa_sign(const ecdsa_context *c, uint8_t *sig,
                                    const ecdsa_request *q, size_t digest_len) {
  if (!q->hash_len || !is_private_key(c, q->sk)) {
    memset(sig, 0, 2 * scalar_len(c));
    return q->hash_len ? XISE_ERR_SCALAR : XISE_ERR_LENGTH;
  }
  // A second attempt is needed twice in n signatures. It seeds the generator
  // anew, so that this takes no stack during the scalar multiplication.
  uint8_t k[MAX_SCALAR_BYTES], point[MAX_POINT_BYTES];
  for (int attempt = 0;; attempt++) {
    find_nonce(c, k, q, digest_len, attempt);
    multiply_base(c, point, k);
    if (sign_with(c, sig, q, k, point + 1))
      return XISE_OK;
  }
}
