// Sends XISE_STATE variables through a context, and prints the cycles of a save
// and a restore. Exits with the number of the first check that fails.

#include "own-state.h"
#include "state.h"
#include <stdio.h>
#include <xise/context.h>
#include <xise/intrin.h>
#include <xise/sim.h>

// In context-hooks-*.S, which checks the registers.
void only_save(void *), init_and_restore(void *);
const uint32_t second[STATE_WORDS];

static xise_context saved, fresh;

int main(void) {
  // Its neighbour in a context.
  xise_present_set_block(0x0123456789abcdef);
  fill(5);
  only_save(&saved);
  if (!holds(5))
    return 1;

  fill(8);
  uint64_t start = xise_cycles();
  xise_context_save(&fresh);
  xise_context_restore(&saved);
  uint64_t cycles = xise_cycles() - start;
  if (!holds(5) || xise_present_get_block() != 0x0123456789abcdef)
    return 2;

  fill(10);
  init_and_restore(&fresh);
  printf("%u\n", (unsigned)cycles);
  return holds(0) ? 0 : 3;
}
