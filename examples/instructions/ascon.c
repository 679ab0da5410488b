// Ascon-Hash256 of NIST SP 800-232, with an instruction for the linear layer.
// Prints the hash of its argument, and the cycles of one permutation.
//
//   xise-clang -march=rv32imc_xuser -O2 ascon.c -o ascon.elf
//   xise-run ascon.elf message

#include "ascon.h"
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <xise/sim.h>

// A macro, as the row must be a constant at the call.
#define DIFFUSE(x, row)                                                        \
  ((uint64_t)diffuse((uint32_t)((x) >> 32), (uint32_t)(x), row) << 32 |        \
   diffuse((uint32_t)(x), (uint32_t)((x) >> 32), row))

__attribute__((noinline)) void permute(uint64_t state[5]) {
  uint64_t a = state[0], b = state[1], c = state[2], d = state[3], e = state[4];
  for (uint32_t constant = 0xf0; constant >= 0x4b; constant -= 0x0f) {
    c ^= constant;

    a ^= e, e ^= d, c ^= b;
    uint64_t p = a ^ (~b & c), q = b ^ (~c & d), r = c ^ (~d & e);
    uint64_t s = d ^ (~e & a), t = e ^ (~a & b);
    q ^= p, p ^= t, s ^= r, r = ~r;

    a = DIFFUSE(p, 0), b = DIFFUSE(q, 1), c = DIFFUSE(r, 2);
    d = DIFFUSE(s, 3), e = DIFFUSE(t, 4);
  }
  state[0] = a, state[1] = b, state[2] = c, state[3] = d, state[4] = e;
}

static void hash(uint8_t digest[32], const uint8_t *message, size_t size) {
  uint64_t state[5] = {0x0000080100cc0002};
  for (size_t i = 0; i <= size; i++) {
    if (i % 8 == 0)
      permute(state);
    state[0] ^= (uint64_t)(i < size ? message[i] : 1) << i % 8 * 8;
  }
  for (size_t i = 0; i < 32; i++) {
    if (i % 8 == 0)
      permute(state);
    digest[i] = (uint8_t)(state[0] >> i % 8 * 8);
  }
}

int main(int argc, char **argv) {
  const char *message = argc > 1 ? argv[1] : "";
  size_t size = strlen(message);
  uint8_t digest[32];
  xise_ct_secret(message, size);
  hash(digest, (const uint8_t *)message, size);
  xise_ct_public(digest, sizeof digest);

  static uint64_t state[5];
  uint64_t start = xise_cycles();
  permute(state);
  uint64_t cycles = xise_cycles() - start;

  printf("hash: ");
  for (size_t i = 0; i < sizeof digest; i++)
    printf("%02x", digest[i]);
  printf("\ncycles: %" PRIu64 "\n", cycles);
  return 0;
}
