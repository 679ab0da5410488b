// Prints the X25519 public key of RFC 7748's Alice. With an argument, it leaks.

#include <stdio.h>
#include <xise/sim.h>
#include <xise/x25519.h>

int leak(const uint8_t *secret);

static uint8_t secret[32] = {0x77, 0x07, 0x6d, 0x0a, 0x73, 0x18, 0xa5, 0x7d,
                             0x3c, 0x16, 0xc1, 0x72, 0x51, 0xb2, 0x66, 0x45,
                             0xdf, 0x4c, 0x2f, 0x87, 0xeb, 0xc0, 0x99, 0x2a,
                             0xb1, 0x77, 0xfb, 0xa5, 0x1d, 0xb9, 0x2c, 0x2a};

int main(int argc, char **argv) {
  uint8_t public_key[32];
  xise_ct_secret(secret, sizeof secret);
  xise_x25519_public(public_key, secret);
  xise_ct_public(public_key, sizeof public_key);
  for (size_t i = 0; i < sizeof public_key; i++)
    printf("%02x", public_key[i]);
  printf("\n");
  if (argc > 1)
    leak(secret);
  return 0;
}
