// Bodies that use what C has. The output is the same with and without xuser.

#include <assert.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <xise/instruction.h>
#include <xise/intrin.h>

typedef struct {
  uint8_t tag;
  uint16_t low : 5, high : 11;
  uint32_t words[6];
} record;

XISE_STATE record kept;
XISE_STATE const uint32_t *cursor;

static uint32_t ackermann(uint32_t m, uint32_t n) {
  return !m ? n + 1 : ackermann(m - 1, n ? ackermann(m, n - 1) : 1);
}
XISE_INSTRUCTION(0, 1, 1)
uint32_t recursion(uint32_t a, uint32_t b) { return ackermann(a % 3, b % 4); }

static uint32_t halve(uint32_t x) { return x / 2; }
static uint32_t negate(uint32_t x) { return -x; }
XISE_INSTRUCTION(1, 1, 1)
uint32_t pointers(uint32_t a, uint32_t b) {
  static uint32_t (*const steps[])(uint32_t) = {halve, negate};
  static const char *const names[] = {"zero", "one", "two"};
  return steps[a & 1](b) + names[b % 3][a % 3];
}

XISE_INSTRUCTION(2, 1, 1)
uint32_t cases(uint32_t a, uint32_t b) {
  uint32_t x = 1, y = 2;
  for (unsigned i = 0; i < (b & 7); i++) {
    uint32_t old = x;
    x = y, y = old;
    switch (a >> 2 * i & 7) {
    case 0:
      continue;
    case 1:
    case 5:
      x += b;
      break;
    case 2:
      goto done;
    default:
      y ^= a;
    }
  }
done:
  return 3 * x + y;
}

static record turned(record r, unsigned depth) {
  r.words[depth % 6] += r.high;
  r.high += r.low++;
  return depth ? turned(turned(r, depth - 1), 0) : r;
}
XISE_INSTRUCTION(3, 1, 1)
uint32_t records(uint32_t a, uint32_t b) {
  kept.words[a % 6] ^= b;
  record next = turned(kept, b & 3);
  uint32_t result = next.words[b % 6] - kept.words[0];
  kept = next;
  return result;
}

XISE_INSTRUCTION(4, 1, 1)
uint32_t bytes(uint32_t a, uint32_t b) {
  unsigned char buffer[12 + (a & 3)];
  memset(buffer, (int)a, sizeof buffer);
  memcpy(buffer + (a & 7), &b, 4);
  memmove(buffer + 1, buffer, b & 7);
  int order = memcmp(buffer, buffer + 4, 1 + (a >> 8 & 3));
  assert(sizeof buffer >= 12);
  return buffer[b % 12] * 4 + (order > 0) + 2 * (order < 0);
}

XISE_INSTRUCTION(5, 1, 1)
uint32_t counts(uint32_t a, uint32_t b) {
  return __builtin_popcount(a) + 33 * __builtin_clz(b | 1) +
         1111 * __builtin_ctz(a | 1u << 31) + __builtin_bswap32(b) +
         __builtin_bswap16((uint16_t)a) + (a << b % 32 | a >> -b % 32);
}

XISE_INSTRUCTION(6, 1, 1)
uint32_t limits(uint32_t a, uint32_t b) {
  int32_t x = (int32_t)a, y = (int32_t)b, sum, product;
  uint32_t flags = __builtin_add_overflow(x, y, &sum) +
                   2 * __builtin_mul_overflow(x >> 12, y >> 17, &product);
  int64_t exact = (int64_t)x - y;
  exact = exact > INT32_MAX ? INT32_MAX : exact < INT32_MIN ? INT32_MIN : exact;
  return (flags + sum) ^ product ^ (uint32_t)exact ^ (a + b < a ? ~0u : a + b) ^
         (a > b ? a - b : 0) ^ (uint32_t)(x / 7 + x % (y >> 20 | 2)) ^
         (x < 0 ? -a : a);
}

XISE_INSTRUCTION(7, 1, 1)
int8_t narrow(int8_t a, uint16_t b, bool c) { return c ? a >> 2 : b / 3; }

XISE_INSTRUCTION(8, 1, 1)
float real(float a, int32_t b) {
  double x = sqrt(fabs((double)a)) / (b | 1);
  return (a < b ? (float)x : -a) + (float)(int64_t)(a * 1e3);
}

XISE_INSTRUCTION(9, 1, 1)
xise_crf_t lanes(xise_crf_t a, xise_crf_t b, uint32_t i) {
  a[i & 3] += b[i >> 2 & 3];
  xise_crf_t sum = a * b + (a >> 3) + (xise_crf_t)(a < b);
  return xise_crf_shl(sum, xise_crf_ins(xise_crf_shr(a, b), i, 3)) ^
         xise_crf_cmp(a, b) ^ xise_crf_zext(xise_crf_ext(b, 2));
}

XISE_INSTRUCTION(10, 1, 1)
uint32_t barrier(uint32_t a, uint32_t b) {
  __asm__("" : "+r"(a), "+r"(b));
  return a - narrow((int8_t)b, (uint16_t)a, a & 1);
}

XISE_INSTRUCTION(11, 1, 1) void aim(const uint32_t *p) { cursor = p; }
XISE_INSTRUCTION(12, 1, 1) uint32_t next(void) { return *cursor++; }
XISE_INSTRUCTION(13, 1, 1)
uint32_t *swap(uint32_t *p, uint32_t *q) {
  uint32_t old = *p;
  *p = *q, *q = old;
  return old & 1 ? p : q;
}

int main(void) {
  uint32_t state = 1;
  for (int round = 0; round < 200; round++) {
    uint32_t w[4];
    for (int i = 0; i < 4; i++) {
      state = state * 1664525 + 1013904223;
      w[i] = state ^ state >> 15;
    }
    uint32_t a = w[0], b = w[1], c = w[2], d = w[3], out[16], n = 0;
    out[n++] = recursion(a, b), out[n++] = pointers(a, b);
    out[n++] = cases(a, b), out[n++] = records(a, b);
    out[n++] = bytes(a, b), out[n++] = counts(a, b);
    out[n++] = limits(a, b), out[n++] = barrier(a, b);
    out[n++] = narrow((int8_t)a, (uint16_t)b, c & 1);
    float f = real((float)(int32_t)a / 64, (int32_t)b >> 8);
    memcpy(&out[n++], &f, 4);
    xise_crf_t v = lanes((xise_crf_t){a, b, c, d}, (xise_crf_t){d, a, c, b}, c);
    memcpy(&out[n], &v, 16), n += 4;
    aim(w);
    w[0] = 5;
    *swap(&w[1], &w[c & 3]) += 1;
    out[n++] = next();
    out[n++] = next();
    for (uint32_t i = 0; i < n; i++)
      printf("%lx%c", (unsigned long)out[i], i + 1 < n ? ' ' : '\n');
  }
}
