// SHA-256 of FIPS 180-4 in plain C, which names no instruction. Prints the hash
// of bytes that count up, and the cycles that it took. An argument gives fewer
// bytes than 4,096.
//
//   xise-clang -march=rv32imc_xuser -O2 -include sha256-instructions.h
//              sha256.c -o sha256.elf
//   xise-run sha256.elf

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xise/sim.h>

static const uint32_t round_constants[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1,
    0x923f82a4, 0xab1c5ed5, 0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3,
    0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174, 0xe49b69c1, 0xefbe4786,
    0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147,
    0x06ca6351, 0x14292967, 0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13,
    0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85, 0xa2bfe8a1, 0xa81a664b,
    0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a,
    0x5b9cca4f, 0x682e6ff3, 0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208,
    0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

#define ROTATE(x, n) ((x) >> (n) | (x) << (32 - (n)))
#define SUM0(x) (ROTATE(x, 2) ^ ROTATE(x, 13) ^ ROTATE(x, 22))
#define SUM1(x) (ROTATE(x, 6) ^ ROTATE(x, 11) ^ ROTATE(x, 25))
#define SIGMA0(x) (ROTATE(x, 7) ^ ROTATE(x, 18) ^ (x) >> 3)
#define SIGMA1(x) (ROTATE(x, 17) ^ ROTATE(x, 19) ^ (x) >> 10)
#define CH(x, y, z) (((x) & (y)) ^ (~(x) & (z)))
#define MAJ(x, y, z) (((x) & (y)) ^ ((x) & (z)) ^ ((y) & (z)))

// The two ways to a word of the schedule, of which w has the last 16.
#define READ(i) (w[i] = big_endian(block + 4 * (i)))
#define EXPAND(i)                                                              \
  (w[i] +=                                                                     \
   SIGMA1(w[((i) + 14) % 16]) + w[((i) + 9) % 16] + SIGMA0(w[((i) + 1) % 16]))

#define ROUND(WORD, i, a, b, c, d, e, f, g, h)                                 \
  (h) += SUM1(e) + CH(e, f, g) + k[i] + WORD(i);                               \
  (d) += (h);                                                                  \
  (h) += SUM0(a) + MAJ(a, b, c);

#define EIGHT_ROUNDS(WORD, i)                                                  \
  ROUND(WORD, (i) + 0, a, b, c, d, e, f, g, h)                                 \
  ROUND(WORD, (i) + 1, h, a, b, c, d, e, f, g)                                 \
  ROUND(WORD, (i) + 2, g, h, a, b, c, d, e, f)                                 \
  ROUND(WORD, (i) + 3, f, g, h, a, b, c, d, e)                                 \
  ROUND(WORD, (i) + 4, e, f, g, h, a, b, c, d)                                 \
  ROUND(WORD, (i) + 5, d, e, f, g, h, a, b, c)                                 \
  ROUND(WORD, (i) + 6, c, d, e, f, g, h, a, b)                                 \
  ROUND(WORD, (i) + 7, b, c, d, e, f, g, h, a)

static uint32_t big_endian(const uint8_t *p) {
  return (uint32_t)p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3];
}

static void compress(uint32_t state[8], const uint8_t *block) {
  uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
  uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
  uint32_t w[16];
  const uint32_t *k = round_constants;
  EIGHT_ROUNDS(READ, 0)
  EIGHT_ROUNDS(READ, 8)
  for (k += 16; k < round_constants + 64; k += 16) {
    EIGHT_ROUNDS(EXPAND, 0)
    EIGHT_ROUNDS(EXPAND, 8)
  }
  state[0] += a, state[1] += b, state[2] += c, state[3] += d;
  state[4] += e, state[5] += f, state[6] += g, state[7] += h;
}

__attribute__((noinline)) void sha256(uint8_t digest[32],
                                      const uint8_t *message, size_t size) {
  uint32_t state[8] = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                       0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
  uint64_t bits = (uint64_t)size * 8;
  for (; size >= 64; size -= 64, message += 64)
    compress(state, message);

  uint8_t block[64] = {0};
  memcpy(block, message, size);
  block[size] = 0x80;
  if (size >= 56) {
    compress(state, block);
    memset(block, 0, sizeof block);
  }
  for (int i = 63; i >= 56; i--, bits >>= 8)
    block[i] = (uint8_t)bits;
  compress(state, block);

  for (int i = 0; i < 32; i++)
    digest[i] = (uint8_t)(state[i / 4] >> (24 - i % 4 * 8));
}

int main(int argc, char **argv) {
  static uint8_t message[4096];
  char *rest = "";
  size_t size = argc > 1 ? strtoul(argv[1], &rest, 10) : sizeof message;
  if (*rest || size > sizeof message) {
    fprintf(stderr, "'%s' is not a number from 0 to 4096\n", argv[1]);
    return 2;
  }
  for (size_t i = 0; i < size; i++)
    message[i] = (uint8_t)i;

  uint8_t digest[32];
  xise_ct_secret(message, sizeof message);
  uint64_t start = xise_cycles();
  sha256(digest, message, size);
  uint64_t cycles = xise_cycles() - start;
  xise_ct_public(digest, sizeof digest);

  printf("hash: ");
  for (size_t i = 0; i < sizeof digest; i++)
    printf("%02x", digest[i]);
  printf("\ncycles: %" PRIu64 "\n", cycles);
  return 0;
}
