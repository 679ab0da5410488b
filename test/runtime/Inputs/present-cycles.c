// Calls each function once, for a profile. The messages have 128 blocks.

#include <xise/present.h>

XISE_PRESENT_KEY(k);
static _Alignas(4) uint8_t key[16], message[1024], block[8];

int main(void) {
  xise_present128_init(&k, key);
  xise_present_cmac(&k, block, message, sizeof message);
  return xise_present_ctr(&k, message, message, sizeof message, block, 0) ||
         xise_present_decrypt(&k, xise_present_encrypt(&k, 0));
}
