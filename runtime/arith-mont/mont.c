// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The functions of <xise/mont.h>. They call modular.h and convert.h, and then
// wipe the scratch, the stack and the extension's registers.

#include <xise/mont.h>

#include "arith-mont/convert.h"
#include "arith-mont/room.h"
#include "common/bytes.h"
#include "common/units.h"
#include "common/wipe.h"

STACK_WIPER(wipe_after_mont_add)
STACK_WIPER(wipe_after_mont_mul)

static modulus view(const xise_mont *m) {
  return (modulus){m->modulus, m->r_squared, m->inverse, m->words};
}

// A user's numbers are only aligned as words. Where the arithmetic needs more,
// it works on copies.
static INLINED int is_misaligned(uintptr_t addresses) {
  return NEEDS_ALIGNMENT && addresses % sizeof(uintptr_t) != 0;
}

static INLINED int any_is_misaligned(const uint32_t *r, const uint32_t *a,
                                     const uint32_t *b) {
  return is_misaligned((uintptr_t)r | (uintptr_t)a | (uintptr_t)b);
}

// Copies an even number of words, and returns r. memcpy might copy bytes.
static INLINED uint32_t *copy_words(uint32_t *r, const uint32_t *a,
                                    size_t words) {
  NOT_UNROLLED
  for (size_t i = 0; i < words; i += 2) {
    uint32_t low = opaque(a[i]), high = opaque(a[i + 1]);
    r[i] = low;
    r[i + 1] = high;
  }
  return r;
}

// Each conversion works on copies, as its input and its output may overlap.
typedef struct {
  const xise_mont *m;
  void *out;
  const void *in;
  size_t len;
} conversion;

static int set_up(const void *arguments, room *free) {
  const conversion *c = arguments;
  const uint8_t *bytes = c->in;
  xise_mont *m = c->out;
  size_t used = xise_bytes_used(bytes, c->len);
  size_t words = modular_words((used + 3) / 4);
  uint32_t *copy = free->next;
  xise_words_from_bytes(copy, words, bytes + c->len - used, used);
  memset(m, 0, sizeof *m);
  m->len = c->len;
  m->words = words;
  memcpy(m->modulus, copy, words * sizeof *copy);
  modulus n = view(m);
  xise_modular_find_inverse(m->inverse, &n, free->next);
  xise_modular_find_r_squared(m->r_squared, used, &n, free->next);
  return XISE_OK;
}

int xise_mont_init(xise_mont *m, const uint8_t *modulus_bytes, size_t len) {
  size_t words = modular_words((len + 3) / 4);
  conversion c = {.out = m, .in = modulus_bytes, .len = len};
  int status = xise_modulus_status(modulus_bytes, len);
  if (status == XISE_OK)
    return xise_with_room(set_up, &c, SCRATCH_WORDS(words));
  memset(m, 0, sizeof *m);
  return status;
}

static int from_bytes(const void *arguments, room *free) {
  const conversion *c = arguments;
  modulus n = view(c->m);
  uint32_t *x = take(free, n.words), *spare = take(free, n.words);
  xise_modular_from_bytes(x, c->in, c->len, &n, spare, free->next);
  memcpy(c->out, x, n.words * sizeof *x);
  return XISE_OK;
}

static int to_bytes(const void *arguments, room *free) {
  const conversion *c = arguments;
  modulus n = view(c->m);
  uint32_t *x = take(free, n.words);
  const uint32_t *a = c->in;
  if (is_misaligned((uintptr_t)a))
    a = copy_words(take(free, n.words), a, n.words);
  xise_modular_divide_by_r(x, a, &n, x, free->next);
  xise_words_to_bytes(c->out, c->len, x, n.words);
  return XISE_OK;
}

static void convert(room_job *job, const conversion *c) {
  size_t words = c->m->words;
  if (words)
    xise_with_room(job, c, 2 * in_room(words) + SCRATCH_WORDS(words));
}

void xise_mont_from_bytes(const xise_mont *m, uint32_t *r, const uint8_t *bytes,
                          size_t len) {
  convert(from_bytes, &(conversion){m, r, bytes, len});
}

void xise_mont_to_bytes(const xise_mont *m, uint8_t *bytes, const uint32_t *a) {
  convert(to_bytes, &(conversion){m, bytes, a, m->len});
}

// r = a * b / R mod n, or a^2 / R mod n if b is null.
static NOINLINE void multiply(const xise_mont *m, uint32_t *r,
                              const uint32_t *a, const uint32_t *b) {
  if (!m->words)
    return;
  ALIGNED_WORDS scratch[SCRATCH_WORDS(MAX_MODULUS_WORDS)];
  modulus n = view(m);
  if (b)
    xise_modular_mul(r, a, b, &n, scratch);
  else
    xise_modular_square(r, a, &n, scratch);
  xise_clear_unit();
  xise_ct_wipe(scratch, SCRATCH_WORDS(m->words) * sizeof *r);
  wipe_after_mont_mul();
}

typedef enum { ADD, SUBTRACT, MULTIPLY, SQUARE } operation;

// r = the operation's result, for numbers of which any may be misaligned.
static NOINLINE void compute_on_copies(const xise_mont *m, uint32_t *r,
                                       const uint32_t *a, const uint32_t *b,
                                       operation what) {
  size_t words = m->words;
  if (!words)
    return;
  ALIGNED_WORDS x[2 * MAX_MODULUS_WORDS + SCRATCH_WORDS(MAX_MODULUS_WORDS)];
  uint32_t *y = x + words, *scratch = y + words;
  modulus n = view(m);
  copy_words(x, a, words);
  if (what != SQUARE)
    copy_words(y, b, words);
  if (what == ADD)
    xise_modular_add(x, x, y, &n);
  else if (what == SUBTRACT)
    xise_modular_sub(x, x, y, &n);
  else if (what == MULTIPLY)
    xise_modular_mul(x, x, y, &n, scratch);
  else
    xise_modular_square(x, x, &n, scratch);
  copy_words(r, x, words);
  xise_clear_unit();
  xise_ct_wipe(x, (2 * words + (what < MULTIPLY ? 0 : SCRATCH_WORDS(words))) *
                      sizeof *x);
  wipe_after_mont_mul();
}

// Sets r = a * b / R mod n and returns 1, if one mmul can do so. No operand
// then passes through the core, so its stack and registers need no wiping.
// Otherwise it returns 0.
static INLINED int multiplies_in_place(const xise_mont *m, uint32_t *r,
                                       const uint32_t *a, const uint32_t *b) {
#if XISE_BACKEND == XISE_MMUL
  if (is_one_mmul(m->words)) {
    xise_mmul_words(r, a, b, m->modulus, m->words);
    xise_clear_unit();
    return 1;
  }
#endif
  (void)m, (void)r, (void)a, (void)b;
  return 0;
}

void xise_mont_mul(const xise_mont *m, uint32_t *r, const uint32_t *a,
                   const uint32_t *b) {
  if (any_is_misaligned(r, a, b))
    compute_on_copies(m, r, a, b, MULTIPLY);
  else if (!multiplies_in_place(m, r, a, b))
    multiply(m, r, a, b);
}

void xise_mont_square(const xise_mont *m, uint32_t *r, const uint32_t *a) {
  if (any_is_misaligned(r, a, a))
    compute_on_copies(m, r, a, a, SQUARE);
  else if (!multiplies_in_place(m, r, a, a))
    multiply(m, r, a, NULL);
}

// Beside compute_on_copies this is not inlined, or its wiper would have to
// reach as deep as that function's frame.
#if NEEDS_ALIGNMENT
static NOINLINE
#else
static ALWAYS_INLINE
#endif
    void
    add_in_place(const xise_mont *m, uint32_t *r, const uint32_t *a,
                 const uint32_t *b, operation what) {
  modulus n = view(m);
  if (what == ADD)
    xise_modular_add(r, a, b, &n);
  else
    xise_modular_sub(r, a, b, &n);
  wipe_after_mont_add();
  xise_clear_unit();
}

void xise_mont_add(const xise_mont *m, uint32_t *r, const uint32_t *a,
                   const uint32_t *b) {
  if (any_is_misaligned(r, a, b))
    compute_on_copies(m, r, a, b, ADD);
  else
    add_in_place(m, r, a, b, ADD);
}

void xise_mont_sub(const xise_mont *m, uint32_t *r, const uint32_t *a,
                   const uint32_t *b) {
  if (any_is_misaligned(r, a, b))
    compute_on_copies(m, r, a, b, SUBTRACT);
  else
    add_in_place(m, r, a, b, SUBTRACT);
}
