// Switches between two tasks that both keep values in four extensions.
//
//   make -C ../board run APP="../machine/switch.S ../machine/tasks.c"
//        ARCH=rv32imc_xmmul_xpresent_xmword_xcrf
//
// On ARC, the core is em+xmmul+xpresent+xmword+xcrf.

#include "switch.h"
#include "timer.h"
#include <inttypes.h>
#include <stdio.h>
#include <xise/intrin.h>

// A task switch restarts a multiplication in partial mode, so a time slice must
// be longer than the multiplication.
enum { SLICE = 2000, ROUNDS = 500 };

static uint32_t work(uint32_t seed) {
  static const uint32_t n[4] = {0xffffffff, 0xffffffff, 0xffffffff, 0x7fffffff};
  uint32_t x[4] = {seed, 1, 2, 3};
  xise_crf_t sum = xise_crf_zext(seed);
  xise_present_set_key(0, seed);
  xise_mword_set(7, seed);

  for (uint32_t i = 0; i < ROUNDS; i++) {
    xise_mmul_partial(x, x, x, n, 4);
    xise_enc64(x[0], xise_keysch(i));
    xise_mword((uint32_t)xise_present_get_block());
    xise_crf_t high, low = xise_crf_mul(sum, xise_crf_ld(x), &high);
    sum = xise_crf_add(low, xise_crf_zext(xise_shacc()));
    sum = xise_crf_addc(sum, high);
  }
  return xise_crf_ext(sum, 0);
}

static frame *waiting;
static uint32_t switches;
static volatile uint32_t second_result, second_is_done;

frame *schedule(frame *task) {
  frame *next = waiting;
  waiting = task;
  switches++;
  timer_set(timer_now() + SLICE);
  return next;
}

static void second_task(void) {
  second_result = work(2);
  second_is_done = 1;
  for (;;)
    timer_wait();
}

int main(void) {
  static _Alignas(16) char stack[sizeof(frame) + 4096];
  waiting = new_task(stack + sizeof stack, second_task);

  timer_start(switch_tasks, timer_now() + SLICE);
  uint32_t first_result = work(1);
  while (!second_is_done)
    ;
  timer_stop();

  printf("first task:  %08" PRIx32 "\n", first_result);
  printf("second task: %08" PRIx32 "\n", second_result);
  printf("%" PRIu32 " switches\n", switches);
  return 0;
}
