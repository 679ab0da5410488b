// Single operations on wide integers, in plain C23. For each in turn, it reads
// two operands and writes the result, all as little-endian bytes.
// bench/sections/wide.py defines the moduli RANDOM_256 and RANDOM_2048, checks
// the results, and takes the cycles from xise-run's profile.

#include <stdio.h>
#include <stdlib.h>

typedef unsigned _BitInt(256) u256;
typedef unsigned _BitInt(512) u512;
typedef unsigned _BitInt(1024) u1024;
typedef unsigned _BitInt(2048) u2048;
typedef unsigned _BitInt(4096) u4096;
typedef unsigned _BitInt(8192) u8192;

#define BIT(n) ((u512)1 << (n))
#define P25519 (BIT(255) - 19)
#define P256 (BIT(256) - BIT(224) + BIT(192) + BIT(96) - 1)
#define SECP256K1 (BIT(256) - BIT(32) - 977)
#define P1305 (BIT(130) - 5)

// These are not static, so that the compiler cannot adapt them to their caller.
#define TIMED __attribute__((noinline)) void

TIMED product_256(u512 *r, const u256 *a, const u256 *b) { *r = (u512)*a * *b; }

TIMED modular_256_25519(u256 *r, const u256 *a, const u256 *b) {
  *r = (u512)*a * *b % P25519;
}

TIMED modular_256_p256(u256 *r, const u256 *a, const u256 *b) {
  *r = (u512)*a * *b % P256;
}

TIMED modular_256_secp256k1(u256 *r, const u256 *a, const u256 *b) {
  *r = (u512)*a * *b % SECP256K1;
}

TIMED modular_256_1305(u256 *r, const u256 *a, const u256 *b) {
  *r = (u512)*a * *b % P1305;
}

TIMED modular_256_random(u256 *r, const u256 *a, const u256 *b) {
  *r = (u512)*a * *b % RANDOM_256;
}

TIMED product_1024(u2048 *r, const u1024 *a, const u1024 *b) {
  *r = (u2048)*a * *b;
}

TIMED product_4096(u8192 *r, const u4096 *a, const u4096 *b) {
  *r = (u8192)*a * *b;
}

TIMED modular_2048(u2048 *r, const u2048 *a, const u2048 *b) {
  *r = (u4096)*a * *b % RANDOM_2048;
}

TIMED sum_4096(u4096 *r, const u4096 *a, const u4096 *b) { *r = *a + *b; }

TIMED quotient_512(u512 *r, const u512 *a, const u256 *b) { *r = *a / *b; }

static void require(bool condition) {
  if (!condition)
    exit(1);
}

#define RUN(function, Result, First, Second)                                   \
  do {                                                                         \
    alignas(16) static Result r;                                               \
    alignas(16) static First a;                                                \
    alignas(16) static Second b;                                               \
    require(fread(&a, sizeof a, 1, stdin) == 1);                               \
    require(fread(&b, sizeof b, 1, stdin) == 1);                               \
    function(&r, &a, &b);                                                      \
    require(fwrite(&r, sizeof r, 1, stdout) == 1);                             \
  } while (0)

int main(void) {
  RUN(product_256, u512, u256, u256);
  RUN(modular_256_25519, u256, u256, u256);
  RUN(modular_256_p256, u256, u256, u256);
  RUN(modular_256_secp256k1, u256, u256, u256);
  RUN(modular_256_1305, u256, u256, u256);
  RUN(modular_256_random, u256, u256, u256);
  RUN(product_1024, u2048, u1024, u1024);
  RUN(product_4096, u8192, u4096, u4096);
  RUN(modular_2048, u2048, u2048, u2048);
  RUN(sum_4096, u4096, u4096, u4096);
  RUN(quotient_512, u512, u512, u256);
  return 0;
}
