// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Modular inversion for a core that has mmul and no multiplier, by the divsteps
// of arith-u256/steps.h. An mmul costs as much for a short factor as for a long
// one, so the steps are gathered on three levels:
//
// - A batch is 31 steps on single words.
// - A round is a few batches, on as many low words of f and g.
// - Each round's matrix updates d and e modulo n. The whole f and g are not
//   kept, as they follow from d and e.
//
// Let (u, v) be a row of the matrix of k steps. Then u * f + v * g is a
// multiple of 2^k, and f is odd. So an mmul of g by v * R / 2^k, with f as the
// modulus, chooses u mod 2^k as its Montgomery quotient and returns
// (u * f + v * g) / 2^k. One instruction thus applies a whole row, and only the
// matrix's second column needs to be computed. The parity of the new f or g
// gives the sign of u.
//
// All matrices here are negated. That puts their entries in [-2^k, 2^k), the
// range of two's complement, and negating both f and g changes no later step.

#include "arith-mont/modular.h"

#if INVERTS_BY_MMUL
#include "arith-u256/steps.h"

enum { BATCH = 31 };

// Two numbers: one for f, and one for g.
typedef struct {
  uint32_t *f, *g;
} pair;

// The second column of a batch's matrix, and g's parity after the batch.
typedef struct {
  uint32_t f, g, g_parity;
} column;

static ALWAYS_INLINE void take_step(step_state *s, column *c) {
  uint32_t odd = mask_of(s->g & 1), swap = sign_mask(s->zeta) & odd;
  s->g += ((s->f & odd) ^ swap) - swap;
  c->g += ((c->f & odd) ^ swap) - swap;
  s->f += s->g & swap;
  c->f += c->g & swap;
  s->zeta = (s->zeta ^ swap) - 1;
  s->g >>= 1;
  c->f <<= 1;
}

// Runs a batch on the low words of f and g, and updates *zeta.
static NOINLINE void take_batch(column *result, uint32_t *zeta, uint32_t f,
                                uint32_t g) {
  step_state s = {*zeta, f, g};
  column c = {0, UINT32_MAX, 0};
  take_step(&s, &c);
  NOT_UNROLLED
  for (int i = 1; i < BATCH; i += 3) {
    take_step(&s, &c);
    take_step(&s, &c);
    take_step(&s, &c);
  }
  *zeta = s.zeta;
  *result = (column){c.f, c.g, s.g};
}

// r = 0, for an even number of words above 0. It is faster than memset.
static NOINLINE void clear(uint32_t *r, size_t words) {
  const uint32_t *end = r + words;
  uint32_t zero = opaque(0);
  NOT_UNROLLED
  do
    r[0] = r[1] = zero;
  while ((r += 2) != end);
}

// r -= (x & x_mask) + (y & y_mask), for masks of all ones or zero and at least
// one word. Returns the borrow, from 0 to 2.
static NOINLINE uint32_t subtract_masked(uint32_t *r, const uint32_t *x,
                                         uint32_t x_mask, const uint32_t *y,
                                         uint32_t y_mask, size_t words) {
  const uint32_t *end = r + words;
  uint32_t borrow = 0;
  NOT_UNROLLED
  do {
    uint32_t word = pass_borrow(&borrow, *r), term = *x++ & x_mask;
    borrow += opaque(word < term);
    word -= term;
    term = *y++ & y_mask;
    borrow += opaque(word < term);
    *r = word - term;
  } while (++r != end);
  return borrow;
}

// Returns all ones if u is negative, and else zero. `sum` is the low word of
// the mmul that applied the row (u, v) to f and g without the entries' signs.
// v_sign is v's mask, and bit 0 of `parity` is that of the true result.
static INLINED uint32_t sign_of_u(uint32_t sum, uint32_t g, uint32_t v_sign,
                                  uint32_t parity) {
  return mask_of((sum ^ (g & v_sign) ^ parity) & 1);
}

// During a round, f and g are packed with the column that the round has
// gathered so far, so that one mmul updates both:
//
//   packed = low + 2^one * (the column's entry / 2^(the steps so far))
//
// `low` has only the bits that the remaining batches need. There are 33 bits
// between it and the entry, which grows downwards by 31 bits a batch. A packed
// number is in two's complement, and leaves its array's top word free.

static INLINED size_t needed_bits(size_t batches) {
  return opaque((uint32_t)batches << 5) - batches + 1;
}

static INLINED size_t place_of_one(size_t batches) {
  return needed_bits(batches) + 33;
}

// Drops the bits of `low` that so many batches do not need. They are replaced
// by its sign, so the borrow from the entry stays as it is.
static INLINED void truncate_low(uint32_t *packed, size_t batches) {
  size_t bits = needed_bits(batches);
  uint32_t *x = packed + bits / 32, above = UINT32_MAX << bits % 32;
  uint32_t sign = mask_of(x[1] >> bits % 32 & 1);
  x[0] ^= (x[0] ^ sign) & above;
  x[1] ^= (x[1] ^ sign) & ~above;
}

// r = (u * x.f + v * x.g) / 2^31, for packed numbers that run_batches has
// biased. `factor` is zero below its top word.
static INLINED void apply_row(uint32_t *r, pair x, uint32_t v, uint32_t parity,
                              uint32_t *factor, size_t words) {
  uint32_t v_sign = sign_mask(v);
  factor[words - 1] = v << 1;
  xise_mmul_words(r, factor, x.g, x.f, words);
  subtract_masked(r, x.f, sign_of_u(*r, *x.g, v_sign, parity), x.g, v_sign,
                  words - 1);
  r[words - 2] -= v;
}

// Runs the batches on the packed numbers x, of `words` words. The result is in
// x after an even number of them, and else in `other`. It overwrites `factor`.
static NOINLINE void run_batches(pair x, pair other, uint32_t *factor,
                                 size_t words, size_t batches, uint32_t *zeta) {
  clear(factor, words);
  while (batches--) {
    column c;
    take_batch(&c, zeta, *x.f, *x.g);
    // Adds R / 2 to f and R / 2^33 to g. Both are then positive, and mmul never
    // makes its final subtraction. The first bias changes only the result's
    // free word, and the second adds v to the word below.
    x.f[words - 1] = sign_mask(x.f[words - 2]) ^ UINT32_C(1) << 31;
    x.g[words - 1] = 0;
    x.g[words - 2] ^= UINT32_C(1) << 31;
    apply_row(other.f, x, c.f, 1, factor, words);
    apply_row(other.g, x, c.g, c.g_parity, factor, words);
    pair old = x;
    x = other;
    other = old;
    truncate_low(x.f, batches);
    truncate_low(x.g, batches);
  }
}

// Reads an entry of a round of k = 31 * batches steps: the k bits of x below
// bit `one`, rounded to the nearest. Sets r = (entry mod 2^k) * R / 2^k, and
// returns all ones if the entry is negative, and else zero.
static NOINLINE uint32_t read_entry(uint32_t *r, size_t words,
                                    const uint32_t *x, size_t one,
                                    size_t batches) {
  clear(r, words);
  uint32_t *first = r + words - batches, carry = UINT32_C(1) << (batches - 1);
  size_t shift = one % 32;
  x += one / 32 - batches;
  NOT_UNROLLED
  for (uint32_t *at = first; at != r + words; x++)
    *at++ = pass_carry(&carry, x[0] >> shift | x[1] << 1 << (31 - shift));
  *first &= UINT32_MAX << batches;
  return mask_of(((*x >> shift) + carry) & 1);
}

// A round, and its arrays in the scratch.
typedef struct {
  size_t batches, packed_words, low_words;
  // f and g before the round, cut to the bits that it needs.
  pair low;
  // The packed numbers after the round.
  pair packed;
} round_state;

// Sets `low` and `packed` to x - n if `is_negative` is 1, and to x if it is 0,
// cut to the bits that the round needs. Both must be zero before.
static NOINLINE void start_low(uint32_t *low, uint32_t *packed,
                               const uint32_t *x, const uint32_t *n,
                               uint32_t is_negative, size_t batches) {
  uint32_t mask = mask_of(is_negative), borrow = 0;
  NOT_UNROLLED
  for (size_t i = 0; i < batches; i++)
    low[i] = packed[i] = sub_borrow(&borrow, x[i], n[i] & mask);
  low[batches - 1] = packed[batches - 1] &= UINT32_MAX >> (batches - 1);
}

// Starts the column as (0, 1) or (0, -1), whichever ends as that of the negated
// matrix. Each batch negates it.
static INLINED void start_column(uint32_t *packed_g, const round_state *now) {
  size_t one = place_of_one(now->batches);
  uint32_t *at = packed_g + one / 32;
  uint32_t sign = opaque((uint32_t)now->batches % 2 - 1);
  *at = (sign | 1) << one % 32;
  while (++at != packed_g + now->packed_words)
    *at = opaque(sign);
}

// For the row whose v is in `packed`, sets r = (u mod 2^k) * R / 2^k and
// returns u's sign, as read_entry does. It applies the row to the low bits with
// R / 2 added to f, which leaves u at the top of the result.
static NOINLINE uint32_t find_u(uint32_t *r, size_t words,
                                const uint32_t *packed, const round_state *now,
                                uint32_t *spare) {
  size_t batches = now->batches, length = now->low_words;
  uint32_t v_sign =
      read_entry(spare, length, packed, place_of_one(batches), batches);
  now->low.f[length - 1] = UINT32_C(1) << 31;
  xise_mmul_words(spare, spare, now->low.g, now->low.f, length);
  read_entry(r, words, spare, 32 * length - 1, batches);
  return sign_of_u(*spare, *now->low.g, v_sign, *packed);
}

// r = (r + other - (x.f & u_sign) - (x.g & v_sign)) mod n, for numbers below n.
static NOINLINE void add_terms(uint32_t *r, const uint32_t *other, pair x,
                               uint32_t u_sign, uint32_t v_sign,
                               const modulus *m) {
  uint32_t top = xise_words_add(r, r, other, 1, m->words);
  top -= subtract_masked(r, x.f, u_sign, x.g, v_sign, m->words);
  // The sum is in (-2n, 2n). Adding or subtracting n brings it into [-n, n).
  uint32_t subtracts = ~sign_mask(top), carry = subtracts & 1;
  const uint32_t *n = m->n;
  NOT_UNROLLED
  for (uint32_t *at = r, *end = r + m->words; at != end; at++)
    *at = add_carry(&carry, *at, *n++ ^ subtracts);
  xise_words_add(r, r, m->n, (top + subtracts + carry) >> 31, m->words);
}

// Returns enough batches for f to become the gcd or its negative. That is so
// one step before g becomes 0, which by Wuille takes at most 590 steps for 256
// bits, and (45907 * bits + 26313) / 19929 in general.
static INLINED size_t batches_for(size_t words) {
  return words == 8 ? 19 : (times_19((uint32_t)words) + 3) / 8 + 1;
}

// Returns 1 if x is 1 or n - 1, and else 0.
static INLINED uint32_t is_unit(const uint32_t *x, const modulus *m) {
  uint32_t not_one = *x ^ 1, not_minus_one = not_one ^ *m->n;
  NOT_UNROLLED
  for (size_t i = 1; i < m->words; i++) {
    not_one |= x[i];
    not_minus_one |= x[i] ^ m->n[i];
  }
  return (xise_ct_nonzero(not_one) & xise_ct_nonzero(not_minus_one)) ^ 1;
}

// (d, e) is x, and starts as (0, 1). Before each round, f = d * r / R and
// g = e * r / R modulo n, where r is a or -a. They start as -n and in [-n, 0),
// and stay in [-n, n), so their parities tell them from their residues. A
// round's matrix negates d and e. Negating r too keeps f from becoming n.
uint32_t xise_invert_with(uint32_t *r, const uint32_t *a, const modulus *m,
                          uint32_t *scratch, multiplication *multiply) {
  size_t words = m->words, usual = ROUND_BATCHES(words);
  size_t low_room = ROUND_LOW_WORDS(usual + 1);
  size_t packed_room = ROUND_PACKED_WORDS(usual + 1);
  round_state now;
  pair x, next, other;
  x.f = scratch;
  x.g = x.f + words;
  next.f = x.g + words;
  next.g = next.f + words;
  now.low.f = next.g + words;
  now.low.g = now.low.f + low_room;
  now.packed.f = now.low.g + low_room;
  now.packed.g = now.packed.f + packed_room;
  // The batches use these three arrays, and the rest of a round the next two.
  other.f = now.packed.g + packed_room;
  other.g = other.f + packed_room;
  uint32_t *factor = other.g + packed_room;
  uint32_t *term = other.f, *spare = term + words;

  clear(x.f, 3 * words);
  *x.g = 1;
  uint32_t zeta = UINT32_MAX, is_negated = 0, g_parity = 0;
  size_t left = batches_for(words);
  for (int is_first = 1; left; is_first = 0) {
    now.batches = left <= usual + 1 ? left : usual;
    now.low_words = ROUND_LOW_WORDS(now.batches);
    now.packed_words = ROUND_PACKED_WORDS(now.batches);
    left -= now.batches;

    xise_words_sub(r, m->n, is_first ? a : r, words);
    is_negated ^= 1;
    if (!is_first)
      multiply(next.f, r, x.f, m, other.f);
    multiply(next.g, r, x.g, m, other.f);

    int is_odd = now.batches % 2 != 0;
    pair start = is_odd ? other : now.packed;
    clear(now.low.f, 2 * low_room);
    clear(start.f, 2 * packed_room);
    start_low(now.low.f, start.f, next.f, m->n, ~*next.f & 1, now.batches);
    start_low(now.low.g, start.g, next.g, m->n,
              is_first ? 1 : (*next.g ^ g_parity) & 1, now.batches);
    start_column(start.g, &now);
    run_batches(start, is_odd ? now.packed : other, factor, now.packed_words,
                now.batches, &zeta);
    g_parity = *now.packed.g;

    // The last round needs only d, and the first starts from d = 0.
    int rows = left ? 2 : 1;
    NOT_UNROLLED
    for (int row = 0; row < rows; row++) {
      const uint32_t *packed = row ? now.packed.g : now.packed.f;
      uint32_t *sum = row ? next.g : next.f, u_sign = 0;
      if (is_first) {
        clear(sum, words);
      } else {
        u_sign = find_u(sum, words, packed, &now, spare);
        multiply(sum, sum, x.f, m, spare);
      }
      uint32_t v_sign = read_entry(term, words, packed,
                                   place_of_one(now.batches), now.batches);
      multiply(term, term, x.g, m, spare);
      add_terms(sum, term, x, u_sign, v_sign, m);
    }
    pair old = x;
    x = next;
    next = old;
  }

  // If d * a / R is 1 or -1, then that times d / R is the inverse.
  if (is_negated)
    xise_words_sub(r, m->n, r, words);
  multiply(term, r, x.f, m, spare);
  uint32_t exists = is_unit(term, m);
  multiply(term, term, x.f, m, spare);
  clear(x.g, words);
  xise_words_add(r, x.g, term, exists, words);
  return exists;
}
#endif
