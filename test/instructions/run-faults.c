// xise-run says what a compiled body has done wrong, and where it was used.
//
// RUN: xise-clang -march=rv32ec_xuser -O0 -g %s -o %t.riscv
// RUN: %arc+xuser -O2 -g %s -o %t.arc
// DEFINE: %{each} = for how in divide assert table state null spin; do %run
// RUN: %{each} %t.riscv $how; done | FileCheck %s
// RUN: %{each} %t.arc $how; done | FileCheck %s

#include <assert.h>
#include <string.h>
#include <xise/instruction.h>

XISE_STATE uint32_t kept[4];

XISE_INSTRUCTION(0, 1, 1)
uint32_t ratio(uint32_t a, uint32_t b) { return a / b; }

XISE_INSTRUCTION(1, 1, 1)
void insist(uint32_t a) { assert(a); }

XISE_INSTRUCTION(2, 1, 1)
uint32_t look_up(uint32_t index) {
  static const uint16_t table[] = {3, 1, 4, 1, 5};
  return table[index];
}

XISE_INSTRUCTION(3, 1, 1)
void keep(uint32_t index, uint32_t value) { kept[index] = value; }

XISE_INSTRUCTION(4, 1, 1)
uint32_t second(const uint32_t *words) { return words[1]; }

// An even number never gets to 1.
XISE_INSTRUCTION(5, 1, 1)
uint32_t steps_to_one(uint32_t x) {
  for (uint32_t count = 0;; count++, x *= 3)
    if (x == 1)
      return count;
}

volatile uint32_t zero;

int main(int argc, char **argv) {
  const char *how = argv[argc - 1];
  if (!strcmp(how, "divide"))
    zero = ratio(7, zero);
  // CHECK: illegal instruction at {{.*}} in main ({{.*}}.c:[[@LINE-1]])
  // CHECK-NEXT: instruction: user{{[._]}}ratio
  // CHECK-NEXT: cause: the body of ratio divides by 0
  // CHECK-NEXT: status 132
  if (!strcmp(how, "assert"))
    insist(zero);
  // CHECK: cause: the body of insist fails an assertion,
  if (!strcmp(how, "table"))
    zero = look_up(zero + 5);
  // CHECK: look_up reads 2 bytes at offset 10 of a table, which has 10
  if (!strcmp(how, "state"))
    keep(zero + 4, 1);
  // CHECK: keep writes 4 bytes at offset 16 of kept, which has 16
  if (!strcmp(how, "null"))
    zero = second((const uint32_t *)zero);
  // CHECK: null pointer at {{.*}} in main ({{.*}}.c:[[@LINE-1]])
  // CHECK: cause: the access to 0x4 in the body of second
  // CHECK-NEXT: status 139
  if (!strcmp(how, "spin"))
    zero = steps_to_one(zero + 2);
  // CHECK: steps_to_one has not ended after 100 million steps
  // CHECK-NEXT: status 132
}
