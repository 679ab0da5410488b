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
int in_rom(void) __attribute__((jli_fixed(2)));    // arc-error {{'jli_fixed'}}
int secure(void) __attribute__((secure_call(2)));  // arc-error {{'secure_call'}}

// The spellings.
void a(void) __attribute((used, __jli_fixed__, weak));   // arc-error {{'jli_fixed'}}
[[gnu::jli_fixed(1)]] void b(void);                      // arc-error {{'jli_fixed'}}
[[__gnu__::__jli_fixed__(1)]] int c;                     // arc-error {{'jli_fixed'}}
[[clang::secure_call]] int d;                            // arc-error {{'secure_call'}}
[[secure_call]] int e;                                   // arc-error {{'secure_call'}}
__declspec(jli_fixed) void f(void);                      // arc-error {{'jli_fixed'}}
#define SECURE __attribute__((__secure_call__))
#ifdef __cplusplus
[[using gnu: used, jli_fixed(1)]] int g;                 // cxx-error {{'jli_fixed'}}
template <class T> using device = T SECURE;              // cxx-error {{'secure_call'}}
#endif

// The positions.
struct SECURE registers { int status; };                 // arc-error {{'secure_call'}}
struct device_block { int SECURE status; };              // arc-error {{'secure_call'}}
struct registers SECURE *block;                          // arc-error {{'secure_call'}}
int *SECURE pointer, (SECURE *nested);                   // arc-error 2 {{'secure_call'}}
int [[gnu::secure_call]] typed, row[2] [[gnu::secure_call]]; // arc-error 2 {{'secure_call'}}
void (*__attribute__((jli_fixed(1))) vector)(void);      // arc-error {{'jli_fixed'}}
int positions(int SECURE *p) {                           // arc-error {{'secure_call'}}
  __typeof__(int SECURE) local = *p;                     // arc-error {{'secure_call'}}
  [[gnu::secure_call]] local++;                          // arc-error {{'secure_call'}}
  return local + *(volatile int SECURE *)0x1000;         // arc-error {{'secure_call'}}
}
// clang-format on

// Hints, another vendor's attributes and other uses of the names pass.
__attribute__((long_call, jli_always)) void far(void);
__attribute__((short_call)) void near(void);
[[vendor::jli_fixed]] void theirs(void);
int jli_fixed, secure_call __attribute__((aligned(sizeof jli_fixed)));
#endif
#endif
