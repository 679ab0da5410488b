// Runs the commands of script.py from standard input, and writes what it sees
// to standard output. It survives faults, so that their effects can be seen.

#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { STORE, DUMP, CONTROL, PROTECT, MMUL };
enum { PAGE = 4096 };

// Linux's numbers, which need not be the C library's.
enum { SYS_SIGACTION = 134, SYS_MPROTECT = 226 };
enum { LINUX_SIGBUS = 7, LINUX_SIGSEGV = 11 };
enum { LINUX_SA_SIGINFO = 4, LINUX_SA_NODEFER = 0x40000000 };

struct linux_siginfo {
  int signo, error, code;
  uint8_t *address;
};

static _Alignas(PAGE) uint8_t memory[2 * PAGE];
static jmp_buf after_fault;
static volatile uint32_t cycles, fault_signal, fault_address;

static void linux_call(long number, long first, long second, long third,
                       long fourth) {
#ifdef __riscv_32e
  register long nr __asm__("t0") = number;
#else
  register long nr __asm__("a7") = number;
#endif
  register long a0 __asm__("a0") = first;
  register long a1 __asm__("a1") = second;
  register long a2 __asm__("a2") = third;
  register long a3 __asm__("a3") = fourth;
  __asm__ volatile("ecall"
                   : "+r"(a0)
                   : "r"(nr), "r"(a1), "r"(a2), "r"(a3)
                   : "memory");
  if (a0 != 0)
    abort();
}

static void on_fault(int signo, struct linux_siginfo *info) {
  fault_signal = signo;
  fault_address = info->address - memory;
  longjmp(after_fault, 1);
}

static void catch_signal(int signo) {
  struct {
    void (*handler)(int, struct linux_siginfo *);
    unsigned long flags;
    uint32_t mask[2];
  } action = {on_fault, LINUX_SA_SIGINFO | LINUX_SA_NODEFER, {0, 0}};
  linux_call(SYS_SIGACTION, signo, (long)&action, 0, sizeof action.mask);
}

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

static void put(uint32_t value) { fwrite(&value, sizeof value, 1, stdout); }

static void put_control(void) {
  unsigned long control;
  __asm__ volatile("csrr %0, mmulctl" : "=r"(control));
  put(control);
}

static void run_mmul(const uint32_t at[4], uint32_t words, uint32_t times) {
  cycles = fault_signal = fault_address = 0;
  if (!setjmp(after_fault))
    for (uint32_t i = 0; i < times; i++)
      cycles += mmul(at, words);
  put_control();
  put(cycles);
  put(fault_signal);
  put(fault_address);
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
      __asm__ volatile("csrw mmulctl, %0" : : "r"(field[0]));
      put_control();
      break;
    case PROTECT:
      linux_call(SYS_MPROTECT, (long)(memory + field[0] * PAGE), PAGE, field[1],
                 0);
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
