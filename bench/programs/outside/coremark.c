// The port of CoreMark: ten iterations with the seeds of its performance run.
// The harness prints the time, so CoreMark sees none, and prints no score.

#include "harness.h"
#include <coremark.h>

// Only bench/emulator_speed.py asks for another number.
#ifndef ROUNDS
#define ROUNDS 10
#endif

volatile ee_s32 seed1_volatile = 0, seed2_volatile = 0, seed3_volatile = 0x66;
// The iterations, and 0 for all three algorithms.
volatile ee_s32 seed4_volatile = ROUNDS, seed5_volatile = 0;
ee_u32 default_num_contexts = 1;

void start_time(void) { start_timer(); }
void stop_time(void) { stop_timer(); }
CORE_TICKS get_time(void) { return 0; }
secs_ret time_in_secs(CORE_TICKS ticks) { return ticks; }

void portable_init(core_portable *port, int *argc, char *argv[]) {}
void portable_fini(core_portable *port) {}
