// Times calls of the library routines that -DROUTINES lists, as
// bench/sections/routines.py asks for them on standard input.

#include <stdint.h>
#include <stdio.h>
#include <xise/sim.h>

// Without a floating-point unit, every routine takes its arguments as up to
// four words, and returns up to two.
typedef uint64_t routine(uint32_t, uint32_t, uint32_t, uint32_t);

// Compiled with -fno-builtin, since this is not their type in C.
routine ROUTINES;
static routine *const routines[] = {ROUTINES};

// `size` bytes of memory follow both structures. The first `pointers` arguments
// are offsets into that memory.
static struct {
  uint32_t routine, size, pointers, arguments[4];
} request;

static struct {
  uint64_t result, cycles;
} reply;

static _Alignas(16) uint8_t memory[16384];

__attribute__((noinline)) static uint64_t timed(routine *function) {
  uint64_t start = xise_cycles();
  reply.result = function(request.arguments[0], request.arguments[1],
                          request.arguments[2], request.arguments[3]);
  return xise_cycles() - start;
}

static void nothing(void) {}

int main(void) {
  routine *volatile empty = (routine *)nothing;
  uint64_t overhead = timed(empty) - RETURN_CYCLES;
  while (fread(&request, sizeof request, 1, stdin) == 1) {
    if (request.size > sizeof memory ||
        fread(memory, 1, request.size, stdin) != request.size)
      return 1;
    for (uint32_t i = 0; i < request.pointers; i++)
      request.arguments[i] += (uintptr_t)memory;
    reply.cycles = timed(routines[request.routine]) - overhead;
    fwrite(&reply, sizeof reply, 1, stdout);
    fwrite(memory, 1, request.size, stdout);
  }
  return 0;
}
