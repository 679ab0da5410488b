// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// <xise/mont.h>: conversions, and the wiping around the arithmetic.

#include <xise/mont.h>

#include "common/bytes.h"
#include "common/reveal.h"
#include "common/units.h"
#include "common/wipe.h"
#include "mont/modular.h"

enum { MAX_WORDS = XISE_MONT_MAX_BYTES / 4 };
typedef struct {
  ALIGNED_WORDS words[SCRATCH_WORDS(MAX_WORDS)];
} scratch;

// For the arithmetic's own frames, and for a conversion with its arrays.
STACK_WIPER(wipe_sum, 128)
STACK_WIPER(wipe_product, BLOCK == 16 ? 1024 : 256)
STACK_WIPER(wipe_conversion, BLOCK == 16 ? 3072 : 2304)

static modulus view(const xise_mont *m) {
  return (modulus){m->modulus, m->r_squared, m->inverse, m->words};
}

static void read_big(uint32_t *r, size_t words, const uint8_t *bytes,
                     size_t len) {
  memset(r, 0, words * sizeof *r);
  for (size_t i = 0; i < len; i++)
    r[i / 4] |= (uint32_t)bytes[len - 1 - i] << i % 4 * 8;
}

// -n is right modulo 8, and each of Newton's steps doubles the bits that are.
static void find_inverse(xise_mont *m) {
  ALIGNED_WORDS step[BLOCK];
  m->inverse[0] = 0 - m->modulus[0];
  for (int bits = 3; bits < 32 * BLOCK; bits *= 2) {
    xise_block_mul(step, m->modulus, m->inverse, 2);
    xise_block_mul(m->inverse, step, m->inverse, 0);
  }
}

// Doubles a power of two up to 2^words * R, which five squares make R * R.
static void find_r_squared(xise_mont *m, size_t bit) {
  scratch s;
  modulus n = view(m);
  uint32_t *x = m->r_squared;
  x[bit / 32] = UINT32_C(1) << bit % 32;
  for (; bit < 33 * m->words; bit++)
    xise_modular_add(x, x, x, &n);
  for (int i = 0; i < 5; i++)
    xise_modular_mul(x, x, x, &n, s.words);
}

static NOINLINE int set_up(xise_mont *m, const uint8_t *bytes, size_t len) {
  // Both may lie in m.
  uint32_t n[MAX_WORDS];
  int status =
      len > 0 && len <= XISE_MONT_MAX_BYTES ? XISE_OK : XISE_ERR_LENGTH;
  size_t used = len;
  if (status == XISE_OK) {
    while (used > 1 && !reveal((int)xise_ct_nonzero(bytes[len - used])))
      used--;
    read_big(n, MAX_WORDS, bytes, len);
    uint32_t is_above_1 = used > 1 ? 1 : xise_ct_nonzero(n[0] >> 1);
    if (!reveal((int)(n[0] & is_above_1)))
      status = XISE_ERR_MODULUS;
  }
  memset(m, 0, sizeof *m);
  if (status != XISE_OK)
    return status;

  m->len = len;
  m->words = modular_words((used + 3) / 4);
  memcpy(m->modulus, n, sizeof n);
  if (XISE_BACKEND != XISE_MMUL || m->words > MMUL_WORDS)
    find_inverse(m);
  find_r_squared(m, 8 * (used - 1));
  return XISE_OK;
}

int xise_mont_init(xise_mont *m, const uint8_t *modulus_bytes, size_t len) {
  int status = set_up(m, modulus_bytes, len);
  wipe_conversion();
  xise_clear_unit();
  return status;
}

// By Horner's rule, in pieces as long as R.
static NOINLINE void from_bytes(const xise_mont *m, uint32_t *r,
                                const uint8_t *bytes, size_t len) {
  ALIGNED_WORDS sum[MAX_WORDS], piece[MAX_WORDS];
  scratch s;
  modulus n = view(m);
  size_t size = m->words * sizeof *r, taken = len;
  for (; taken > size; taken -= size)
    KEEP_STEPPING(taken);
  read_big(sum, m->words, bytes, taken);
  xise_modular_mul(sum, sum, n.r_squared, &n, s.words);
  for (; taken < len; taken += size) {
    read_big(piece, m->words, bytes + taken, size);
    xise_modular_mul(piece, piece, n.r_squared, &n, s.words);
    xise_modular_mul(sum, sum, n.r_squared, &n, s.words);
    xise_modular_add(sum, sum, piece, &n);
  }
  memcpy(r, sum, size);
}

void xise_mont_from_bytes(const xise_mont *m, uint32_t *r, const uint8_t *bytes,
                          size_t len) {
  if (!m->words)
    return;
  from_bytes(m, r, bytes, len);
  wipe_conversion();
  xise_clear_unit();
}

static NOINLINE void to_bytes(const xise_mont *m, uint8_t *bytes,
                              const uint32_t *a) {
  ALIGNED_WORDS x[MAX_WORDS] = {1};
  scratch s;
  modulus n = view(m);
  xise_modular_mul(x, a, x, &n, s.words);
  for (size_t i = 0; i < m->len; i++)
    bytes[m->len - 1 - i] = (uint8_t)(x[i / 4] >> i % 4 * 8);
}

void xise_mont_to_bytes(const xise_mont *m, uint8_t *bytes, const uint32_t *a) {
  if (!m->words)
    return;
  to_bytes(m, bytes, a);
  wipe_conversion();
  xise_clear_unit();
}

void xise_mont_mul(const xise_mont *m, uint32_t *r, const uint32_t *a,
                   const uint32_t *b) {
  if (!m->words)
    return;
  scratch s;
  modulus n = view(m);
  size_t used = SCRATCH_WORDS(m->words);
#if XISE_BACKEND == XISE_MMUL
  if (m->words <= MMUL_WORDS) {
    xise_modular_mmul(r, a, b, &n, s.words);
    xise_clear_unit();
    // On RV32, no operand has passed through the core.
    if (sizeof(uintptr_t) == sizeof(uint32_t))
      return;
    used = 2 * m->words;
  } else
#endif
  {
    xise_modular_mul(r, a, b, &n, s.words);
    xise_clear_unit();
  }
  xise_ct_wipe(s.words, used * sizeof *r);
  wipe_product();
}

void xise_mont_add(const xise_mont *m, uint32_t *r, const uint32_t *a,
                   const uint32_t *b) {
  modulus n = view(m);
  xise_modular_add(r, a, b, &n);
  wipe_sum();
  xise_clear_unit();
}

void xise_mont_sub(const xise_mont *m, uint32_t *r, const uint32_t *a,
                   const uint32_t *b) {
  modulus n = view(m);
  xise_modular_sub(r, a, b, &n);
  wipe_sum();
  xise_clear_unit();
}
