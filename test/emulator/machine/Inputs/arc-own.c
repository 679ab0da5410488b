// An instruction of the program's own faults at its second store, and runs
// again after a handler has moved its pointer. The first try must have left no
// trace.

#include <stdint.h>
#include <xise/instruction.h>

#define RAM_END ((uint32_t *)0x88000000)

XISE_STATE uint32_t runs;

XISE_INSTRUCTION(0, 1, 1)
uint32_t fill(uint32_t *pair) {
  pair[0] = pair[1] = ++runs;
  return runs;
}

uint32_t spare[2];
uint32_t *volatile last_word = RAM_END - 1;

// The pointer is in r0, where the handler finds it.
__attribute__((noinline)) uint32_t try_fill(uint32_t *at) { return fill(at); }

int main(void) {
  return try_fill(last_word) != 1 || *last_word || spare[0] != 1 ||
         spare[1] != 1;
}
