// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Kaliski's inversion, whose time depends on its operands. The first phase
// gives the "almost inverse" 2^k / a mod n. The second phase corrects the power
// of two.

#include <xise/bn.h>

#include "arith-bn/ring.h"
#include "common/bytes.h"

typedef struct {
  uint8_t *out;
  span a, n;
  int is_montgomery;
} operands;

// For an n of b bits, out = 2^b / a mod n, or 2^(2 * b) / a mod n if
// is_montgomery is 1. a may have any value.
static int invert(const void *arguments, room *free) {
  const operands *o = arguments;
  ring z;
  xise_ring_start(&z, o->n, free);
  size_t words = z.m.words, size = words * sizeof(uint32_t);
  int32_t r_bits = (int32_t)(32 * words);
  uint32_t *u = take_number(free, words), *v = take_number(free, words);
  uint32_t *s = take_number(free, words), *r = z.r_squared;

  // The result will be s * 2^power, for the s that the first phase leaves.
  span n = trimmed(o->n.bytes, o->n.len);
  int32_t power = (int32_t)(8 * n.len) - 8;
  for (unsigned top = *n.bytes; top; top >>= 1)
    power++;
  power <<= o->is_montgomery;

  ring_read_plain(&z, v, o->a);
  if (!xise_words_sub(u, v, z.m.n, words)) {
    xise_modular_divide_by_r(v, v, &z.m, z.spare, z.scratch);
    power -= r_bits;
  }
  if (xise_ring_is_word(&z, v, 0))
    return XISE_ERR_INVERSE;
  memcpy(u, z.m.n, size);
  power -= xise_almost_invert_vartime(s, u, v, r, words);
  if (!xise_ring_is_word(&z, u, 1))
    return XISE_ERR_INVERSE;

  // A Montgomery multiplication by R^2 multiplies by R = 2^r_bits, and one by
  // 2^bit divides by 2^(r_bits - bit).
  if (power > 0)
    xise_modular_find_r_squared(z.r_squared, n.len, &z.m, z.scratch);
  for (; power > 0; power -= r_bits)
    ring_mul(&z, s, s, z.r_squared);
  for (; power < 0; power += r_bits) {
    uint32_t bit = power < -r_bits ? 0 : (uint32_t)(r_bits + power);
    memset(u, 0, size);
    u[bit / 32] = UINT32_C(1) << bit % 32;
    ring_mul(&z, s, u, s);
  }
  xise_words_to_bytes(o->out, o->a.len, s, words);
  return XISE_OK;
}

static int run(const operands *o) {
  int status = xise_modulus_status(o->n.bytes, o->n.len);
  if (status == XISE_OK)
    status = xise_with_room(invert, o, xise_ring_room(words_for(o->n.len), 3));
  if (status != XISE_OK)
    xise_ct_wipe(o->out, o->n.len);
  return status;
}

int xise_bn_kaliski_inverse_vartime(uint8_t *out, const uint8_t *a,
                                    const uint8_t *mod, size_t len) {
  return run(&(operands){out, {a, len}, {mod, len}, 0});
}

int xise_bn_montgomery_inverse_vartime(uint8_t *out, const uint8_t *a,
                                       const uint8_t *mod, size_t len) {
  return run(&(operands){out, {a, len}, {mod, len}, 1});
}
