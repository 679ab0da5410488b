// The optimiser and the scheduler know what a body reads and writes.
//
// RUN: xise-clang -march=rv32im_xuser -mtune=xise-i5 -O2 -S %s -o - \
// RUN:   -mllvm -verify-machineinstrs | FileCheck %s --check-prefixes=CHECK,RISCV
// RUN: %arc+xuser -O2 -S %s -o - -mllvm -verify-machineinstrs | FileCheck %s

#include <xise/instruction.h>

XISE_STATE uint32_t sum, other;

XISE_INSTRUCTION(0, 1, 1) uint32_t pure(uint32_t x) { return x * x + 5; }
XISE_INSTRUCTION(1, 1, 3) void add(uint32_t x) { sum += x; }
XISE_INSTRUCTION(2, 1, 1) uint32_t get(void) { return sum; }
XISE_INSTRUCTION(3, 1, 1) void bump(void) { other++; }
XISE_INSTRUCTION(4, 1, 1) uint32_t peek(const uint32_t *p) {
  return p[0] ^ p[9];
}
XISE_INSTRUCTION(5, 1, 1) void poke(uint32_t *p) { p[1] = 1; }
XISE_INSTRUCTION(6, 1, 1) void chase(uint32_t **p) { **p = 1; }
XISE_INSTRUCTION(7, 9, 9) void wait(void) {}
XISE_INSTRUCTION(8, 1, 1) uint32_t share(uint32_t a) { return 1000 / a + a; }
XISE_INSTRUCTION(9, 2, 5) uint32_t slow(uint32_t x) { return x * 77 ^ x; }
XISE_INSTRUCTION(10, 1, 1) uint32_t pop(volatile uint32_t *p) {
  return *p & 255;
}

// CHECK-LABEL: merges:
// CHECK:       user{{.}}pure
// CHECK-NOT:   user
uint32_t merges(uint32_t x, uint32_t *p) {
  *p = pure(x);
  pure(x + 1);
  return pure(x);
}

// CHECK-LABEL: hoists:
// CHECK:       user{{.}}pure
// CHECK:       Inner Loop
// CHECK-NOT:   user
void hoists(uint32_t x, uint32_t *p, int n) {
  while (n--)
    *p++ += pure(x);
}

// CHECK-LABEL: keeps_order:
// CHECK:       user{{.}}get
// CHECK-NOT:   user{{.}}get
// CHECK:       user{{.}}add
// CHECK:       user{{.}}get
uint32_t keeps_order(uint32_t *p) {
  uint32_t before = get();
  *p = 0;
  add(get());
  return get() - before;
}

// A store that nothing reads is dropped, and a load is not repeated.
// CHECK-LABEL: sees_objects:
// CHECK-NOT:   {{sw|st}}
// CHECK:       user{{.}}poke
// CHECK-NOT:   {{lw|ld}}
// CHECK:       .size
uint32_t sees_objects(uint32_t *restrict p, uint32_t *restrict q) {
  *q = 1;
  poke(p);
  add(*q);
  *q = 2;
  return 0;
}

// CHECK-LABEL: reads_after_store:
// CHECK:       {{sw|st}}
// CHECK:       user{{.}}peek
// CHECK:       {{sw|st}}
uint32_t reads_after_store(uint32_t *p) {
  p[9] = 1;
  uint32_t seen = peek(p);
  p[9] = 2;
  return seen;
}

// CHECK-LABEL: follows_pointers:
// CHECK:       user{{.}}chase
// CHECK:       {{lw|ld}}
uint32_t follows_pointers(void) {
  uint32_t word = 0, *p = &word;
  chase(&p);
  return word;
}

// CHECK-LABEL:   takes_time:
// CHECK-COUNT-2: user{{.}}wait
void takes_time(void) { wait(), wait(); }

// CHECK-LABEL:   polls:
// CHECK-COUNT-2: user{{.}}pop
// CHECK:         Inner Loop
// CHECK-NEXT:    user{{.}}pop
void polls(volatile uint32_t *device) {
  pop(device), pop(device);
  while (!pop(device))
    continue;
}

// CHECK-LABEL: may_fault:
// CHECK:       {{beqz|breq|brne|bnez}}
// CHECK:       user{{.}}share
uint32_t may_fault(uint32_t a) { return a ? share(a) : 3; }

// The other variable's instructions fill the wait.
// CHECK-LABEL: fills_stall:
// CHECK:       user{{.}}add{{.*}} cycle 0{{$}}
// CHECK-NEXT:  user{{.}}bump{{.*}} cycle 1{{$}}
// CHECK:       user{{.}}get{{.*}} cycle 3
uint32_t fills_stall(uint32_t x) {
  add(x);
  uint32_t result = get();
  bump();
  return result;
}

// CHECK-LABEL: overlaps:
// CHECK:       user{{.}}slow{{.*}} cycle 0{{$}}
// CHECK-NEXT:  user{{.}}slow{{.*}} cycle 2{{$}}
// CHECK:       user{{.}}pure{{.*}} cycle 5, stall 1
uint32_t overlaps(uint32_t x, uint32_t y) {
  return pure(slow(x)) + pure(slow(y));
}

#ifdef __riscv
// RISCV-LABEL: only_reads:
// RISCV-NOT:   userstate
// RISCV:       mret
__attribute__((interrupt)) void only_reads(void) {
  *(volatile int *)64 = get();
}

// RISCV-LABEL: changes:
// RISCV:       csrr {{.*}}, userstate0
// RISCV:       user.bump
// RISCV:       csrw userstate0
__attribute__((interrupt)) void changes(void) { bump(); }
#endif
