// Reads records of a command byte, a scalar and a point. Prints for each the
// result, the status and the cycles.

#include <stdio.h>
#include <string.h>
#include <xise/sim.h>
#include <xise/x25519.h>

// RFC 7748, section 5.2.
static int iterate(uint8_t *out, uint8_t *k, uint8_t *u, int count) {
  int status = XISE_OK;
  while (count-- > 0 && status == XISE_OK) {
    status = xise_x25519(out, k, u);
    for (int i = 0; i < 32; i++) {
      u[i] = k[i];
      k[i] = out[i];
    }
  }
  return status;
}

int main(void) {
  puts(xise_backend());

  // The buffers lie at odd addresses.
  _Alignas(8) uint8_t record[1 + 3 * 32];
  uint8_t *sk = record + 1, *pk = sk + 32;
  while (fread(record, 1, 65, stdin) == 65) {
    uint8_t *out = record[0] == 'k' ? sk : record[0] == 'u' ? pk : pk + 32;
    memset(pk + 32, 0xaa, 32);
    int status = XISE_OK;
    uint64_t start = xise_cycles();
    if (record[0] == 'p')
      xise_x25519_public(out, sk);
    else if (record[0] == 'i')
      status = iterate(out, sk, pk, 1000);
    else
      status = xise_x25519(out, sk, pk);
    uint64_t cycles = xise_cycles() - start;

    for (int i = 0; i < 32; i++)
      printf("%02x", out[i]);
    printf(" %d %llu\n", status, (unsigned long long)cycles);
  }
  return 0;
}
