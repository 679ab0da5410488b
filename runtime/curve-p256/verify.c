// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ECDSA's verification. Nothing here is secret.

#include <xise/p256.h>

#include "curve-p256/hash.h"
#include "curve-p256/scalars.h"

static int is_zero(const fp *a) { return !a->word[0] && xise_u256_is_zero(a); }

void xise_p256_add_any_vartime(p256_work w, const fp point[static AFFINE]) {
  if (is_zero(&w.y->z)) {
    xise_p256_set(w, point);
    return;
  }
  xise_p256_add(w.x, w.y, point);
  if (is_zero(&w.y->z) && is_zero(&w.x->x)) {
    xise_p256_set(w, point);
    xise_p256_double(w.x, w.y);
  }
}

// accumulator += d P, for an odd d and a table of the odd multiples of P.
static NOINLINE void add_digit(p256_work w, const fp (*table)[AFFINE],
                               int8_t d) {
  const fp *point = table[naf_index(d)];
  if (d < 0) {
    u256_copy(&w.x->addend[X], &point[X]);
    xise_fp_sub(&w.x->addend[Y], &xise_fp_zero, &point[Y]);
    point = w.x->addend;
  }
  xise_p256_add_any_vartime(w, point);
}

// accumulator = u G + v P, for a table of the PEER_ENTRIES odd multiples of P.
// The scalars' windowed non-adjacent forms are interleaved, and share their
// doublings.
static NOINLINE void multiply_both(p256_work w, const u256 *u, const u256 *v,
                                   const fp (*table)[AFFINE]) {
  int8_t of_u[NAF_DIGITS], of_v[NAF_DIGITS];
  int u_count = xise_naf_vartime(of_u, u, BASE_WIDTH);
  int v_count = xise_naf_vartime(of_v, v, PEER_WIDTH);
  u256_copy(&w.y->z, &xise_fp_zero);
  for (int i = u_count > v_count ? u_count : v_count; i-- > 0;) {
    xise_p256_double(w.x, w.y);
    if (of_u[i])
      add_digit(w, xise_p256_odd_multiples, of_u[i]);
    if (of_v[i])
      add_digit(w, table, of_v[i]);
  }
}

// Whether the accumulator (X, Y, Z) is finite and has the affine x, an integer
// below p. It tests X = x Z^2, which needs no inversion.
static NOINLINE int has_x(p256_work w, const u256 *x) {
  fp *t = &w.y->a;
  xise_fp_from_integer(t, x);
  xise_fp_mul_outlined(t, t, &w.y->z);
  xise_fp_mul_outlined(t, t, &w.y->z);
  xise_fp_sub_outlined(t, &w.x->x, t);
  return is_zero(t) && !is_zero(&w.y->z);
}

// Whether the accumulator's affine x is r modulo n, for an r below n. As
// n < p < 2n, the candidates are r, and r + n if that is below p.
static int has_x_modulo_n(p256_work w, const u256 *r) {
  if (has_x(w, r))
    return 1;
  u256 t;
  xise_u256_sub(&t, &xise_fp_modulus, &xise_p256_order.n);
  if (!xise_u256_is_below(r, &t))
    return 0;
  xise_fp_add(&t, r, &xise_p256_order.n);
  return has_x(w, &t);
}

static NOINLINE void tabulate(fp (*table)[AFFINE], p256_work w) {
  fp ratio[PEER_ENTRIES];
  xise_p256_tabulate(table, ratio, PEER_ENTRIES, w, PUBLIC);
}

static ALWAYS_INLINE int matches_r(const ecdsa_context *c, const u256 *u1,
                                   const u256 *u2, const u256 *r) {
  CLAIM_P256_WORK(area, w);
  tabulate(c->table, w);
  multiply_both(w, u1, u2, (const fp(*)[AFFINE])c->table);
  int is_right = has_x_modulo_n(w, r);
  xise_release_work(area);
  return is_right;
}

#include "curve-ecdsa/verify_body.h"

int xise_p256_verify(const uint8_t sig[static 64],
                     const uint8_t hash[static 32],
                     const uint8_t pk[static 65]) {
  fp table[PEER_ENTRIES][AFFINE];
  verification v; // After the table, so that it lies within short offsets.
  if (!xise_p256_read_point(table[0], pk))
    return XISE_ERR_POINT;
  return ecdsa_verify(&(ecdsa_context){table}, &v, sig, hash, 32);
}

int xise_p256_verify_hash(const uint8_t sig[static 64], const uint8_t *hash,
                          size_t hash_len, const uint8_t pk[static 65]) {
  uint8_t fitted[32];
  fit_hash(fitted, hash, hash_len);
  return hash_len ? xise_p256_verify(sig, fitted, pk) : XISE_ERR_LENGTH;
}
