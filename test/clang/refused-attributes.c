// An attribute whose loss would give a wrong program is an error, wherever it
// stands and whatever happens to warnings.
// DEFINE: %{verify} = -ferror-limit=0 -fsyntax-only -Xclang -verify
// RUN: %arc -std=c23 -fdeclspec -w %{verify}=all,arc %s
// RUN: %arc -xc++ -fdeclspec -w %{verify}=all,arc,cxx %s
// RUN: %arc -std=c23 -fdeclspec -DSYSTEM %{verify}=all,arc %s
// RUN: %rv32i -w %{verify}=all %s
// RUN: %rv64 -DSYSTEM %{verify}=all %s
//
// A hosted target has a loader.
// RUN: xise-clang --target=riscv64-linux-gnu -fsyntax-only %s
//
// An object of another compiler does not link.
// RUN: clang-19 --target=riscv32-unknown-elf -march=rv32imc -DSTOCK -c %s -o %t.o
// RUN: not %rv32i %t.o -o %t.elf 2>&1 | FileCheck %s
// CHECK: error: an object uses an ifunc, but no loader runs its resolver

#ifdef SYSTEM
#undef SYSTEM
#define IS_INCLUDED
#include __FILE__
#else
#ifdef IS_INCLUDED
#pragma GCC system_header
#endif

static int zero(void) { return 0; }
int (*resolve(void))(void) { return zero; }
// all-error-re@+1 {{the attribute 'ifunc' is not supported on {{ARC|RISC-V}}: no loader runs}}
int chosen(void) __attribute__((ifunc("resolve")));
int main(void) { return chosen(); }

#if __has_attribute(ifunc) && !defined __linux__ && !defined STOCK
#error "a program that asks must learn that it needs another way"
#endif

#ifdef __arc__
// clang-format off
// arc-error@+1 {{the attribute 'interrupt' is not supported on ARC: the function would not save registers}}
__attribute__((interrupt("ilink"))) void timer_handler(void) {}
// arc-error@+1 {{the attribute 'uncached' is not supported on ARC: accesses would not bypass the cache}}
typedef volatile unsigned port __attribute__((uncached));
// arc-error@+1 {{the attribute 'aux' is not supported on ARC: the variable would be in memory}}
static volatile int count __attribute__((aux(0x21)));
int in_rom(void) __attribute__((jli_fixed(2)));    // arc-error {{'jli_fixed'}}
int secure(void) __attribute__((secure_call(2)));  // arc-error {{'secure_call'}}

// The spellings.
void a(void) __attribute((used, __interrupt__, weak)); // arc-error {{'interrupt'}}
[[gnu::interrupt("firq")]] void b(void);               // arc-error {{'interrupt'}}
[[__gnu__::__aux__(1)]] int c;                         // arc-error {{'aux'}}
[[clang::uncached]] int d;                             // arc-error {{'uncached'}}
[[uncached]] int e;                                    // arc-error {{'uncached'}}
__declspec(interrupt) void f(void);                    // arc-error {{'interrupt'}}
#define UNCACHED __attribute__((__uncached__))
#ifdef __cplusplus
[[using gnu: used, aux(1)]] int g;                     // cxx-error {{'aux'}}
template <class T> using device = T UNCACHED;          // cxx-error {{'uncached'}}
#endif

// The positions.
struct UNCACHED registers { int status; };             // arc-error {{'uncached'}}
struct device_block { int UNCACHED status; };          // arc-error {{'uncached'}}
struct registers UNCACHED *block;                      // arc-error {{'uncached'}}
int *UNCACHED pointer, (UNCACHED *nested);             // arc-error 2 {{'uncached'}}
int [[gnu::uncached]] typed, row[2] [[gnu::uncached]]; // arc-error 2 {{'uncached'}}
void (*__attribute__((interrupt("ilink"))) vector)(void); // arc-error {{'interrupt'}}
int positions(int UNCACHED *p) {                       // arc-error {{'uncached'}}
  __typeof__(int UNCACHED) local = *p;                 // arc-error {{'uncached'}}
  [[gnu::uncached]] local++;                           // arc-error {{'uncached'}}
  return local + *(volatile int UNCACHED *)0x1000;     // arc-error {{'uncached'}}
}
// clang-format on

// Hints, another vendor's attributes and other uses of the names pass.
__attribute__((long_call, jli_always)) void far(void);
__attribute__((short_call)) void near(void);
[[vendor::interrupt]] void theirs(void);
int interrupt, uncached, aux __attribute__((aligned(sizeof uncached)));
#endif
#endif
