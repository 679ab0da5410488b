// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The first phase of Kaliski's inversion: a binary gcd with k halvings.

#include "arith-mont/modular.h"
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

int32_t xise_almost_invert_vartime(uint32_t *result, uint32_t *n, uint32_t *a,
                                   uint32_t *spare, size_t words) {
  memset(spare, 0, words * sizeof *spare);
  memset(result, 0, words * sizeof *result);
  *result = 1;
  side u = side_of(n, result), v = side_of(a, spare);
  progress start = {words / LIMB_WORDS, 1, 0};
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
