// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The public functions on points. They work on copies, as a caller's point has
// only the alignment of a word.

#include <xise/fourq.h>

#include "common/bytes.h"
#include "common/reveal.h"
#include "curve-fourq/clean.h"
#include "curve-fourq/curve.h"

_Static_assert(sizeof(xise_fourq_point) == sizeof(fourq_point),
               "a public point holds a private one");

CLEANER(clean, wipe_after_fourq_point)
CLEANER(clean_after_base, wipe_after_fourq_point_base)
CLEANER(clean_after_multiply, wipe_after_fourq_point_mul)

typedef uint32_t reader(fourq_point *p, const uint8_t *bytes);
typedef void writer(uint8_t *bytes, const fourq_point *p);

static NOINLINE int read_with(reader *read, xise_fourq_point *r,
                              const uint8_t *bytes) {
  fourq_point p;
  if (!reveal((int)read(&p, bytes))) {
    memset(r, 0, sizeof *r);
    return XISE_ERR_POINT;
  }
  memcpy(r, &p, sizeof p);
  return XISE_OK;
}

static NOINLINE void write_with(writer *write, uint8_t *bytes,
                                const xise_fourq_point *a) {
  fourq_point p;
  memcpy(&p, a, sizeof p);
  write(bytes, &p);
}

int xise_fourq_point_decode(xise_fourq_point *r,
                            const uint8_t bytes[static 32]) {
  int status = read_with(xise_fourq_decode, r, bytes);
  clean();
  return status;
}

void xise_fourq_point_encode(uint8_t bytes[static 32],
                             const xise_fourq_point *a) {
  write_with(xise_fourq_encode, bytes, a);
  clean();
}

int xise_fourq_point_from_xy(xise_fourq_point *r,
                             const uint8_t bytes[static 64]) {
  int status = read_with(xise_fourq_read_xy, r, bytes);
  clean();
  return status;
}

void xise_fourq_point_to_xy(uint8_t bytes[static 64],
                            const xise_fourq_point *a) {
  write_with(xise_fourq_write_xy, bytes, a);
  clean();
}

static NOINLINE void add(xise_fourq_point *r, const xise_fourq_point *a,
                         const xise_fourq_point *b, uint32_t subtracts) {
  fourq_point p;
  fq addend[ADDEND];
  memcpy(&p, b, sizeof p);
  xise_fourq_to_addend(addend, &p);
  if (subtracts)
    xise_fourq_negate_addend_if(addend, 1);
  memcpy(&p, a, sizeof p);
  xise_fourq_add(&p, &p, addend, ADDEND);
  memcpy(r, &p, sizeof p);
}

void xise_fourq_point_add(xise_fourq_point *r, const xise_fourq_point *a,
                          const xise_fourq_point *b) {
  add(r, a, b, 0);
  clean();
}

void xise_fourq_point_sub(xise_fourq_point *r, const xise_fourq_point *a,
                          const xise_fourq_point *b) {
  add(r, a, b, 1);
  clean();
}

static NOINLINE void multiply_base(xise_fourq_point *r,
                                   const uint8_t scalar[static 32],
                                   secrecy kind) {
  fourq_point p;
  u256 k;
  xise_u256_from_little(&k, scalar);
  xise_fourq_multiply_base(&p, &k, kind);
  memcpy(r, &p, sizeof p);
}

void xise_fourq_point_base(xise_fourq_point *r, const uint8_t k[static 32]) {
  multiply_base(r, k, SECRET);
  clean_after_base();
}

void xise_fourq_point_base_vartime(xise_fourq_point *r,
                                   const uint8_t k[static 32]) {
  multiply_base(r, k, PUBLIC);
}

// r = (k / 56 mod N) (56 a). That is k a if a is in the subgroup of order N. Of
// any other point it drops the component of small order.
static NOINLINE void multiply(xise_fourq_point *r,
                              const uint8_t scalar[static 32],
                              const xise_fourq_point *a) {
  fourq_point p;
  u256 k;
  memcpy(&p, a, sizeof p);
  xise_u256_from_little(&k, scalar);
  xise_scalar_mul(&k, &k, &xise_fourq_undo_cofactor, &xise_fourq_order);
  xise_fourq_clear_cofactor(&p);
  xise_fourq_multiply(&p, &k);
  memcpy(r, &p, sizeof p);
}

void xise_fourq_point_mul(xise_fourq_point *r, const uint8_t k[static 32],
                          const xise_fourq_point *a) {
  multiply(r, k, a);
  clean_after_multiply();
}
