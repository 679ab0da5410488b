// XY memory streams into the operands of a user's instruction, and takes its
// result. The program compares with a loop that has no instruction.
//
// RUN: %arc+xy+xuser -O2 -mllvm -verify-machineinstrs %s -o %t
// RUN: xise-run %t
// RUN: %arc+xy+xuser -O2 -S %s -o - | FileCheck %s

#include <xise/instruction.h>
#include <xise/sim.h>

enum { WORDS = 256 };
uint32_t a[WORDS], b[WORDS], c[WORDS];

XISE_STATE uint32_t total;

XISE_INSTRUCTION(0, 1, 1)
uint32_t add_bytes(uint32_t x, uint32_t y) {
  uint32_t sum = 0;
  for (uint32_t byte = 0xff; byte; byte <<= 8)
    sum |= ((x & byte) + (y & byte)) & byte;
  return sum;
}

XISE_INSTRUCTION(8, 1, 1)
void absorb(uint32_t x, uint32_t y) { total = total * 3 + (x ^ y); }

XISE_INSTRUCTION(9, 1, 1)
uint32_t get_total(void) { return total; }

XISE_INSTRUCTION(16, 1, 1)
uint32_t fold(uint32_t sum, uint32_t x, uint32_t y) {
  return sum * 5 + x / (y | 1);
}

// CHECK-LABEL: mapped:
// CHECK: user_add_bytes agu_u{{[0-9]+}}, agu_u{{[0-9]+}}, agu_u
__attribute__((noinline)) void mapped(void) {
  for (int i = 0; i < WORDS; i++)
    c[i] = add_bytes(a[i], b[i]);
}

// CHECK-LABEL: absorbed:
// CHECK: user_absorb 0, agu_u{{[0-9]+}}, agu_u
__attribute__((noinline)) uint32_t absorbed(void) {
  for (int i = 0; i < WORDS; i++)
    absorb(a[i], b[i]);
  return get_total();
}

// The first of three operands stays in a register.
// CHECK-LABEL: folded:
// CHECK: user_fold r{{[0-9]+}}, agu_u{{[0-9]+}}, agu_u
__attribute__((noinline)) uint32_t folded(void) {
  uint32_t sum = 0;
  for (int i = 0; i < WORDS; i++)
    sum = fold(sum, a[i], b[i]);
  return sum;
}

// Not optimised, so that it selects no instruction.
__attribute__((noinline, optnone)) static int check(uint32_t by_state,
                                                    uint32_t by_operand) {
  uint32_t hash = 0, sum = 0;
  for (int i = 0; i < WORDS; i++) {
    uint32_t x = a[i], y = b[i];
    if (c[i] !=
        (((x & 0x7f7f7f7f) + (y & 0x7f7f7f7f)) ^ ((x ^ y) & 0x80808080)))
      return 2;
    hash = hash * 3 + (x ^ y);
    sum = sum * 5 + x / (y | 1);
  }
  return by_state == hash && by_operand == sum ? 0 : 3;
}

// CHECK-LABEL: main:
int main(void) {
  for (uint32_t i = 0; i < WORDS; i++)
    a[i] = i * 0x9e3779b9, b[i] = a[i] >> 7 ^ i;

  uint64_t start = xise_cycles();
  mapped();
  uint32_t by_state = absorbed(), by_operand = folded();
  // A cycle for each element, and little else.
  if (xise_cycles() - start > 3 * WORDS + 150)
    return 1;

  return check(by_state, by_operand);
}
