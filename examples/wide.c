// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// X25519 in plain C23, with no builtin and no library. The compiler puts the
// _BitInt arithmetic on the best unit that the core has, in constant time. Add
// -Rpass=wide to see its choices.
//
//   xise-clang -march=rv32imc_xcrf -mtune=xise-i5 -O2 -std=c23 wide.c
//   xise-run --check-ct a.out

#include <inttypes.h>
#include <stdio.h>
#include <xise/sim.h>

// An element of the field of integers modulo P, and a product of two.
typedef unsigned _BitInt(256) fe;
typedef unsigned _BitInt(512) wide;
#define P (((fe)1 << 255) - 19)

// Each result is below P. `sub` needs b <= a + P, and the others take any
// operands. The cast keeps the whole sum or product.
static fe add(fe a, fe b) { return ((wide)a + b) % P; }
static fe sub(fe a, fe b) { return ((wide)a + P - b) % P; }
static fe mul(fe a, fe b) { return (wide)a * b % P; }

// The u-coordinate of k times the point u, as in RFC 7748, section 5. No branch
// and no address depends on k or u: a ?: between two wide variables is compiled
// without a branch.
__attribute__((noinline)) fe x25519(fe k, fe u) {
  k = (k << 1 >> 4 << 3) | (fe)1 << 254;
  u = (u << 1 >> 1) % P;

  // The Montgomery ladder, from bit 254 of k down.
  fe x2 = 1, z2 = 0, x3 = u, z3 = 1;
  for (int i = 0; i < 255; i++) {
    k <<= 1;
    _Bool bit = k >> 255;
    fe px = bit ? x3 : x2, pz = bit ? z3 : z2, qx = bit ? x2 : x3,
       qz = bit ? z2 : z3;
    fe a = add(px, pz), aa = mul(a, a), b = sub(px, pz), bb = mul(b, b),
       e = sub(aa, bb);
    fe da = mul(sub(qx, qz), a), cb = mul(add(qx, qz), b), s = add(da, cb),
       d = sub(da, cb);
    qx = mul(s, s), qz = mul(u, mul(d, d));
    px = mul(aa, bb), pz = mul(e, add(aa, mul(e, 121665)));
    x2 = bit ? qx : px, z2 = bit ? qz : pz, x3 = bit ? px : qx,
    z3 = bit ? pz : qz;
  }

  // 1 / z2 is z2^(P - 2). Of that exponent's 255 bits, only 2 and 4 are zero.
  fe r = z2;
  for (int i = 253; i >= 0; i--) {
    r = mul(r, r);
    if (i != 2 && i != 4)
      r = mul(r, z2);
  }
  return mul(x2, r);
}

// The first vector of RFC 7748, section 5.2, whose bytes are little-endian.
static fe scalar =
    0xc49a44ba44226a50185afcc10a4c1462dd5e46824b15163b9d7c52f06be346a5uwb;
static const fe point =
    0x4c1cabd0a603a9103b35b326ec2466727c5fb124a4c19435db3030586768dbe6uwb;
static const fe expected =
    0x5285a2775507b454f7711c4903cfec324f088df24dea948e90c6e99d3755dac3uwb;

int main(void) {
  xise_ct_secret(&scalar, sizeof scalar);
  uint64_t start = xise_cycles();
  fe shared = x25519(scalar, point);
  uint64_t cycles = xise_cycles() - start;
  // The result is revealed only because this is a test.
  xise_ct_public(&shared, sizeof shared);

  const uint8_t *bytes = (const uint8_t *)&shared;
  printf("shared secret: ");
  for (size_t i = 0; i < sizeof shared; i++)
    printf("%02x", bytes[i]);
  printf("\ncycles: %" PRIu64 "\n", cycles);

  if (shared != expected) {
    printf("that is not the result of RFC 7748\n");
    return 1;
  }
  return 0;
}
