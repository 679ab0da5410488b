// Runs the commands of script.py from standard input, and writes what it sees
// to standard output. It survives faults, so that their effects can be seen.

#include "faults.h"

#include <stdio.h>

enum { STORE, DUMP, CONTROL, PROTECT, MMUL };

static _Alignas(PAGE) uint8_t memory[2 * PAGE];
static volatile uint32_t cycles;

#ifdef __riscv
#define READ_CONTROL "csrr %0, mmulctl"
#define WRITE_CONTROL "csrw mmulctl, %0"

#define LENGTH(words)                                                          \
  case words:                                                                  \
    __asm__ volatile("csrr %0, cycle\n"                                        \
                     "mmul %2, %3, %4, %5, %6\n"                               \
                     "csrr %1, cycle"                                          \
                     : "=&r"(before), "=r"(after)                              \
                     : "r"(memory + at[0]), "r"(memory + at[1]),               \
                       "r"(memory + at[2]), "r"(memory + at[3]), "i"(words)    \
                     : "memory");                                              \
    return after - before - 1;
#define LENGTHS_4(n)                                                           \
  LENGTH((n) + 1) LENGTH((n) + 2) LENGTH((n) + 3) LENGTH((n) + 4)
#define LENGTHS_16(n)                                                          \
  LENGTHS_4(n) LENGTHS_4((n) + 4) LENGTHS_4((n) + 8) LENGTHS_4((n) + 12)

// Returns the instruction's cycles.
static uint32_t mmul(const uint32_t at[4], uint32_t words) {
  unsigned long before, after;
  switch (words) {
    LENGTHS_16(0)
    LENGTHS_16(16)
  default:
    abort();
  }
}
#else
__asm__(".include \"apex.s\"");

#define READ_CONTROL "lr %0, [mmulctl]"
#define WRITE_CONTROL "sr %0, [mmulctl]"

// mmulwords keeps five bits, so 32 becomes the 0 that stands for it.
static uint32_t mmul(const uint32_t at[4], uint32_t words) {
  uint32_t before, after;
  __asm__ volatile("sr %5, [mmuln]\n"
                   "sr %6, [mmulwords]\n"
                   "lr %0, [0x104]\n"
                   "mmul %2, %3, %4\n"
                   "lr %1, [0x104]"
                   : "=&r"(before), "=r"(after)
                   : "r"(memory + at[0]), "r"(memory + at[1]),
                     "r"(memory + at[2]), "r"(memory + at[3]), "r"(words)
                   : "memory");
  return after - before - 4;
}
#endif

static void put(uint32_t value) { fwrite(&value, sizeof value, 1, stdout); }

static void put_control(void) {
  unsigned long control;
  __asm__ volatile(READ_CONTROL : "=r"(control));
  put(control);
}

static void run_mmul(const uint32_t at[4], uint32_t words, uint32_t times) {
  cycles = fault_signal = 0;
  fault_address = memory;
  if (!setjmp(after_fault))
    for (uint32_t i = 0; i < times; i++)
      cycles += mmul(at, words);
  put_control();
  put(cycles);
  put(fault_signal);
  put(fault_address - memory);
}

int main(void) {
  struct {
    uint32_t kind, field[6];
  } command;
  const uint32_t *field = command.field;

  catch_signal(LINUX_SIGBUS);
  catch_signal(LINUX_SIGSEGV);
  while (fread(&command, sizeof command, 1, stdin) == 1) {
    switch (command.kind) {
    case STORE:
      fread(memory + field[0], 1, field[1], stdin);
      break;
    case DUMP:
      fwrite(memory + field[0], 1, field[1], stdout);
      break;
    case CONTROL:
      __asm__ volatile(WRITE_CONTROL : : "r"(field[0]));
      put_control();
      break;
    case PROTECT:
      protect(memory + field[0] * PAGE, field[1]);
      break;
    case MMUL:
      run_mmul(field, field[4], field[5]);
      break;
    default:
      abort();
    }
  }
  return fflush(stdout);
}
