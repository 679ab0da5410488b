// Reads a scalar and a point, and prints their product. All of it is secret.

#include <stdio.h>
#include <xise/sim.h>
#include <xise/x25519.h>

int main(void) {
  uint8_t input[64], shared[32];
  if (fread(input, 1, sizeof input, stdin) != sizeof input)
    return 1;
  xise_ct_secret(input, sizeof input);
  int status = xise_x25519(shared, input, input + 32);
  xise_ct_public(&status, sizeof status);
  xise_ct_public(shared, sizeof shared);

  puts(xise_backend());
  for (int i = 0; i < 32; i++)
    printf("%02x", shared[i]);
  return status;
}
