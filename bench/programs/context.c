// Prints the bytes of an xise_core_context, and the cycles of one call that
// saves it and one that restores it. Exits with 1 if the state does not
// survive.

#include <stdio.h>
#include <string.h>
#include <xise/core_context.h>
#include <xise/instruction.h>
#include <xise/sim.h>

#if XISE_HAS_USER
XISE_STATE uint32_t words[4];

XISE_INSTRUCTION(0, 1, 1)
uint32_t word_at(uint32_t index) { return words[index & 3]; }
#endif

static _Alignas(16) xise_core_context pattern, first, second, zeros;

int main(void) {
  // These bits leave PARTIAL clear.
  memset(&pattern, 0x5a, sizeof pattern);
  xise_core_context_restore(&pattern);

  uint32_t before = (uint32_t)xise_cycles();
  uint32_t start = (uint32_t)xise_cycles();
  xise_core_context_save(&first);
  xise_core_context_restore(&first);
  uint32_t end = (uint32_t)xise_cycles();

  xise_core_context_save(&second);
  printf("%u %u\n", (unsigned)sizeof first,
         (unsigned)(end - start - (start - before)));
#if XISE_HAS_USER
  if (word_at(3) != 0x5a5a5a5a)
    return 1;
#endif
  return memcmp(&first, &second, sizeof first) != 0 ||
         memcmp(&first, &zeros, sizeof first) == 0;
}
