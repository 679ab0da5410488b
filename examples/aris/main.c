// Makes a key for ARIS, signs a command and verifies it.
//
//   xise-clang -mcpu=xise-i5 -O2 main.c aris.c -lxise -o aris.elf
//   xise-run --check-ct aris.elf

#include "aris.h"

#include <stdio.h>
#include <xise/sim.h>

// A real seed is 32 fresh random bytes.
static uint8_t seed[33] = "the example controller's own key";
static aris_public_key pk;

static const char *verdict(const uint8_t *sig, const uint8_t *msg, size_t len) {
  return aris_verify(sig, msg, len, &pk) == XISE_OK ? "accepted" : "refused";
}

int main(void) {
  uint8_t sig[64], command[] = "open valve 3";
  size_t len = sizeof command - 1;
  xise_ct_secret(seed, 32);
  aris_make_public_key(&pk, seed);
  aris_sign(sig, command, len, seed, NULL);

  printf("signature: ");
  for (size_t i = 0; i < sizeof sig; i++)
    printf("%02x", sig[i]);
  printf("\n%s: %s\n", (char *)command, verdict(sig, command, len));
  command[len - 1] = '4';
  printf("%s: %s\n", (char *)command, verdict(sig, command, len));
  return 0;
}
