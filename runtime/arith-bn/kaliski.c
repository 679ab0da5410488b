// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Kaliski's inversion, whose time depends on its operands. The first phase is a
// binary gcd, which gives the "almost inverse" 2^k / a mod n, where k is the
// number of its halvings. The second phase corrects the power of two.

#include <xise/bn.h>

#include "arith-bn/ring.h"
#include "common/bytes.h"
#include "common/carry.h"

// The gcd works on two numbers, u with the cofactor s and v with the cofactor
// r. (u, s, v, r) starts as (n, 1, a, 0). Throughout, u * s + v * r = n, so
// none of them exceeds n, and a * s = v * 2^k modulo n.
typedef struct {
  limb_of_words *number, *cofactor;
} side;

static INLINED side side_of(uint32_t *number, uint32_t *cofactor) {
  return (side){(limb_of_words *)number, (limb_of_words *)cofactor};
}

typedef struct {
  // u and v fit `shrinking` limbs, and s and r fit `growing` limbs.
  size_t shrinking, growing;
  int32_t halvings;
} progress;

// One step of the binary gcd:
//
//   own.number -= other->number, and other->cofactor += own.cofactor
//   own.number >>= shift, own.cofactor <<= shift, and k += shift
//
// `shift` is the number of trailing zeros, up to LIMB_BITS - 1. If `other` is
// null, it does only the second line. The number that is shifted must be even,
// and positive.
static ALWAYS_INLINE void reduce(side own, const side *other, progress *p) {
  limb_of_words *x = own.number;
  limb carry = 0;
  const limb_of_words *y = other ? other->number : NULL;
  limb low = other ? limb_sub(&carry, *x, *y) : *x;
  int shift = 1;
  for (limb bits = low >> 1 | (limb)1 << (LIMB_BITS - 2); !(bits & 1);
       bits >>= 1)
    shift++;
  p->halvings += shift;

  NOT_UNROLLED
  for (const limb_of_words *top = x + p->shrinking - 1; x != top; x++) {
    limb high = other ? limb_sub(&carry, x[1], *++y) : x[1];
    *x = low >> shift | high << (LIMB_BITS - shift);
    low = high;
  }
  *x = low >> shift;

  limb_of_words *s = own.cofactor, *r = other ? other->cofactor : NULL;
  limb spill = 0;
  const limb_of_words *end = s + p->growing;
  carry = 0;
  NOT_UNROLLED
  do {
    limb word = *s;
    if (other) {
      *r = limb_add(&carry, *r, word);
      r++;
    }
    *s++ = word << shift | spill;
    spill = word >> (LIMB_BITS - shift);
  } while (s != end);
  if (carry | spill) {
    *s = spill;
    if (other)
      *r = carry;
    p->growing++;
  }
}

static NOINLINE void make_odd(side own, progress *p) {
  while (!(*own.number & 1))
    reduce(own, NULL, p);
}

// Runs the gcd for an odd u and 0 < v < u, and returns k. At the end both
// numbers are the gcd. If that is 1, u's cofactor is 2^k / a mod n.
static NOINLINE int32_t first_phase(side u, side v, size_t limbs) {
  progress start = {limbs, 1, 0};
  make_odd(v, &start);
  progress p = start;
  for (;;) {
    size_t top = p.shrinking - 1;
    for (; u.number[top] == v.number[top]; top--) {
      if (top == 0)
        return p.halvings;
      if (top == p.shrinking - 1 && u.number[top] == 0)
        p.shrinking--;
    }
    if (u.number[top] < v.number[top]) {
      side larger = v;
      v = u;
      u = larger;
    }
    reduce(u, &v, &p);
    if (!(*u.number & 1)) {
      start = p;
      make_odd(u, &start);
      p = start;
    }
  }
}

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
  memset(r, 0, size);
  memset(s, 0, size);
  *s = 1;
  power -= first_phase(side_of(u, s), side_of(v, r), words / LIMB_WORDS);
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
