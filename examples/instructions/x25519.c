// X25519 of RFC 7748 on the CRF, with an instruction for the field's product.
// Takes a scalar and a point in hexadecimal, by default the RFC's first pair.
// It is for measuring: unlike libxise's X25519, it wipes no secret.
//
//   xise-clang -march=rv32imc_xcrf_xuser -O2 x25519.c -o x25519.elf
//   xise-run --check-ct x25519.elf

#include "field.h"
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xise/intrin.h>
#include <xise/sim.h>

// A number modulo p = 2^255 - 19. A product is below p, and takes any operands.
typedef struct {
  xise_crf_t low, high;
} fe;

#define INLINE static inline __attribute__((always_inline))

INLINE fe load(const uint32_t words[8]) {
  return (fe){xise_crf_ld(words), xise_crf_ld(words + 4)};
}

INLINE fe small(uint32_t x) { return (fe){xise_crf_zext(x), xise_crf_zext(0)}; }

// a + b, for a and b below 2^255.
INLINE fe add(fe a, fe b) {
  xise_crf_t low = xise_crf_add(a.low, b.low);
  return (fe){low, xise_crf_addc(a.high, b.high)};
}

// a + p - b, for a below 2^255 and b below p.
INLINE fe subtract(fe a, fe b) {
  static const uint32_t p[8] = {-19U, -1U, -1U, -1U, -1U, -1U, -1U, -1U >> 1};
  a = add(a, load(p));
  xise_crf_t low = xise_crf_sub(a.low, b.low);
  return (fe){low, xise_crf_subb(a.high, b.high)};
}

// a if the bit is set, and else b.
INLINE fe choose(uint32_t bit, fe a, fe b) {
  xise_crf_set_carry(bit);
  return (fe){xise_crf_sel(a.low, b.low), xise_crf_sel(a.high, b.high)};
}

// The last product, which is still in the latch, times b.
INLINE fe times(fe b) {
  xise_crf_t low = fe_mul(b.low, b.high);
  return (fe){low, fe_high()};
}

INLINE fe multiply(fe a, fe b) {
  fe_set(a.low, a.high);
  return times(b);
}

INLINE fe square(fe a) { return multiply(a, a); }

// a^(2^count) * b
INLINE fe raise(fe a, int count, fe b) {
  fe_set(a.low, a.high);
  for (int i = 0; i < count; i++)
    a = times(a);
  return times(b);
}

// z^(p - 2). Each onesN is z^(2^N - 1).
INLINE fe invert(fe z) {
  fe z2 = square(z), z9 = raise(z2, 2, z), z11 = times(z2);
  fe ones5 = raise(z11, 1, z9), ones10 = raise(ones5, 5, ones5);
  fe ones20 = raise(ones10, 10, ones10), ones40 = raise(ones20, 20, ones20);
  fe ones50 = raise(ones40, 10, ones10), ones100 = raise(ones50, 50, ones50);
  fe ones200 = raise(ones100, 100, ones100);
  return raise(raise(ones200, 50, ones50), 5, z11);
}

// The ladder of RFC 7748, section 5, on little-endian words. The sum of the two
// points is the same in either order, so the swap only chooses which to double.
__attribute__((noinline)) void x25519(uint32_t out[8], const uint32_t scalar[8],
                                      const uint32_t point[8]) {
  uint32_t k[8], u[8];
  memcpy(k, scalar, sizeof k);
  memcpy(u, point, sizeof u);
  k[0] &= ~7U, k[7] |= 1U << 30, u[7] &= ~(1U << 31);

  fe x1 = load(u), x2 = small(1), z2 = small(0), x3 = x1, z3 = small(1);
  uint32_t last = 0;
  for (unsigned i = 255; i-- > 0;) {
    uint32_t bit = k[i / 32] >> i % 32 & 1, swap = bit ^ last;
    last = bit;
    fe a = add(x2, z2), b = subtract(x2, z2);
    fe c = add(x3, z3), d = subtract(x3, z3);
    fe da = multiply(d, a), cb = multiply(c, b);
    x3 = square(add(da, cb));
    square(subtract(da, cb));
    z3 = times(x1);

    fe aa = square(choose(swap, c, a)), bb = square(choose(swap, d, b));
    x2 = times(aa);
    fe e = subtract(aa, bb);
    z2 = multiply(e, add(aa, multiply(e, small(121665))));
  }

  // The scalar's last bit is 0, so no swap is left.
  fe x = multiply(invert(z2), x2);
  xise_crf_st(out, x.low);
  xise_crf_st(out + 4, x.high);
}

// The value of a hexadecimal digit, or else -1.
static int digit(unsigned char c) {
  return isdigit(c) ? c - '0' : isxdigit(c) ? (c | 0x20) - 'a' + 10 : -1;
}

static void parse(uint32_t words[8], const char *text) {
  size_t count = 0;
  while (digit(text[count]) >= 0)
    count++;
  if (count != 64 || text[count]) {
    fprintf(stderr, "'%s' is not 64 hexadecimal digits\n", text);
    exit(2);
  }
  for (size_t i = 0; i < 32; i++)
    ((uint8_t *)words)[i] = 16 * digit(text[2 * i]) + digit(text[2 * i + 1]);
}

int main(int argc, char **argv) {
  uint32_t scalar[8], point[8], shared[8];
  parse(scalar, argc > 1 ? argv[1]
                         : "a546e36bf0527c9d3b16154b82465edd"
                           "62144c0ac1fc5a18506a2244ba449ac4");
  parse(point, argc > 2 ? argv[2]
                        : "e6db6867583030db3594c1a424b15f7c"
                          "726624ec26b3353b10a903a6d0ab1c4c");

  xise_ct_secret(scalar, sizeof scalar);
  uint64_t start = xise_cycles();
  x25519(shared, scalar, point);
  uint64_t cycles = xise_cycles() - start;
  xise_ct_public(shared, sizeof shared);

  printf("shared secret: ");
  for (size_t i = 0; i < 64; i++) // Quicker than printf, for a sweep's total.
    putchar("0123456789abcdef"[shared[i / 8] >> 4 * (i % 8 ^ 1) & 15]);
  printf("\ncycles: %" PRIu64 "\n", cycles);
  return 0;
}
