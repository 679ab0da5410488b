// Plain C selects an instruction where it computes the same, and saves cycles.
//
// RUN: xise-clang -march=rv32im_xuser -O2 -S %s -o /dev/null -R{pass,pass-missed}=xuser \
// RUN:   -Xclang -verify
// RUN: %arc+xuser -O2 -S %s -o /dev/null -R{pass,pass-missed}=xuser \
// RUN:   -Xclang -verify
// RUN: xise-clang -march=rv32im_xuser -O0 -S %s -o - | not grep 'user\.'

#include <xise/instruction.h>

typedef uint32_t u32;
#define ROR(x, n) ((x) >> (n) | (x) << (32 - (n)))

static const uint8_t box[16] = {12, 5,  6,  11, 9, 0, 10, 13,
                                3,  14, 15, 8,  4, 7, 1,  2};
XISE_STATE u32 sum;

XISE_INSTRUCTION(0, 1, 1)
u32 choose(u32 a, u32 b, u32 c) { return (a & b) ^ (~a & c); }
XISE_INSTRUCTION(1, 1, 1)
u32 majority(u32 a, u32 b, u32 c) { return (a & b) ^ (a & c) ^ (b & c); }
XISE_INSTRUCTION(2, 1, 1)
u32 sigma(u32 x) { return ROR(x, 7) ^ ROR(x, 18) ^ x >> 3; }
XISE_INSTRUCTION(3, 1, 1)
u32 spread(u32 x, XISE_IMMEDIATE unsigned by) { return x ^ x << by; }
XISE_INSTRUCTION(4, 1, 1)
u32 product_sum(u32 a, u32 b, u32 c) { return a + b * c; }
XISE_INSTRUCTION(5, 1, 1)
u32 two_boxes(u32 x) { return box[x & 15] | box[x >> 4 & 15] << 4; }
XISE_INSTRUCTION(6, 1, 1)
u32 distance(u32 a, u32 b) { return a > b ? a - b : b - a; }
XISE_INSTRUCTION(7, 30, 30)
u32 costly(u32 a, u32 b) { return (a | 5) - (b >> 1); }
XISE_INSTRUCTION(8, 1, 1)
u32 stateful(u32 a, u32 b) { return sum = (a >> 9) + (b >> 11); }
XISE_INSTRUCTION(9, 1, 1)
u32 high(u32 a, u32 b) { return ((uint64_t)a * b + (1u << 31)) >> 32; }
XISE_INSTRUCTION(10, 1, 1)
u32 step(u32 x, u32 key) {
  if (x & 1)
    return (x >> 1) * key + 7;
  if (x & 2)
    return ROR(x, 9) - (key >> 3);
  return key;
}
XISE_INSTRUCTION(11, 1, 1) u32 cube(u32 a, u32 b) { return a * a * b * 3; }
XISE_INSTRUCTION(12, 1, 1)
int32_t clip(int32_t x) { return x > 2047 ? 2047 : x < -2048 ? -2048 : x; }

// expected-remark@+1 {{this expression uses 'choose'}}
u32 other_form(u32 e, u32 f, u32 g) { return g ^ (e & (f ^ g)); }
// expected-remark@+1 {{uses 'choose'}}
u32 other_order(u32 a, u32 b, u32 c) { return (b & ~c) | (a & c); }
// expected-remark@+1 {{uses 'majority'}}
u32 with_or(u32 a, u32 b, u32 c) { return ((a | b) & c) | (a & b); }
u32 among_other_terms(u32 x, u32 y) {
  // expected-remark@+1 {{uses 'sigma'}}
  return x >> 3 ^ (x << 14 ^ x >> 18) ^ y * y ^ ROR(x, 7);
}
// expected-remark@+1 {{uses 'sigma'}}
u32 nested_rotations(u32 x) { return ROR(ROR(x, 11) ^ x, 7) ^ x >> 3; }
u32 constants(u32 x) {
  // expected-remark@+1 3 {{uses 'spread'}}
  return x ^= x << 13, x += 1, x ^= x << 17, x *= x, x ^ x << 5;
}
// expected-remark@+1 {{uses 'product_sum'}}
u32 in_a_sum(u32 a, u32 b, u32 c, u32 d) { return c * b - d + a; }
// expected-remark@+1 {{uses 'two_boxes'}}
uint8_t table(uint8_t x) { return box[x / 16] * 16 + box[x % 16]; }
// expected-remark@+1 {{uses 'distance'}}
u32 turned(u32 a, u32 b) { return a < b ? b - a : a - b; }
// expected-remark@+1 {{uses 'high'}}
u32 wide_inside(u32 a, u32 b) { return (0x80000000 + b * (uint64_t)a) >> 32; }
// expected-remark@+1 {{uses 'cube'}}
u32 other_factors(u32 a, u32 b) { return 3 * (a * b) * b; }
int32_t low_first(int32_t x) {
  // expected-remark@+1 {{uses 'clip'}}
  return x = x < -2048 ? -2048 : x, x < 2047 ? x : 2047;
}
int32_t high_first(int32_t x) {
  // expected-remark@+1 {{uses 'clip'}}
  return x = x > 2047 ? 2047 : x, x > -2048 ? x : -2048;
}
uint64_t halves(uint64_t a, uint64_t b, uint64_t c) {
  // expected-remark@+1 2 {{uses 'majority'}}
  return (a & (b | c)) | (b & c);
}
u32 with_branches(u32 key, u32 x) {
  u32 result = key;
  if (x % 2)
    result = 7 + key * (x / 2);
  else if (x & 2)
    result = ROR(x, 9) - key / 8;
  // expected-remark@+1 {{uses 'step'}}
  return result;
}

// expected-remark@+1 {{'costly' computes this expression, but would save no}}
u32 too_slow(u32 a, u32 b) { return (a | 5) - (b >> 1); }
u32 not_pure(u32 a, u32 b) { return (a >> 9) + (b >> 11); }
u32 other_count(u32 x) { return ROR(x, 7) ^ ROR(x, 18) ^ x >> 4; }
u32 other_sign(int32_t a, int32_t b) { return a > b ? a - b : b - a; }
int32_t one_off(int32_t x) { return x > 2048 ? 2047 : x < -2048 ? -2048 : x; }
// Only one input in four billion tells this from sigma.
u32 nearly(u32 a, u32 b) {
  return ROR(a, 7) ^ ROR(a, 18) ^ (a == b ? 0 : a) >> 3;
}
