// Runs a FIR filter ROUNDS times. On em9d it reads through windows.

#include <stdint.h>
#include <xise/intrin.h>

#ifndef ROUNDS
#define ROUNDS 1
#endif

enum { TAPS = 32, OUTPUTS = 256 };

__xmem int32_t samples[OUTPUTS + TAPS];
__ymem int32_t taps[TAPS];
__xmem int32_t outputs[OUTPUTS];

__attribute__((noinline)) static void filter(void) {
  for (int i = 0; i < OUTPUTS; i++) {
    int32_t sum = 0;
    for (int tap = 0; tap < TAPS; tap++)
      sum += samples[i + tap] * taps[tap];
    outputs[i] = sum;
  }
}

int main(void) {
  for (long rounds = ROUNDS; rounds--;)
    filter();
  return 0;
}
