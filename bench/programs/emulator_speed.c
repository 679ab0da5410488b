// Runs X25519 on a secret key, ROUNDS times.

#include <xise/sim.h>
#include <xise/x25519.h>

#ifndef ROUNDS
#define ROUNDS 1
#endif

int main(void) {
  static const uint8_t base_point[32] = {9};
  uint8_t key[32] = {1};
  xise_ct_secret(key, sizeof key);
  for (long rounds = ROUNDS; rounds--;)
    (void)!xise_x25519(key, key, base_point);
  return 0;
}
