// Prints the back end, and the cycles of one X25519 call as its caller sees
// them, less the cost of reading the counter.

#include <inttypes.h>
#include <stdio.h>
#include <xise/sim.h>
#include <xise/x25519.h>

int main(void) {
  _Alignas(8) uint8_t sk[32] = {1, 2, 3}, pk[32] = {9}, shared[32];

  uint64_t start = xise_cycles();
  uint64_t reading = xise_cycles() - start;

  start = xise_cycles();
  int status = xise_x25519(shared, sk, pk);
  uint64_t cycles = xise_cycles() - start - reading;

  printf("%s %" PRIu64 "\n", xise_backend(), cycles);
  return status != XISE_OK;
}
