// RUN: %arc -O0 -mllvm -verify-machineinstrs %s -o %t && xise-run %t | FileCheck %s
// RUN: %arc -O2 -mllvm -verify-machineinstrs %s -o %t && xise-run %t | FileCheck %s
// RUN: %arc -Os -flto %s -o %t && xise-run %t | FileCheck %s
// RUN: %arc -DRANGE -S -Xclang -verify=range %s -o /dev/null
// RUN: %arc -DHALF -S -Xclang -verify=half %s -o /dev/null

#include <stdint.h>
#include <stdio.h>

int sp = 30, words[2] = {5, 6};

__attribute__((naked, noinline)) int increment(int x) {
  __asm__("j_s.d [blink]\n\tadd r0, r0, 1");
}

// Wherever it is scheduled, its label must not become the end of the loop.
__attribute__((noinline)) int sum_with_label(const int *p, int n) {
  int sum = 1;
  for (int i = 0; i < n; i++) {
    sum += p[i];
    __asm__("brge %0, 0, 1f\n\tneg %0, %0\n1:" : "+r"(sum));
  }
  return sum;
}

int main(void) {
  int a, b = 7;
  __asm__("add_s %0, %1, %2" : "=q"(a) : "q"(b), "K"(3));
  __asm__("add %0, %0, %1\n\tsub %0, %0, %2" : "+r"(b) : "I"(-2048), "L"(63));
  printf("%d %d\n", a, b);
  // CHECK: 10 -2104

  __asm__("ld%U1 %0, %1" : "=r"(a) : "m"(words[1]));
  __asm__("ld %0, [%1]" : "=w"(b) : "i"(&sp));
  __asm__("st %1, %0" : "=m"(words[0]) : "c"(a + b));
  printf("%d\n", words[0]);
  // CHECK-NEXT: 36

  uint64_t wide = 0x1ffffffff;
  __asm__("add.f %L0, %L0, 1\n\tadc %H0, %H0, 0" : "+r"(wide) : : "cc");
  printf("%llx\n", (unsigned long long)wide);
  // CHECK-NEXT: 200000000

  register int pinned __asm__("r20") = 4;
  __asm__("asl r20, r20, 2" : "+r"(pinned));
  a = pinned;
  __asm__ volatile("mov r13, 0\n\tmov blink, 0" : : : "r13", "r31");
  printf("%d %d\n", a, increment(8));
  // CHECK-NEXT: 16 9

  // The compiler leaves lp_count to a loop in the assembly.
  volatile int turns = 3;
  b = 0;
  for (int i = 0, n = turns; i < n; i++)
    __asm__("mov lp_count, 4\n\tlp 1f\n\tadd %0, %0, 1\n1:"
            : "+r"(b)
            :
            : "lp_count");
  printf("%d\n", b);
  // CHECK-NEXT: 12

  // Neither a load nor a product can write lp_count.
  a = turns;
  b = 0;
  __asm__("lp 1f\n\tadd %1, %1, 1\n1:" : "+l"(a), "+r"(b));
  register int product __asm__("lp_count") = turns * b;
  __asm__("lp 1f\n\tadd %1, %1, 1\n1:" : "+r"(product), "+r"(b));
  printf("%d\n", b);
  // CHECK-NEXT: 12

  printf("%d\n", sum_with_label((int[]){1, 2, -9, 4}, turns + 1));
  // CHECK-NEXT: {{^}}9{{$}}

  void *thread;
  __asm__("mov %0, r25" : "=r"(thread));
  printf("%d\n", thread == __builtin_thread_pointer());
  // CHECK-NEXT: 1

  __asm__ goto("brne %0, 0, %l[out]" : : "r"(b) : : out);
  puts("fell through");
out:
  puts("out");
  // CHECK-NEXT: out
  return 0;
}

void wrong(int x) {
#ifdef RANGE
  // range-error@+1 {{value '64' out of range for constraint 'L'}}
  __asm__("add r0, r0, %0" : : "L"(64));
#elif defined(HALF)
  // half-error@+1 {{invalid operand in inline asm}}
  __asm__("add r0, r0, 1 ; %H0" : : "r"(x));
#endif
}
