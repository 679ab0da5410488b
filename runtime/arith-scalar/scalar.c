// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "arith-scalar/scalar.h"

#include "arith-u256/montgomery.h"

NOINLINE void xise_scalar_mul(u256 *r, const u256 *a, const u256 *b,
                              const order *o) {
  u256_montgomery_mul(r, a, b, &o->n, o->inverse.word);
}

void xise_scalar_add(u256 *r, const u256 *a, const u256 *b, const order *o) {
  xise_modular_add(r->word, a->word, b->word,
                   &(modulus){.n = o->n.word, .words = U256_WORDS});
}

void xise_scalar_times_r(u256 *r, const u256 *a, const order *o) {
  xise_scalar_mul(r, a, &o->r_squared, o);
}

void xise_scalar_reduce(u256 *r, const u256 *a, const order *o) {
  xise_scalar_mul(r, a, &o->one, o);
}
