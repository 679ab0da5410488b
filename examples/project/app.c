// Signs a message with Ed25519, and checks the signature.

#include <inttypes.h>
#include <stdio.h>
#include <xise/ed25519.h>
#include <xise/sim.h>

// The seed of RFC 8032's first test. A real one is 32 fresh random bytes.
static const uint8_t seed[32] = {
    0x9d, 0x61, 0xb1, 0x9d, 0xef, 0xfd, 0x5a, 0x60, 0xba, 0x84, 0x4a,
    0xf4, 0x92, 0xec, 0x2c, 0xc4, 0x44, 0x49, 0xc5, 0x69, 0x7b, 0x32,
    0x69, 0x19, 0x70, 0x3b, 0xac, 0x03, 0x1c, 0xae, 0x7f, 0x60};
static const uint8_t message[] = "hello";

int main(void) {
  xise_ed25519_key key;
  uint8_t public_key[32], signature[64];
  size_t length = sizeof message - 1;
  xise_ed25519_key_init(&key, seed);
  xise_ed25519_key_public(public_key, &key);

  uint64_t start = xise_cycles();
  xise_ed25519_key_sign(signature, message, length, &key);
  uint64_t cycles = xise_cycles() - start;
  xise_ed25519_key_wipe(&key);

  printf("back end: %s\nsignature: ", xise_backend());
  for (size_t i = 0; i < sizeof signature; i++)
    printf("%02x", signature[i]);
  printf("\ncycles: %" PRIu64 "\n", cycles);
  return xise_ed25519_verify(signature, message, length, public_key) != XISE_OK;
}
