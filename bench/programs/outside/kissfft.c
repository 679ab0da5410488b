// Times a complex FFT of kissfft. -DFIXED_POINT chooses the type, as it does
// for the library.
//
// 200 points take its butterflies of radix 2, 4 and 5. With radix 3, a twiddle
// factor of 1/2 would be a tie in fixed point, decided by the last bit of cos.

#include "harness.h"
#include <kiss_fft.h>

enum { POINTS = 200 };

static IN_X kiss_fft_scalar in[2 * POINTS], out[2 * POINTS];
// The plan, which is mostly the twiddle factors.
static IN_Y kiss_fft_scalar memory[2 * POINTS + 160];

int main(void) {
  size_t size = sizeof memory;
  kiss_fft_cfg plan = kiss_fft_alloc(POINTS, 0, memory, &size);
  REQUIRE(plan != NULL);
  FILL(in, 1);
  TIME(kiss_fft(plan, (kiss_fft_cpx *)in, (kiss_fft_cpx *)out));
  PRINT(out);
  return 0;
}
