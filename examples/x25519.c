// Two parties agree on a secret with X25519.
//
//   xise-clang -march=rv32ec_xmmul -O2 x25519.c -lxise -o x25519.elf
//   xise-run x25519.elf

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <xise/sim.h>
#include <xise/x25519.h>

// The keys of RFC 7748, section 6.1. Real ones are 32 fresh random bytes.
static const uint8_t alice_secret[32] = {
    0x77, 0x07, 0x6d, 0x0a, 0x73, 0x18, 0xa5, 0x7d, 0x3c, 0x16, 0xc1,
    0x72, 0x51, 0xb2, 0x66, 0x45, 0xdf, 0x4c, 0x2f, 0x87, 0xeb, 0xc0,
    0x99, 0x2a, 0xb1, 0x77, 0xfb, 0xa5, 0x1d, 0xb9, 0x2c, 0x2a};
static const uint8_t bob_secret[32] = {
    0x5d, 0xab, 0x08, 0x7e, 0x62, 0x4a, 0x8a, 0x4b, 0x79, 0xe1, 0x7f,
    0x8b, 0x83, 0x80, 0x0e, 0xe6, 0x6f, 0x3b, 0xb1, 0x29, 0x26, 0x18,
    0xb6, 0xfd, 0x1c, 0x2f, 0x8b, 0x27, 0xff, 0x88, 0xe0, 0xeb};

int main(void) {
  uint8_t alice_public[32], bob_public[32];
  xise_x25519_public(alice_public, alice_secret);
  xise_x25519_public(bob_public, bob_secret);

  uint8_t alice_shared[32], bob_shared[32];
  uint64_t start = xise_cycles();
  int alice_status = xise_x25519(alice_shared, alice_secret, bob_public);
  uint64_t cycles = xise_cycles() - start;
  int bob_status = xise_x25519(bob_shared, bob_secret, alice_public);

  if (alice_status != XISE_OK || bob_status != XISE_OK ||
      memcmp(alice_shared, bob_shared, sizeof alice_shared) != 0) {
    printf("the parties do not agree\n");
    return 1;
  }

  printf("back end: %s\n", xise_backend());
  printf("shared secret: ");
  for (size_t i = 0; i < sizeof alice_shared; i++)
    printf("%02x", alice_shared[i]);
  printf("\ncycles: %" PRIu64 "\n", cycles);
  return 0;
}
