// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "protocol-v2x/points.h"

#include <xise/common.h>

#include "arith-u256/lookup.h"
#include "curve-ed25519/peer.h"

// Signed fixed windows: WINDOW signs of arith-scalar/signs.h make an odd digit
// d with |d| < 2^WINDOW. The table has a column for each of the four elements
// of a `multiple`, so that one short lookup function serves them all.
enum { WINDOW = 4, ENTRIES = 1 << (WINDOW - 1), TWICE_Z = ADDEND, COLUMNS };

static void add_saved(ed_x *x, ed_y *y, const multiple *m, int subtracts) {
  add_or_subtract(x, y, m->addend, &m->twice_z, subtracts);
}

// m = -P and accumulator = -4P, for the encoded point P. Returns 0 if the
// encoding is invalid, or if the order of P divides 8.
static NOINLINE int load_negated(multiple *m, ed_x *x, ed_y *y,
                                 const uint8_t bytes[static 32], const fe *d) {
  if (!decode_negated(x, y, bytes, d))
    return 0;
  save_addend(m, x, y, d);
  xise_ed25519_double(x, y);
  xise_ed25519_double(x, y);
  // 4P has x = 0 exactly if 8P is the neutral point.
  return !is_zero(&x->x);
}

// Sets entry i of the table to (2i + 1) m. It clobbers m and the accumulator.
static NOINLINE void tabulate(fe table[static COLUMNS][ENTRIES], ed_x *x,
                              ed_y *y, multiple *m, const fe *d) {
  multiple twice;
  xise_ed25519_set_neutral(x, y);
  add_saved(x, y, m, 0);
  xise_ed25519_double(x, y);
  save_addend(&twice, x, y, d);
  add_saved(x, y, m, 1);
  NOT_UNROLLED
  for (int i = 0; i < ENTRIES; i++) {
    if (i > 0) {
      add_saved(x, y, &twice, 0);
      save_addend(m, x, y, d);
    }
    NOT_UNROLLED
    for (int column = 0; column < COLUMNS; column++)
      u256_copy(&table[column][i],
                column == TWICE_Z ? &m->twice_z : &m->addend[column]);
  }
}

static NOINLINE void look_up(IN_X fe *r, const fe column[static ENTRIES],
                             uint32_t index) {
  u256_look_up(r, column, 1, ENTRIES, index);
}

// accumulator = k m for an odd k, and (k - n) m for an even one, where n is the
// group's order. For an m of order n, both are k m. It takes constant time, and
// clobbers m.
static NOINLINE void multiply(ed_x *x, ed_y *y, const u256 *k, multiple *m,
                              const fe *d) {
  fe table[COLUMNS][ENTRIES];
  signs s;
  tabulate(table, x, y, m, d);
  xise_signs_of(&s, k, &xise_ed25519_order.n);
  xise_ed25519_set_neutral(x, y);
  NOT_UNROLLED
  for (int first = SIGNS - WINDOW; first >= 0; first -= WINDOW) {
    digit next = digit_of(&s, first, 1, WINDOW);
    NOT_UNROLLED
    for (int column = 0; column < COLUMNS; column++)
      look_up(column == TWICE_Z ? &m->twice_z : &x->addend[column],
              table[column], next.index);
    u256_swap_if(&x->addend[SUM], &x->addend[DIFFERENCE], next.is_negative);
    fe_negate_if(&x->addend[PRODUCT], next.is_negative);
    xise_ed25519_add(x, y, x->addend, &m->twice_z, 0);
    if (first == 0)
      break;
    NOT_UNROLLED
    for (int i = 0; i < WINDOW; i++)
      xise_ed25519_double(x, y);
  }
}

// As `multiply`, with m = -P for the encoded point P. Returns 0 if load_negated
// rejects P.
static int multiply_negated(ed_x *x, ed_y *y, const u256 *k,
                            const uint8_t point[static 32], const fe *d) {
  multiple m;
  if (!load_negated(&m, x, y, point, d))
    return 0;
  multiply(x, y, k, &m, d);
  return 1;
}

static int finish(uint8_t sum[static 32], work_area work, int is_valid) {
  if (is_valid)
    xise_ed25519_encode(sum, work.x, work.y, SECRET);
  xise_release_work(work);
  return is_valid ? XISE_OK : XISE_ERR_POINT;
}

int xise_v2x_add_base(uint8_t sum[static 32], const uint8_t a[static 32],
                      const u256 *s) {
  CLAIM_WORK(work, ed_x, ed_y);
  multiple negative;
  fe d;
  xise_fe_from_integer(&d, &curve_d);
  int is_valid = load_negated(&negative, work.x, work.y, a, &d);
  if (is_valid) {
    xise_ed25519_multiply_by_combs(work.x, work.y, s);
    add_saved(work.x, work.y, &negative, 1);
  }
  return finish(sum, work, is_valid);
}

int xise_v2x_add_multiple(uint8_t sum[static 32], const uint8_t a[static 32],
                          const u256 *k, const uint8_t p[static 32]) {
  CLAIM_WORK(work, ed_x, ed_y);
  multiple negative;
  fe d;
  u256 minus_k;
  xise_fe_from_integer(&d, &curve_d);
  xise_u256_sub(&minus_k, &xise_ed25519_order.n, k);
  int is_valid = load_negated(&negative, work.x, work.y, a, &d) &&
                 multiply_negated(work.x, work.y, &minus_k, p, &d);
  if (is_valid)
    add_saved(work.x, work.y, &negative, 1);
  return finish(sum, work, is_valid);
}

int xise_v2x_base_less_multiple(uint8_t difference[static 32],
                                uint8_t *first_term, const u256 *s,
                                const u256 *k, const uint8_t p[static 32]) {
  CLAIM_WORK(work, ed_x, ed_y);
  multiple first;
  fe d;
  xise_fe_from_integer(&d, &curve_d);
  xise_ed25519_multiply_by_combs(work.x, work.y, s);
  save_addend(&first, work.x, work.y, &d);
  if (first_term)
    xise_ed25519_encode(first_term, work.x, work.y, SECRET);
  int is_valid = multiply_negated(work.x, work.y, k, p, &d);
  if (is_valid)
    add_saved(work.x, work.y, &first, 0);
  return finish(difference, work, is_valid);
}

// Checks that n P is the neutral point. n is odd, so `multiply` takes exactly
// that multiple, whatever the order of P is.
int xise_v2x_check_order(const uint8_t point[static 32]) {
  CLAIM_WORK(work, ed_x, ed_y);
  ed_x *x = work.x;
  ed_y *y = work.y;
  fe d;
  xise_fe_from_integer(&d, &curve_d);
  int is_prime = multiply_negated(x, y, &xise_ed25519_order.n, point, &d);
  if (is_prime) {
    // Only the neutral point has y = 1.
    xise_fe_sub(&x->a, &y->y, &y->z);
    is_prime = is_zero(&x->a);
  }
  xise_release_work(work);
  return is_prime ? XISE_OK : XISE_ERR_POINT;
}

void xise_v2x_to_montgomery(uint8_t u[static 32],
                            const uint8_t point[static 32]) {
  CLAIM_WORK(work, ed_x, ed_y);
  ed_y *y = work.y;
  xise_fe_from_bytes(&y->y, point);
  xise_fe_set_small(&y->z, 1);
  xise_ed25519_to_montgomery(u, work.x, y);
  xise_release_work(work);
}
