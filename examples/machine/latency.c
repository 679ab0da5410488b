// Takes timer interrupts during 1024-bit Montgomery multiplications, and prints
// the worst interrupt latency: first with ordinary mmul instructions, and then
// in partial mode.
//
//   make -C ../board run ARCH=rv32ec_xmmul APP=../machine/latency.c
//   make -C ../board run ARCH=em+xmmul APP=../machine/latency.c

#include "timer.h"
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <xise/intrin.h>

enum { WORDS = 32, PRODUCTS = 200 };

static uint64_t deadline;
static uint32_t interrupts, worst;

HANDLER_ATTRIBUTES static void on_timer(void) {
  uint32_t latency = timer_low() - (uint32_t)deadline;
  if (latency > worst)
    worst = latency;

  // The period varies, so that deadlines fall on all parts of a multiplication.
  deadline = timer_now() + 500 + (++interrupts * 37 & 2047);
  timer_set(deadline);
}

static void measure(bool partial) {
  uint32_t x[WORDS], n[WORDS];
  for (uint32_t i = 0; i < WORDS; i++) {
    x[i] = i + 1;
    n[i] = UINT32_MAX;
  }
  n[0] -= 104; // 2^1024 - 105

  interrupts = worst = 0;
  deadline = timer_now() + 500;
  timer_start(on_timer, deadline);
  uint64_t start = timer_now();
  for (int i = 0; i < PRODUCTS; i++) {
    if (partial)
      xise_mmul_partial(x, x, x, n, WORDS);
    else
      xise_mmul(x, x, x, n, WORDS);
  }
  uint64_t cycles = timer_now() - start;
  timer_stop();

  printf("%-8s worst latency %4" PRIu32 " cycles, %" PRIu32
         " interrupts in %" PRIu64 " cycles, result ends in %08" PRIx32 "\n",
         partial ? "partial:" : "whole:", worst, interrupts, cycles, x[0]);
}

int main(void) {
  measure(false);
  measure(true);
  return 0;
}
