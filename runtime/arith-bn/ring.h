// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The integers modulo n: a modulus and the arrays that its arithmetic needs,
// allocated in a room of arith-mont/room.h. The conventions of
// arith-mont/modular.h apply, with R = 2^(32 * m.words).

#ifndef XISE_BN_RING_H
#define XISE_BN_RING_H

#include "arith-mont/convert.h"
#include "arith-mont/room.h"
#include "common/span.h"

// The number without its leading zero bytes, whose count becomes public.
static inline span trimmed(const uint8_t *bytes, size_t len) {
  size_t used = xise_bytes_used(bytes, len);
  return (span){used ? bytes + (len - used) : bytes, used};
}

typedef struct {
  modulus m;
  // Any function on a ring may change `spare`, which is one number.
  uint32_t *r_squared, *spare, *scratch;
} ring;

static inline size_t words_for(size_t len) {
  return modular_words((len + 3) / 4);
}

// xise_ring_power reads its table in columns of this many words, so every
// number is allocated as a whole number of columns.
#if XISE_BACKEND == XISE_CRF
enum { COLUMN = 16 };
#elif defined(__riscv_32e)
enum { COLUMN = 4 };
#else
enum { COLUMN = 8 };
#endif

static inline size_t number_words(size_t words) {
  return (words + COLUMN - 1) / COLUMN * COLUMN;
}

static inline uint32_t *take_number(room *free, size_t words) {
  return take(free, number_words(words));
}

// The words of room for a ring and for `numbers` more numbers.
size_t xise_ring_room(size_t words, int numbers);

// Sets up z for an odd n > 1, including m.inverse. r_squared is its last
// allocation from the room, and is not filled.
void xise_ring_start(ring *z, span n, room *free);

// xise_ring_start, and r_squared = R^2 mod n. n must have no leading zero byte.
static inline void ring_open(ring *z, span n, room *free) {
  xise_ring_start(z, n, free);
  xise_modular_find_r_squared(z->r_squared, n.len, &z->m, z->scratch);
}

// r = a * b / R mod n, for any a and for b < n.
static inline void ring_mul(const ring *z, uint32_t *r, const uint32_t *a,
                            const uint32_t *b) {
  xise_modular_mul(r, a, b, &z->m, z->scratch);
}

// r = a * R mod n, for an a of any length. It needs r_squared.
void xise_ring_read(const ring *z, uint32_t *r, span a);

// Writes a / R mod n as len big-endian bytes, for any a other than z->spare.
void xise_ring_write(const ring *z, uint8_t *bytes, size_t len,
                     const uint32_t *a);

// r = a, neither reduced nor in Montgomery form. Needs a.len <= 4 * m.words.
static inline void ring_read_plain(const ring *z, uint32_t *r, span a) {
  xise_words_from_bytes(r, z->m.words, a.bytes, a.len);
}

// Returns 1 if the integer a equals `word`, and else 0.
uint32_t xise_ring_is_word(const ring *z, const uint32_t *a, uint32_t word);

// The words of room for a job that calls xise_ring_power, and whose ring and
// numbers take `used` words. It adds the largest table that saves time and
// keeps the total within `limit`, or the smallest table if none does.
size_t xise_power_room(size_t used, size_t words, size_t exponent_len,
                       size_t limit);

// x = x^exponent mod n in Montgomery form, for an x < n that is from
// take_number. The exponent is padded with zeros to exponent_len bytes, and the
// time depends only on lengths.
// It needs r_squared, and destroys it: the table of powers starts there, and
// may reach the room's end. So allocate every array that must survive before
// the ring.
void xise_ring_power(const ring *z, uint32_t *x, span exponent,
                     size_t exponent_len, const room *free);

#endif
