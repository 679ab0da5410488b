// In user mode too, a crf.st or crf.ld that runs into a protected page, or is
// misaligned, changes nothing.
//
// DEFINE: %{check} = xise-run --ext xcrf %t | FileCheck %s --match-full-lines
// RUN: %rv32e -march=rv32ec_xcrf -I%S/../Inputs %s -o %t && %{check}
// RUN: %arc_gcc -I%S/../Inputs %s -o %t && %{check}

#include "faults.h"

#include <stdio.h>

#ifdef __riscv
#define ZEXT "crf.zext c1, %0"
#define EXT "crf.ext %0, c1, 0"
#define LOAD "crf.ld c1, 0(%0)"
#define STORE "crf.st c1, 0(%0)"
#else
__asm__(".include \"apex.s\"");
#define ZEXT "crf_zext r1, %0, 0"
#define EXT "crf_ext %0, r1, 0"
#define LOAD "crf_ld r1, %0, 0"
#define STORE "crf_st r1, %0, 0"
#endif

static _Alignas(PAGE) uint8_t memory[2 * PAGE];
static uint8_t *const border = memory + PAGE;

// Prints the fault, c1's lowest lane, and the byte at the address.
static void try_at(int offset, int stores) {
  unsigned lane;
  fault_signal = 0;
  fault_address = border;
  if (!setjmp(after_fault)) {
    if (stores)
      __asm__ volatile(STORE : : "r"(border + offset) : "memory");
    else
      __asm__ volatile(LOAD : : "r"(border + offset) : "memory");
  }
  __asm__ volatile(EXT : "=r"(lane));
  printf("signal %d at %d, register %u, memory %d\n", fault_signal,
         (int)(fault_address - border), lane, border[offset]);
}

int main(void) {
  catch_signal(LINUX_SIGBUS);
  catch_signal(LINUX_SIGSEGV);
  protect(border, 0);
  __asm__ volatile(ZEXT : : "r"(7));

  try_at(-12, 1);
  // CHECK: signal 11 at 0, register 7, memory 0
  try_at(-4, 0);
  // CHECK-NEXT: signal 11 at 0, register 7, memory 0

  // Alignment is checked first.
  try_at(-6, 1);
  // CHECK-NEXT: signal 7 at -6, register 7, memory 0
  try_at(-33, 0);
  // CHECK-NEXT: signal 7 at -33, register 7, memory 0

  // The last 16 bytes before that page can be written.
  try_at(-16, 1);
  // CHECK-NEXT: signal 0 at 0, register 7, memory 7
  return 0;
}
