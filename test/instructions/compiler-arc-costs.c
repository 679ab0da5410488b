// ARC's loops select no instruction in the place of mac, or of windows.
//
// RUN: %arc+xy+xuser -O2 -S %s -o - | FileCheck %s --check-prefixes=CHECK,XY
// RUN: %arc+xuser -O2 -S %s -o - | FileCheck %s --check-prefixes=CHECK,PLAIN

#include <xise/instruction.h>

XISE_INSTRUCTION(0, 1, 1) int sum(int c, int a, int b) { return c + a * b; }

int a[256], b[256], c[256];

// CHECK-LABEL: dot:
// CHECK-NOT:   user_sum
// CHECK:       mac
int dot(void) {
  int total = 0;
  for (int i = 0; i < 256; i++)
    total += a[i] * b[i];
  return total;
}

// CHECK-LABEL: each:
// XY-NOT:      user_sum
// PLAIN:       user_sum
// CHECK:       .size
void each(void) {
  for (int i = 0; i < 256; i++)
    c[i] += a[i] * b[i];
}
