// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ECDH and ECDSA on any curve y^2 = x^3 + ax + b over a prime field of 160 to
// 521 bits. With F = xise_ec_field_len() and N = xise_ec_order_len():
//
//   a private key or scalar   N bytes, a big-endian number from 1 to n - 1
//   a public key or point     1 + 2F bytes, SEC 1's uncompressed point
//   a compressed point        1 + F bytes
//   a shared secret           F bytes
//   a signature               2N bytes, r and then s
//
// A buffer may have any alignment, and an output may be the same buffer as an
// input. With a curve that xise_ec_curve_init has refused, both lengths are 0,
// and a function writes nothing and returns XISE_ERR_CURVE.

#ifndef XISE_EC_H
#define XISE_EC_H

#include <xise/common.h>

// Sizes that are enough for every curve. The first bounds F and N.
#define XISE_EC_MAX_BYTES 66
#define XISE_EC_POINT_MAX 133
#define XISE_EC_COMPRESSED_MAX 67
#define XISE_EC_SIGNATURE_MAX 132
#define XISE_EC_DER_MAX 141

#ifdef __cplusplus
extern "C" {
#endif

// Its members are private. It may be copied, and no call changes it.
typedef struct xise_ec_curve {
  const struct xise_ec_arithmetic *arithmetic;
  const uint32_t *comb;
  size_t field_len, order_len;
  int order_bits;
  uint32_t cofactor;
  uint8_t p[XISE_EC_MAX_BYTES], a[XISE_EC_MAX_BYTES], b[XISE_EC_MAX_BYTES];
  uint8_t n[XISE_EC_MAX_BYTES], g[XISE_EC_POINT_MAX];
} xise_ec_curve;

// RFC 5639's brainpoolP160r1 and so on, NIST's P-384 and P-521, and SEC 2's
// secp256k1. The first two are below today's security levels.
extern const xise_ec_curve xise_ec_brainpool160, xise_ec_brainpool192;
extern const xise_ec_curve xise_ec_brainpool256, xise_ec_brainpool384;
extern const xise_ec_curve xise_ec_brainpool512;
extern const xise_ec_curve xise_ec_p384, xise_ec_p521, xise_ec_secp256k1;

// Big-endian numbers, of which p and n have no leading zero byte.
typedef struct xise_ec_parameters {
  size_t field_len, order_len;
  // The prime and the coefficients, of field_len bytes each.
  const uint8_t *p, *a, *b;
  // The base point, uncompressed, and its order of order_len bytes.
  const uint8_t *g, *n;
  // The curve has cofactor * n points. It is 1 to 65,535.
  uint32_t cofactor;
} xise_ec_parameters;

// Checks and copies a curve of your own. Returns XISE_ERR_LENGTH for a p or n
// of a wrong length, or XISE_ERR_CURVE. The checks find mistakes, and not a
// curve that was built to deceive: never take the parameters from a peer.
XISE_CHECK_RESULT int xise_ec_curve_init(xise_ec_curve *curve,
                                         const xise_ec_parameters *parameters);

size_t xise_ec_field_len(const xise_ec_curve *curve);
size_t xise_ec_order_len(const xise_ec_curve *curve);

// Makes a private key, from 1 to n - 1, of N + 8 random bytes.
XISE_CHECK_RESULT int xise_ec_private(const xise_ec_curve *curve, uint8_t *sk,
                                      const uint8_t *random);

// Returns XISE_ERR_SCALAR if sk is out of range.
XISE_CHECK_RESULT int xise_ec_public(const xise_ec_curve *curve, uint8_t *pk,
                                     const uint8_t *sk);

// The same check of sk, with no scalar multiplication.
XISE_CHECK_RESULT int xise_ec_check_private(const xise_ec_curve *curve,
                                            const uint8_t *sk);

// Returns XISE_ERR_POINT unless pk is a point of the curve, of order n. Every
// function that takes a point checks the same. It takes a scalar multiplication
// only if the cofactor is above 1, which no built-in curve's is.
XISE_CHECK_RESULT int xise_ec_check_point(const xise_ec_curve *curve,
                                          const uint8_t *pk);

// Checks all of that but the order, and so never takes a scalar multiplication.
// With a cofactor above 1, the other functions may still refuse the point.
XISE_CHECK_RESULT int xise_ec_check_on_curve(const xise_ec_curve *curve,
                                             const uint8_t *pk);

// The scalar times the point. Both may be secret. Returns XISE_ERR_SCALAR or
// XISE_ERR_POINT.
XISE_CHECK_RESULT int xise_ec_multiply(const xise_ec_curve *curve,
                                       uint8_t *product, const uint8_t *scalar,
                                       const uint8_t *point);

// The x of that product, with no cofactor. Hash it before use as a key.
XISE_CHECK_RESULT int xise_ec_ecdh(const xise_ec_curve *curve, uint8_t *shared,
                                   const uint8_t *sk, const uint8_t *pk);

// Signs a message's hash, with the nonce of RFC 6979: for SHA-224, SHA-384 or
// SHA-512 if the hash has that length, and else for SHA-256. Returns
// XISE_ERR_LENGTH for an empty hash, or XISE_ERR_SCALAR.
XISE_CHECK_RESULT int xise_ec_sign(const xise_ec_curve *curve, uint8_t *sig,
                                   const uint8_t *hash, size_t hash_len,
                                   const uint8_t *sk);

// The same with random bytes added to the nonce's seed (RFC 6979, 3.6). Bad
// ones do no harm. `random` may be NULL if random_len is 0.
XISE_CHECK_RESULT int xise_ec_sign_hedged(const xise_ec_curve *curve,
                                          uint8_t *sig, const uint8_t *hash,
                                          size_t hash_len, const uint8_t *sk,
                                          const uint8_t *random,
                                          size_t random_len);

// Returns XISE_ERR_LENGTH for an empty hash, XISE_ERR_POINT or
// XISE_ERR_SIGNATURE. It accepts s and n - s alike. The time depends on all
// arguments.
XISE_CHECK_RESULT int xise_ec_verify(const xise_ec_curve *curve,
                                     const uint8_t *sig, const uint8_t *hash,
                                     size_t hash_len, const uint8_t *pk);

// To and from SEC 1's compressed point, for a point that is public. Both return
// XISE_ERR_POINT.
XISE_CHECK_RESULT int xise_ec_compress(const xise_ec_curve *curve,
                                       uint8_t *compressed, const uint8_t *pk);
XISE_CHECK_RESULT int xise_ec_decompress(const xise_ec_curve *curve,
                                         uint8_t *pk,
                                         const uint8_t *compressed);

// Returns the length of the encoding, or 0 with a refused curve. It writes no
// more, and that is at most 2N + 9 bytes.
size_t xise_ec_signature_to_der(const xise_ec_curve *curve, uint8_t *der,
                                const uint8_t *sig);

// Returns XISE_ERR_ENCODING unless the len bytes are exactly the DER of two
// numbers that fit N bytes. Verification checks their range.
XISE_CHECK_RESULT int xise_ec_signature_from_der(const xise_ec_curve *curve,
                                                 uint8_t *sig,
                                                 const uint8_t *der,
                                                 size_t len);

#ifdef __cplusplus
}
#endif

#endif
