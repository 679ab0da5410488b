// Shows what the board's start-up code has set up, then ends as its input asks.

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <xise/agu.h>

extern char __stack[], __heap_start[], __heap_end[];
void _start(void);

static volatile char small = 1, small_zero;
static volatile _Alignas(64) int large[40] = {[39] = 2}, large_zero[40];
#ifndef NO_TDATA
static volatile _Thread_local _Alignas(32) char local = 3;
#else
enum { local = 3 };
#endif
static volatile _Thread_local _Alignas(16) int local_zero[9];
#ifdef __ARC_XY__
static volatile __xmem int banked = 5;
static volatile __ymem int banked_zero[9];
#else
static volatile int banked = 5, banked_zero[9];
#endif
static volatile float half = 0.5F;

__attribute__((constructor(102))) static void second(void) { puts("second"); }
__attribute__((constructor(101))) static void first(void) { puts("first"); }
__attribute__((destructor)) static void last(void) { puts("last"); }

static int heap_is_used_and_kept_to(void) {
  static char *volatile block;
  uintptr_t end = 0;
  while ((block = malloc(1000))) {
    if ((uintptr_t)block < (uintptr_t)__heap_start)
      return 0;
    end = (uintptr_t)block + 1000;
  }
  return (uintptr_t)__heap_end - end < 2000 && errno == ENOMEM;
}

static int recurse(volatile int *above) {
  volatile int depth = *above + 1;
  return depth ? recurse(&depth) + depth : 0;
}

// As after a warm reset, the start-up code then finds no variable as it should
// be.
static void start_again(void) {
  for (volatile char *byte = __stack; byte != __heap_end; byte++)
    *byte = 0x5a;
  banked = banked_zero[8] = -1;
  _start();
}

int main(int argc, char **argv) {
  int zeros = small_zero | errno | argc | (argv[0] != NULL);
  for (int i = 0; i < 9; i++) {
    zeros |= local_zero[i] | banked_zero[i];
    local_zero[i] = -1; // must not land on .bss
  }
  for (int i = 0; i < 40; i++)
    zeros |= large_zero[i];
  printf("data %d %d %d %d %d, zeros %d\n", small, large[39], local,
         (int)(half * 8), banked, zeros | small_zero);
  printf("heap %d\n", heap_is_used_and_kept_to());

  int ending = getchar();
  if (ending == 'a')
    abort();
  if (ending == 't')
#ifdef __arc__
    __asm__ volatile("mov sp, 0\n\tunimp_s");
  if (ending == 'i')
    __asm__ volatile("sr 20, [aux_irq_hint]\n\tseti 0x1f\n\tnop");
#else
    __asm__ volatile("li sp, 0\n\tunimp");
#endif
  if (ending == 'w')
    start_again();
  return ending == 's' ? recurse(&ending) : 7;
}
