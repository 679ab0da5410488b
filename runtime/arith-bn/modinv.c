// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <xise/bn.h>

#include "arith-bn/ring.h"
#include "common/reveal.h"
#include "common/wipe.h"

typedef struct {
  uint8_t *out;
  span a, n;
} operands;

// With the CRF, xise_modular_invert spills many registers. It has its own stack
// wiper, so that the other jobs in a room need not wipe that deep.
#if XISE_BACKEND == XISE_CRF
STACK_WIPER(wipe_after_modinv_rounds)

static NOINLINE uint32_t run_rounds(uint32_t *r, const uint32_t *a,
                                    const modulus *m, uint32_t *scratch) {
  uint32_t exists = xise_modular_invert(r, a, m, scratch);
  wipe_after_modinv_rounds();
  return exists;
}
#else
#define run_rounds xise_modular_invert
#endif

static size_t length_for(size_t len) {
  return len < 4 * (size_t)MIN_INVERT_WORDS ? modular_words(MIN_INVERT_WORDS)
                                            : words_for(len);
}

// out = 1 / a mod n, for any a. Computing x = a / R mod n reduces a without
// r_squared. Then 1 / x is R / a, which is divided by R again. Unlike a ring's,
// the scratch of those divisions is the inversion's too.
static int invert(const void *arguments, room *free) {
  const operands *o = arguments;
  size_t words = length_for(o->n.len);
  uint32_t *n = take(free, words), *x = take(free, words);
  uint32_t *inverse = take(free, inverse_words(words));
  uint32_t *rounds = free->next, *spare = take(free, words);
  modulus m = {n, NULL, inverse, words};
  xise_words_from_bytes(n, words, o->n.bytes, o->n.len);
  xise_words_from_bytes(x, words, o->a.bytes, o->a.len);
  xise_modular_find_inverse(inverse, &m, free->next);
  xise_modular_divide_by_r(x, x, &m, spare, free->next);
  uint32_t exists = run_rounds(x, x, &m, rounds);
  xise_modular_divide_by_r(x, x, &m, spare, free->next);
  xise_words_to_bytes(o->out, o->a.len, x, words);
  return reveal((int)exists) ? XISE_OK : XISE_ERR_INVERSE;
}

int xise_bn_modinv(uint8_t *out, const uint8_t *a, const uint8_t *mod,
                   size_t len) {
  int status = xise_modulus_status(mod, len);
  if (status != XISE_OK) {
    xise_ct_wipe(out, len);
    return status;
  }
  size_t words = length_for(len), rounds = INVERT_SCRATCH_WORDS(words);
  size_t divisions = in_room(words) + SCRATCH_WORDS(words);
  return xise_with_room(invert, &(operands){out, {a, len}, {mod, len}},
                        2 * in_room(words) + in_room(inverse_words(words)) +
                            (rounds > divisions ? rounds : divisions));
}
