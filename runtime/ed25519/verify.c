// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RFC 8032, 5.1.7, without the cofactor. Nothing here is secret.

#include <xise/ed25519.h>

#include "common/bytes.h"
#include "ed25519/peer.h"

// The odd multiples of the work area's point. Fails if it has small order.
static int tabulate(multiple table[static PEER_ENTRIES], ed_x *x, ed_y *y,
                    const fe *d) {
  multiple twice;
  keep(&table[0], x, y, d);
  xise_ed25519_double(x, y);
  keep(&twice, x, y, d);

  // The points with x = 0 are those whose double is neutral.
  xise_ed25519_double(x, y);
  if (is_zero(&x->x))
    return 0;
  xise_ed25519_add(x, y, table[0].addend, &table[0].twice_z, 1);
  for (int i = 1;; i++) {
    keep(&table[i], x, y, d);
    if (i == PEER_ENTRIES - 1)
      return 1;
    xise_ed25519_add(x, y, twice.addend, &twice.twice_z, 0);
  }
}

// s times the base point, plus k times the table's.
static void multiply_both(ed_x *x, ed_y *y, const u256 *s, const u256 *k,
                          const multiple table[static PEER_ENTRIES]) {
  int8_t of_s[NAF_DIGITS], of_k[NAF_DIGITS];
  int s_count = xise_naf_vartime(of_s, s, BASE_WIDTH);
  int k_count = xise_naf_vartime(of_k, k, PEER_WIDTH);
  xise_ed25519_set_neutral(x, y);
  for (int i = s_count > k_count ? s_count : k_count; i-- > 0;) {
    xise_ed25519_double(x, y);
    if (of_s[i])
      xise_ed25519_add(x, y, xise_ed25519_odd_multiples[naf_index(of_s[i])],
                       NULL, of_s[i] < 0);
    if (of_k[i]) {
      const multiple *m = &table[naf_index(of_k[i])];
      xise_ed25519_add(x, y, m->addend, &m->twice_z, of_k[i] < 0);
    }
  }
}

// Only a canonical R equals an encoding.
static int check(ed_x *x, ed_y *y, const uint8_t sig[static 64],
                 const uint8_t pk[static 32], const u256 *k) {
  multiple table[PEER_ENTRIES];
  u256 s;
  fe d;
  xise_fe_from_integer(&d, &curve_d);
  if (!decode_negated(x, y, pk, &d) || !tabulate(table, x, y, &d))
    return XISE_ERR_POINT;
  xise_u256_from_little(&s, sig + 32);
  if (!xise_u256_is_below(&s, &xise_ed25519_order.n))
    return XISE_ERR_SIGNATURE;

  uint8_t r[32];
  multiply_both(x, y, &s, k, table);
  xise_ed25519_encode(r, x, y);
  return xise_ct_equal(r, sig, 32) ? XISE_OK : XISE_ERR_SIGNATURE;
}

static NOINLINE int verify_hashed(const uint8_t sig[static 64],
                                  const uint8_t pk[static 32],
                                  const uint8_t digest[static 64]) {
  u256 k;
  xise_ed25519_hash_to_scalar(&k, digest);
  CLAIM_WORK(work, ed_x, ed_y);
  int status = check(work.x, work.y, sig, pk, &k);
  xise_release_work(work);
  return status;
}

void xise_ed25519_verify_init(xise_ed25519_verify_context *context,
                              const uint8_t sig[static 64],
                              const uint8_t pk[static 32]) {
  memcpy(context->sig, sig, 64);
  memcpy(context->pk, pk, 32);
  xise_sha512_init(&context->hash);
  xise_sha512_update(&context->hash, sig, 32);
  xise_sha512_update(&context->hash, pk, 32);
}

void xise_ed25519_verify_update(xise_ed25519_verify_context *context,
                                const uint8_t *msg, size_t len) {
  xise_sha512_update(&context->hash, msg, len);
}

// A key of zeros has order 4.
int xise_ed25519_verify_final(xise_ed25519_verify_context *context) {
  uint8_t digest[64];
  xise_sha512_final(&context->hash, digest);
  int status = verify_hashed(context->sig, context->pk, digest);
  memset(context, 0, sizeof *context);
  return status;
}

int xise_ed25519_verify(const uint8_t sig[static 64], const uint8_t *msg,
                        size_t len, const uint8_t pk[static 32]) {
  xise_ed25519_verify_context context;
  xise_ed25519_verify_init(&context, sig, pk);
  xise_ed25519_verify_update(&context, msg, len);
  return xise_ed25519_verify_final(&context);
}
