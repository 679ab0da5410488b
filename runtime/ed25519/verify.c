// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RFC 8032, 5.1.7, without the cofactor. Nothing here is secret.

#include <xise/ed25519.h>

#include "common/bytes.h"
#include "ed25519/curve.h"

static const u256 curve_d = {{0x135978a3, 0x75eb4dca, 0x4141d8ab, 0x00700a4d,
                              0x7779e898, 0x8cc74079, 0x2b6ffe73, 0x52036cee}};
static const u256 root_of_minus_1 = {{0x4a0ea0b0, 0xc4ee1b27, 0xad2fe478,
                                      0x2f431806, 0x3dfbd7a7, 0x2b4d0099,
                                      0x4fc1df0b, 0x2b832480}};

static int is_zero(const fe *a) {
  u256 integer;
  xise_fe_to_integer(&integer, a);
  return (int)xise_u256_is_zero(&integer);
}

// Puts the negative of the point into the work area, by RFC 8032, 5.1.3. A
// point with x = 0 has small order, so its sign need not be checked here.
static int decode_negated(ed_x *x, ed_y *y, const uint8_t bytes[static 32],
                          const fe *d) {
  fe *u = &x->e, *v = &x->b, *t = &y->a;
  xise_u256_from_little(t, bytes);
  t->limb[TOP] &= FE_TOP_MASK;
  if (!xise_u256_is_below(t, &fe_modulus))
    return 0;
  xise_ed25519_set_neutral(x, y);
  xise_fe_from_integer(&y->y, t);

  // x^2 = u / v, and this x has v x^2 = u or -u if either has a root.
  xise_fe_mul_seldom(u, &y->y, &y->y);
  xise_fe_mul_seldom(v, u, d);
  xise_fe_sub(u, u, &y->z);
  xise_fe_add(v, v, &y->z);
  xise_fe_mul_seldom(t, u, v);
  xise_fe_power_p58(&x->x, t, &x->a);
  xise_fe_mul_seldom(&x->x, &x->x, u);

  xise_fe_mul_seldom(t, &x->x, &x->x);
  xise_fe_mul_seldom(t, t, v);
  xise_fe_add_sub(&x->a, t, t, u);
  if (!is_zero(t)) {
    if (!is_zero(&x->a))
      return 0;
    xise_fe_from_integer(t, &root_of_minus_1);
    xise_fe_mul_seldom(&x->x, &x->x, t);
  }

  xise_fe_to_integer(t, &x->x);
  if ((t->limb[0] & 1) == bytes[31] >> 7) {
    xise_fe_set_small(t, 0);
    xise_fe_sub(&x->x, t, &x->x);
  }
  u256_copy(&x->e, &x->x);
  u256_copy(&y->h, &y->y);
  return 1;
}

typedef struct {
  fe addend[ADDEND], twice_z;
} multiple;

static NOINLINE void keep(multiple *r, ed_x *x, ed_y *y, const fe *d) {
  xise_fe_add_sub(&r->addend[SUM], &r->addend[DIFFERENCE], &y->y, &x->x);
  xise_fe_mul_seldom(&x->a, &x->e, &y->h);
  xise_fe_mul_seldom(&x->a, &x->a, d);
  xise_fe_add(&r->addend[PRODUCT], &x->a, &x->a);
  xise_fe_add(&r->twice_z, &y->z, &y->z);
}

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
