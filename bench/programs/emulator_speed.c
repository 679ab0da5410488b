// Runs X25519 on a secret key, as often as the argument says.

#include <stdlib.h>
#include <xise/sim.h>
#include <xise/x25519.h>

int main(int argc, char **argv) {
  static const uint8_t base_point[32] = {9};
  uint8_t key[32] = {1};
  xise_ct_secret(key, sizeof key);
  for (long rounds = argc > 1 ? strtol(argv[1], NULL, 10) : 1; rounds--;)
    (void)!xise_x25519(key, key, base_point);
  return 0;
}
