// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "protocol-v2x/ecies.h"

#include <xise/present.h>
#include <xise/x25519.h>

#include "curve-x25519/base.h"
#include "protocol-v2x/keys.h"

// A key encrypts one package, of at most 26 blocks, so 64-bit blocks are long
// enough. The nonce is secret too, so that a search for keys cannot test a
// guess against many responses at once.
typedef struct {
  xise_present_key key;
  uint8_t nonce[8];
} cipher;

// Derives the cipher's key and nonce. The hash also covers the header and the
// exact bytes of the ephemeral key, because X25519 gives the same secret for
// ephemeral keys that differ by a point of small order.
static NOINLINE void set_up(cipher *c, const uint8_t shared[static 32],
                            const sealed_response *response) {
  xise_sha512_context hash;
  uint8_t digest[64];
  xise_v2x_start_hash(&hash, CIPHER_KEY);
  xise_sha512_update(&hash, shared, 32);
  xise_sha512_update(&hash, (const uint8_t *)response,
                     offsetof(sealed_response, sealed));
  xise_sha512_final(&hash, digest);
  xise_present128_init(&c->key, digest);
  memcpy(c->nonce, digest + 16, sizeof c->nonce);
}

int xise_v2x_seal(sealed_response *response, const package *contents,
                  size_t len, const uint8_t cocoon[static 32],
                  uint8_t secret[static 32]) {
  xise_x25519_multiply_base(response->ephemeral, secret);
  uint8_t shared[32];
  xise_v2x_to_montgomery(shared, cocoon);
  int status = xise_x25519(shared, secret, shared);
  if (status != XISE_OK)
    return status;
  cipher c;
  set_up(&c, shared, response);
  xise_present_eax_seal(&c.key, response->sealed, response->sealed + len,
                        (const uint8_t *)contents, len, NULL, 0, c.nonce,
                        sizeof c.nonce);
  return XISE_OK;
}

// sk = a clamped X25519 key that is congruent to scalar or -scalar modulo the
// group's order n. Either will do, as X25519 cannot tell a point from its
// negative.
//
// A clamped key is 8t with 2^251 <= t < 2^252. The larger of scalar / 8 and
// -scalar / 8 modulo n is such a t for all but one scalar in 2^126, for which
// the tag check then fails. The factor 8 removes any component of small order
// from the ephemeral key.
static void to_x25519_key(uint8_t sk[static 32], const u256 *scalar) {
  static const u256 r_over_8 = {{0, 0, 0, 0, 0, 0, 0, UINT32_C(1) << 29}};
  u256 t, negative;
  xise_scalar_mul(&t, &r_over_8, scalar, &xise_ed25519_order);
  xise_u256_sub(&negative, &xise_ed25519_order.n, &t);
  xise_u256_select(&t, &t, &negative, xise_u256_is_below(&t, &negative));
  NOT_UNROLLED
  for (int i = TOP_WORD; i > 0; i--)
    t.word[i] = t.word[i] << 3 | t.word[i - 1] >> 29;
  t.word[0] <<= 3;
  xise_u256_to_little(sk, &t);
}

int xise_v2x_open(sealed_response *response, size_t len, const u256 *scalar) {
  uint8_t shared[32];
  to_x25519_key(shared, scalar);
  int status = xise_x25519(shared, shared, response->ephemeral);
  if (status != XISE_OK)
    return status;
  cipher c;
  set_up(&c, shared, response);
  return xise_present_eax_open(&c.key, response->sealed, response->sealed + len,
                               response->sealed, len, NULL, 0, c.nonce,
                               sizeof c.nonce);
}
