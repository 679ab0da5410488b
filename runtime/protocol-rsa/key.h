// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What RSA's files share.

#ifndef XISE_RSA_KEY_H
#define XISE_RSA_KEY_H

#include <xise/rsa.h>

#include "arith-bn/ring.h"

span xise_rsa_trimmed(const xise_rsa_number *x);

// A private key's numbers. n and the primes have no leading zeros, and each of
// the others is at most as long as its prime.
typedef struct {
  span n, p, q, dp, dq, q_inverse;
} parts;

// Returns 0 for a key that the arithmetic cannot take.
int xise_rsa_parts(parts *r, const xise_rsa_private_key *key);

// Whether a number of n's length is below n. The answer becomes public.
int xise_rsa_is_below_n(const uint8_t *in, span n);

// r = x^e mod n, for the ring's modulus n, an x below n and an odd e > 1.
// Neither r nor x is in Montgomery form, and they must not overlap. It clobbers
// z->spare. The time depends on e, and not on x.
void xise_rsa_public_power(const ring *z, uint32_t *r, const uint32_t *x,
                           const xise_rsa_public_key *key);

// Returns XISE_ERR_KEY for an unusable key, XISE_ERR_LENGTH unless hash_len is
// 28, 32, 48 or 64, `wrong_size` unless sig_len is the key's size, and else
// XISE_OK.
int xise_rsa_signature_status(size_t sig_len, size_t hash_len,
                              const xise_rsa_public_key *key, int wrong_size);

// Turns the encoded message in sig into the signature, if the status so far is
// XISE_OK. Returns the new status, with zeros in sig if it is an error.
int xise_rsa_finish_signature(int status, uint8_t *sig, size_t sig_len,
                              const xise_rsa_private_key *key);

#endif
