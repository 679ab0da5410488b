// On the host too, no part of a seed stays on the stack or in a vector
// register. The first call of memcpy is what may leave it on the stack, through
// the dynamic linker.
//
// RUN: gcc -O2 -Wl,-z,lazy -I%root/runtime -I%root/runtime/include %s \
// RUN:   %root/runtime/*/*.c -o %t && %t

#include <xise/ed25519.h>

enum { DEPTH = 16384, PIECE = 8 };

static uint8_t sk[64], pk[32], sig[64], left[DEPTH];
static _Alignas(16) uint8_t vectors[512];
static const uint8_t seed[33] = "a seed that is easy to recognise";

__attribute__((noinline)) static void careless(void) {
  volatile uint8_t copy[256];
  for (int i = 0; i < 32; i++)
    copy[i] = seed[i];
  (void)copy[0];
}

static void sign(void) {
  xise_ed25519_keypair(sk, pk, seed);
  xise_ed25519_sign(sig, pk, sizeof pk, sk);
}

static void prepare(void) {
  static xise_ed25519_key key;
  xise_ed25519_key_init(&key, seed);
}

__attribute__((noinline)) static int leaves_seed(void (*function)(void)) {
  volatile uint8_t *top = __builtin_frame_address(0);
  __asm__("" : "+r"(top));
  function();
#ifdef __x86_64__
  __asm__ volatile("fxsave %0" : "=m"(vectors));
#endif
  for (int i = 0; i < DEPTH; i++)
    left[i] = top[i - DEPTH];
  // No frame goes as deep as the place that these take.
  for (unsigned i = 0; i < sizeof vectors; i++)
    left[i] = vectors[i];
  for (int i = 0; i + PIECE <= DEPTH; i++)
    for (int start = 0; start < 32; start += PIECE) {
      int same = 0;
      while (same < PIECE && left[i + same] == seed[start + same])
        same++;
      if (same == PIECE)
        return 1;
    }
  return 0;
}

int main(void) {
  return leaves_seed(sign) || leaves_seed(prepare) || !leaves_seed(careless);
}
