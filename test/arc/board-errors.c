// A use of ARC's attributes and builtins that cannot work is an error.
// RUN: %arc -w -ferror-limit=0 -fsyntax-only -Xclang -verify=early %s
// RUN: %arc -w -ferror-limit=0 -DLATE -S -Xclang -verify=late %s -o /dev/null
// RUN: %arc -w -DVALUE -S -Xclang -verify=value %s -o /dev/null
// RUN: not %arc -O2 -DTAIL -S %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=TAIL
// RUN: not %rv32i -DRISCV -S %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=RISCV
// RUN: not %arc -mirq-ctrl-saved=r0-r2,blink,sp -c %s 2>&1 | FileCheck %s --check-prefix=FLAG

// FLAG: error: 'r0-r2' in '-mirq-ctrl-saved=r0-r2,blink,sp' is not blink,
// FLAG: error: 'sp' in

#define AUX(...) __attribute__((aux(__VA_ARGS__)))

#if defined(RISCV)
#if __has_attribute(uncached) || __has_builtin(__builtin_arc_lr)
#error "these are only ARC's"
#endif
// RISCV-NOT: only ARC's
// RISCV:     error: '__builtin_arc_lr' needs target feature arc
unsigned count(void) { return __builtin_arc_lr(0x21); }

#elif defined(TAIL)
void other(void);
// TAIL: error: an interrupt handler can make no musttail call
__attribute__((interrupt)) void handler(void) {
  __attribute__((musttail)) return other();
}
// TAIL: error: the interrupt handler 'called' returns by rtie, so it cannot be called
__attribute__((interrupt)) void called(void) { other(); }
void caller(void) { called(); }

#elif defined(VALUE)
// value-error@+1 {{an auxiliary register can have no initial value}}
int limit AUX(0x23) = 5;

#elif defined(LATE)
// late-error@+1 {{an auxiliary register is not in memory}}
volatile int count AUX(0x21), *table[] = {&count};
int control AUX(0x22);
// late-error@+1 {{an auxiliary register is not in memory}}
int *address(void) { return &control; }
unsigned number(void) { return (unsigned)&control; }

#else
// early-error@+1 {{the argument of 'interrupt' must be "ilink" or "firq"}}
__attribute__((interrupt("ilink1"))) void older_core(void);
// early-error@+1 {{the argument of 'interrupt' must be}}
__attribute__((interrupt("ilink", "firq"))) void two(void);
// early-error@+1 {{own declaration, with the result void}}
__attribute__((interrupt("ilink"))) int result(void);
// early-error@+1 {{'interrupt' is only for a function}}
typedef void handler(void) __attribute__((interrupt("ilink")));
typedef void (*vector)(void) __attribute__((interrupt("ilink")));
void defined(void) {}
// early-error@+1 {{'interrupt' must come before the definition of 'defined'}}
__attribute__((interrupt("ilink"))) void defined(void);
// early-error@+1 {{'uncached' takes no argument}}
int argument __attribute__((uncached(1)));

char narrow AUX(1);           // early-error {{variable of 32 bits}}
long long wide AUX(1);        // early-error {{variable of 32 bits}}
_Thread_local int own AUX(1); // early-error {{variable of 32 bits}}
typedef int type AUX(1);      // early-error {{variable of 32 bits}}
int large AUX(1LL << 32);     // early-error {{an integer constant of 32 bits}}
int unknown AUX(missing);     // early-error {{an integer constant of 32 bits}}
int varying AUX(large);       // early-error {{an integer constant of 32 bits}}
int pair AUX(1, 2);           // early-error {{an integer constant of 32 bits}}

void builtins(unsigned x) {
  int local AUX(1);            // early-error {{variable of 32 bits}}
  __builtin_arc_trap_s(64);    // early-error {{from 0 to 63}}
  __builtin_arc_core_read(x);  // early-error {{constant integer}}
  __builtin_arc_core_read(62); // early-error {{from 0 to 61}}
  __asm__("" : : "M"(32));     // early-error {{out of range for constraint}}
  __asm__("" : : "Cxy"(1));    // early-error {{invalid input constraint}}
}
#endif
