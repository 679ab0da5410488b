#include <xise/intrin.h>

static const uint32_t words[4] = {0x11111111, 0x22222222, 0x33333333, 4};

static int low_word(xise_crf_t value) { return (int)xise_crf_ext(value, 0); }

int main(void) {
  xise_crf_t value = xise_crf_ld(words);
  xise_mword_set(1, 0xabc);
  xise_mword(2);
#if XISE_HAS_CRF
  __asm__ volatile("crf.mv c7, %0" : : "xc"(value) : "c7"); // first stop
  __asm__ volatile("crf.mv %0, c7" : "=xc"(value));
#endif
  return low_word(value);
}
