// Calls functions on request, for test/support/calls/library.py. That file
// describes the requests, and writes dispatch().

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xise/sim.h>

#if defined(__riscv) || defined(__arc__)
#include <xise/context.h>
#endif

enum { ARENA_BYTES = 1 << 19, MAX_ARGUMENTS = 12, DEAD_BYTES = 16384 };
enum { WRITE = 1, WRITE_SECRET, READ, CALL, CALL_AND_SEARCH };

uint64_t dispatch(uint32_t function, const uint64_t *argument, uint8_t *arena);

static _Alignas(16) uint8_t arena[ARENA_BYTES];
static uint64_t argument[MAX_ARGUMENTS];
static struct {
  uint32_t kind, first, second;
} request;
static struct {
  uint64_t result, cycles;
} reply;

// Inlined, these would leave a request's size in a register that a later call
// saves on the stack.
__attribute__((noinline)) static void receive(void *buffer, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t count = read(0, (char *)buffer + done, size - done);
    if (count <= 0)
      exit(0);
    done += (size_t)count;
  }
}

__attribute__((noinline)) static void send(const void *buffer, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t count = write(1, (const char *)buffer + done, size - done);
    if (count <= 0)
      exit(1);
    done += (size_t)count;
  }
}

static void call(void) {
  reply.cycles = xise_cycles();
  reply.result = dispatch(request.first, argument, arena);
  reply.cycles = xise_cycles() - reply.cycles;
}

#if defined(__riscv) || defined(__arc__)
// The same as dispatch(), but it copies the core's registers to `registers`.
uint64_t dispatch_probed(uint32_t function, const uint64_t *argument,
                         uint8_t *arena);
extern unsigned long long registers[32];

static struct {
  uint8_t stack[DEAD_BYTES];
  xise_context units;
  uint8_t banks[2][8192];
  uint8_t registers[sizeof registers];
} left;

// What earlier requests left in a register would count against a function that
// does not touch it.
__attribute__((noinline, zero_call_used_regs("all-gpr"))) static void
forget_registers(void) {
  __asm__ volatile("");
}

// Its registers, which the call saves on the stack, are the same each time.
__attribute__((noinline)) static void call_and_search(void) {
  volatile uint8_t *stack;
  __asm__ volatile("add %0, sp, 0" : "=r"(stack));
  for (int i = 0; i < DEAD_BYTES; i++)
    stack[-1 - i] = 0x5a;
  forget_registers();
  reply.result = dispatch_probed(request.first, argument, arena);
  for (int i = 0; i < DEAD_BYTES; i++)
    left.stack[i] = stack[-1 - i];
  xise_context_save(&left.units);
#ifdef __ARC_XY__
  memcpy(left.banks[0], (const void *)0xc0000000, sizeof left.banks[0]);
  memcpy(left.banks[1], (const void *)0xe0000000, sizeof left.banks[1]);
#endif
  memcpy(left.registers, registers, sizeof registers);
  send(&left, sizeof left);
}
#else
static void call_and_search(void) { exit(1); }
#endif

int main(void) {
  for (;;) {
    receive(&request, sizeof request);
    if (request.kind == READ) {
      send(arena + request.first, request.second);
    } else if (request.kind < READ) {
      receive(arena + request.first, request.second);
      if (request.kind == WRITE_SECRET)
        xise_ct_secret(arena + request.first, request.second);
    } else {
      receive(argument, request.second * sizeof argument[0]);
      (request.kind == CALL ? call : call_and_search)();
      send(&reply, sizeof reply);
    }
  }
}
