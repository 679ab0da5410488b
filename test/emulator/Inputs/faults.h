// Lets a program protect its pages and survive faults, on RISC-V and on ARC.

#include <setjmp.h>
#include <stdint.h>
#include <stdlib.h>

enum { PAGE = 4096 };

// Linux's numbers, which need not be the C library's.
enum { SYS_SIGACTION = 134, SYS_MPROTECT = 226 };
enum { LINUX_SIGBUS = 7, LINUX_SIGSEGV = 11 };
enum { LINUX_SA_SIGINFO = 4, LINUX_SA_NODEFER = 0x40000000 };

struct linux_siginfo {
  int signo, error, code;
  uint8_t *address;
};

// A fault sets the other two, and jumps to after_fault.
static jmp_buf after_fault;
static volatile int fault_signal;
static uint8_t *volatile fault_address;

#ifdef __riscv
#define SYSTEM_CALL "ecall"
#define ARGUMENT(n) "a" #n
#ifdef __riscv_32e
#define CALL_NUMBER "t0"
#else
#define CALL_NUMBER "a7"
#endif
#else
#define SYSTEM_CALL "trap_s 0"
#define ARGUMENT(n) "r" #n
#define CALL_NUMBER "r8"
#endif

static void linux_call(long number, long first, long second, long third,
                       long fourth) {
  register long nr __asm__(CALL_NUMBER) = number;
  register long a0 __asm__(ARGUMENT(0)) = first;
  register long a1 __asm__(ARGUMENT(1)) = second;
  register long a2 __asm__(ARGUMENT(2)) = third;
  register long a3 __asm__(ARGUMENT(3)) = fourth;
  __asm__ volatile(SYSTEM_CALL
                   : "+r"(a0)
                   : "r"(nr), "r"(a1), "r"(a2), "r"(a3)
                   : "memory");
  if (a0 != 0)
    abort();
}

static void on_fault(int signo, struct linux_siginfo *info) {
  fault_signal = signo;
  fault_address = info->address;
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

static void protect(void *page, int protection) {
  linux_call(SYS_MPROTECT, (long)page, PAGE, protection, 0);
}
