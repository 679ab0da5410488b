// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ECDSA's verification (SEC 1, 4.1.4), of public data. It defines
// ecdsa_verify().
//
// The including file first defines the scalars' arithmetic that scalars.h
// lists, and:
//
//   matches_r(c, u1, u2, r)   whether u1 G + u2 Q is a finite point with an x
//                             that is r modulo n. Q is the context's public
//                             key, and r is from 1 to n - 1

#include <xise/common.h>

typedef struct {
  number r, u1, u2;
} verification;

// u1 = z / s and u2 = r / s modulo n, for the hash z. u2 holds s at first.
static ECDSA_STEP void divide_by_s(const ecdsa_context *c, verification *v,
                                   const uint8_t *hash, size_t hash_len) {
  modulo_n f;
  set_up(&f, c);
  invert_public(&f, &v->u2);
  read_hash(c, &v->u1, hash, hash_len);
  multiply(&f, &v->u1, &v->u2);
  multiply(&f, &v->u2, &v->r);
}

// For a public key that is valid, and a hash that is not empty. v is scratch.
static ALWAYS_INLINE int ecdsa_verify(const ecdsa_context *c, verification *v,
                                      const uint8_t *sig, const uint8_t *hash,
                                      size_t hash_len) {
  if (!read_scalar(c, &v->r, sig) ||
      !read_scalar(c, &v->u2, sig + scalar_len(c)))
    return XISE_ERR_SIGNATURE;
  divide_by_s(c, v, hash, hash_len);
  return matches_r(c, &v->u1, &v->u2, &v->r) ? XISE_OK : XISE_ERR_SIGNATURE;
}
