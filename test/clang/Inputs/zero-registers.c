// Functions that leave a secret in registers, in each mode of zeroing. The
// test's own file goes before this one, with probe() and REGISTERS.

#include <stdint.h>
#include <stdio.h>

extern unsigned long long registers[];
extern void (*callee)(void);
void probe(void);

uint32_t secret[8];
volatile uint32_t count = 8;
volatile float scaled;

// Products, carries, a loop, and two ways out.
static inline __attribute__((always_inline)) uint64_t mix(void) {
  uint32_t n = count;
  if (n > 8)
    return 0;
  uint64_t sum = 0;
  for (uint32_t i = 0; i < n; i++)
    sum += (uint64_t)secret[i] * secret[7 - i];
#ifdef __riscv_flen
  scaled = (float)secret[2] * (float)secret[3];
#endif
  return sum + ((uint64_t)secret[0] << 32 | secret[1]);
}

__attribute__((noinline)) uint64_t careless(void) { return mix(); }

#define MODES(X)                                                               \
  X(skip, "skip")                                                              \
  X(used_gpr_arg, "used-gpr-arg")                                              \
  X(used_gpr, "used-gpr")                                                      \
  X(used_arg, "used-arg")                                                      \
  X(used, "used")                                                              \
  X(all_gpr_arg, "all-gpr-arg")                                                \
  X(all_gpr, "all-gpr")                                                        \
  X(all_arg, "all-arg")                                                        \
  X(all, "all")

#define ZEROING(mode) __attribute__((zero_call_used_regs(mode)))
#define DEFINE(name, mode)                                                     \
  ZEROING(mode) void empty_##name(void) {}                                     \
  ZEROING(mode) uint64_t leaf_##name(void) { return mix(); }                   \
  ZEROING(mode) uint64_t tail_##name(void) { return careless(); }              \
  ZEROING(mode) static uint64_t small_##name(void) { return mix(); }           \
  uint64_t inlining_##name(void) { return small_##name(); }
MODES(DEFINE)

static void show(const char *function, const char *mode, void (*f)(void)) {
  for (uint32_t seed = 1; seed <= 2; seed++) {
    for (uint32_t i = 0; i < 8; i++)
      secret[i] = 0x9e3779b9 * (8 * seed + i);
    for (int i = 0; i < REGISTERS; i++)
      registers[i] = 0xf00;
    callee = f;
    probe();
    printf("%s %s %d", function, mode, (int)seed);
    for (int i = 0; i < REGISTERS; i++)
      printf(" %x", (unsigned)registers[i]);
    printf("\n");
  }
}

#define SHOW(name, mode)                                                       \
  show("empty", mode, empty_##name);                                           \
  show("leaf", mode, (void (*)(void))leaf_##name);                             \
  show("tail", mode, (void (*)(void))tail_##name);                             \
  show("inlining", mode, (void (*)(void))inlining_##name);

int main(void) { MODES(SHOW) }
