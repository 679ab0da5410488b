// Prints a hash of the results of each floating-point operation and each
// division, on all pairs of edge values and on ROUNDS seeded random ones.

#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint64_t state = 1;

static uint64_t next(void) {
  state ^= state << 13;
  state ^= state >> 7;
  return state ^= state << 17;
}

// Random bits, often with long runs of zeros or ones. Those make ties, carries
// and exact results.
static uint64_t pattern(void) {
  uint64_t choice = next(), x = next();
  uint64_t run = UINT64_MAX >> (choice & 63) << (choice >> 6 & 63);
  switch (choice >> 12 & 7) {
  case 0:
    return x & run;
  case 1:
    return x | run;
  case 2:
    return run ^ (x & 3);
  case 3:
    return x & ~run;
  case 4:
    return x << (choice & 63);
  default:
    return x;
  }
}

enum { MOST_HASHES = 64 };
static struct {
  const char *name;
  uint64_t hash;
} hashes[MOST_HASHES];

static void record(int index, const char *name, uint64_t result) {
  uint64_t hash = hashes[index].hash ^ result;
  hash += hash << 9 | 1;
  hashes[index].hash = hash ^ hash >> 23;
  hashes[index].name = name;
}

// Cores differ in the sign and the payload of a NaN, but it must be quiet.
static uint64_t of_float(float x) {
  uint32_t bits;
  memcpy(&bits, &x, sizeof bits);
  return bits << 1 > 0xff000000 ? bits & 0x7fc00000 : bits;
}

static uint64_t of_double(double x) {
  uint64_t bits;
  memcpy(&bits, &x, sizeof bits);
  return bits << 1 > 0xffeULL << 52 ? bits & 0xfffULL << 51 : bits;
}

#define RECORD(what, result) record(__COUNTER__, what ": " #result, result)

// The operands are volatile, so that each comparison is a call of its own.
#define DEFINE_OPERATIONS(real, bits, other)                                   \
  static void real##_operations(uint64_t a_bits, uint64_t b_bits) {            \
    volatile union {                                                           \
      bits encoding;                                                           \
      real x;                                                                  \
    } a = {(bits)a_bits}, b = {(bits)b_bits};                                  \
    RECORD(#real, of_##real(a.x + b.x));                                       \
    RECORD(#real, of_##real(a.x - b.x));                                       \
    RECORD(#real, of_##real(a.x *b.x));                                        \
    RECORD(#real, of_##real(a.x / b.x));                                       \
    RECORD(#real, (a.x < b.x) + 2 * (a.x <= b.x));                             \
    RECORD(#real, (a.x > b.x) + 2 * (a.x >= b.x));                             \
    RECORD(#real, (a.x == b.x) + 2 * (a.x != b.x));                            \
    RECORD(#real, __builtin_isunordered(a.x, b.x));                            \
    RECORD(#real, of_##other((other)a.x));                                     \
    if (a.x >= (real) - 0x1p31 && a.x < (real)0x1p31)                          \
      RECORD(#real, (uint32_t)(int32_t)a.x);                                   \
    if (a.x > -1 && a.x < (real)0x1p32)                                        \
      RECORD(#real, (uint32_t)a.x);                                            \
    if (a.x >= (real) - 0x1p63 && a.x < (real)0x1p63)                          \
      RECORD(#real, (uint64_t)(int64_t)a.x);                                   \
    if (a.x > -1 && a.x < (real)0x1p64)                                        \
      RECORD(#real, (uint64_t)a.x);                                            \
  }

DEFINE_OPERATIONS(float, uint32_t, double)
DEFINE_OPERATIONS(double, uint64_t, float)

// These are volatile so that no remainder is computed from the quotient.
#define INTEGER_OPERATIONS(type, least)                                        \
  do {                                                                         \
    volatile type x = (type)a, y = (type)b;                                    \
    RECORD(#type, of_float((float)x));                                         \
    RECORD(#type, of_double((double)x));                                       \
    if (y != 0 && (x != (least) || y != (type) - 1)) {                         \
      RECORD(#type, (uint64_t)(x / y));                                        \
      RECORD(#type, (uint64_t)(x % y));                                        \
    }                                                                          \
  } while (0)

static void integer_operations(uint64_t a, uint64_t b) {
  INTEGER_OPERATIONS(uint32_t, 0);
  INTEGER_OPERATIONS(int32_t, INT32_MIN);
  INTEGER_OPERATIONS(uint64_t, 0);
  INTEGER_OPERATIONS(int64_t, INT64_MIN);
}

typedef void operations(uint64_t, uint64_t);

static void try_format(operations *apply, int fraction_bits, int largest) {
  const uint64_t one = 1ULL << fraction_bits, sign = one * (largest + 1U);
  const int bias = largest / 2;
  const uint64_t fractions[] = {0, 1, one / 2, one - 1};
  const int exponents[] = {0,         1,         2,           bias - 1, bias,
                           bias + 31, bias + 63, largest - 1, largest};
  enum { EDGES = 2 * 4 * sizeof exponents / sizeof *exponents };
  uint64_t edges[EDGES];
  for (int i = 0; i < EDGES; i++)
    edges[i] = i % 2 * sign + fractions[i / 2 % 4] + exponents[i / 8] * one;
  for (int i = 0; i < EDGES; i++)
    for (int j = 0; j < EDGES; j++)
      apply(edges[i], edges[j]);

  for (long round = 0; round < ROUNDS; round++) {
    uint64_t choice = next();
    int near = (int)(choice & 127) - 64, any = (int)(choice >> 8) & largest;
    // Integers, the ends of float's range, and subnormal numbers.
    const int firsts[] = {any, bias + near, bias + near * 4, near / 8};
    int first = firsts[choice >> 40 & 3];
    // Sums that overlap or cancel, and products and quotients at both ends of
    // the range.
    const int seconds[] = {first + near,
                           first + near / 32,
                           first,
                           (int)(choice >> 20),
                           bias - first + near,
                           3 * bias - first + near / 16,
                           first + bias + near,
                           first - bias + near / 16};
    int second = seconds[choice >> 42 & 7];
    uint64_t a = pattern(), b = pattern();
    if ((choice >> 45 & 7) == 0)
      b = a ^ b >> (choice >> 48 & 63);
    apply((choice >> 62 & 1) * sign + (first & largest) * one + (a & (one - 1)),
          (choice >> 63) * sign + (second & largest) * one + (b & (one - 1)));
  }
}

static void try_integers(void) {
  static const uint8_t powers[] = {0, 1, 16, 24, 25, 31, 32, 33, 53, 54, 63};
  enum { EDGES = 6 * sizeof powers };
  uint64_t edges[EDGES];
  for (int i = 0; i < EDGES; i++) {
    uint64_t x = (1ULL << powers[i / 6]) + i % 3 - 1;
    edges[i] = i % 2 ? x : 0 - x;
  }
  for (int i = 0; i < EDGES; i++)
    for (int j = 0; j < EDGES; j++)
      integer_operations(edges[i], edges[j]);

  for (long round = 0; round < ROUNDS; round++) {
    uint64_t choice = next(), a = pattern() >> (choice & 63);
    uint64_t b = pattern() >> (choice >> 6 & 63);
    // A multiple of the divisor, or one beside it.
    if (choice >> 12 & 1)
      a = a * b + (choice >> 13 & 3) - 2;
    integer_operations(a, b);
  }
}

int main(void) {
  try_format(float_operations, 23, 255);
  try_format(double_operations, 52, 2047);
  try_integers();
  for (int i = 0; hashes[i].name; i++)
    printf("%016llx %s\n", (unsigned long long)hashes[i].hash, hashes[i].name);
  return 0;
}
