// Prints what ARC's builtins, attributes, constraints and modifiers give. The
// output must be that of GCC's code.

#include <stdio.h>

static volatile unsigned numbers[] = {0,       1,          2,          0x7fff,
                                      0x8000,  0xffff,     0x12345678, 1u << 31,
                                      -0x8000, 0x7fffffff, -2,         -1};

static volatile unsigned jli_base __attribute__((aux(0x290)));

struct __attribute__((uncached)) device {
  signed char byte;
  short half;
  int low : 5, high : 20;
  long long wide;
  int words[12];
};
static struct device first = {-3, -300, -7, 70000, -5000000000, {1, 2, 3}},
                     second;

__attribute__((noinline)) static int by_value(struct device d) {
  return d.byte + d.half + d.low + d.high + (int)(d.wide >> 8) + d.words[2];
}

static void compute(int x) {
  printf("%d %d %x %d %d", __builtin_arc_norm(x), __builtin_arc_normw(x),
         __builtin_arc_swap(x), __builtin_arc_ffs(x), __builtin_arc_fls(x));
  jli_base = x;
  printf(" %x", __builtin_arc_lr(0x290));
  __builtin_arc_sr(~x, 0x290);
  jli_base ^= 0x110;
  printf(" %x", jli_base);

  int y = x;
  __asm__("bset %0, %0, %1" : "+r"(y) : "Mr"(x));
  __asm__("bxor %0, %0, %1" : "+w"(y) : "Mr"(7));
  __asm__("add %0, %0, %1" : "+r"(y) : "rCal"(0x123456));
  __asm__("add %0, %0, %1" : "+W"(y) : "Cal"(77));
  __asm__("add%? %0, %0, %1" : "+r"(y) : "LI"(1000));
  __asm__("add %0, %0, %1" : "+c"(y) : "Ir"(5000));
  __asm__("add %0, %0, %1 + %2 + %3" : "+r"(y) : "N"(1), "O"(127), "P"(255));
  __asm__("add %0, %0, %1 + %2" : "+r"(y) : "CnL"(-64), "Cm2"(-256));
  __asm__("bxor %0, %0, %z1" : "+r"(y) : "C0p"(1 << 20));
  __asm__("bclr %0, %0, %M1" : "+r"(y) : "Ccp"(~8));
  __asm__("bmsk %0, %0, %Z1" : "+r"(y) : "C1p"(0x3fffffff));
  __asm__("add %0, %0, %p1" : "+r"(y) : "i"(0x500));
  __asm__("add r0, r0, 3" : "+x"(y));
  printf(" %x", y);

  long long pair = (long long)x << 20;
  __asm__("ld %0, %R1" : "=r"(y) : "o"(pair));
  printf(" %x", y);
  __asm__("ld %0, [%a1]" : "=r"(y) : "p"(&pair), "m"(pair));
  printf(" %x", y);
  __asm__("ld %0, %1" : "=r"(y) : "ATO"(x));
  printf(" %x\n", y);
}

int main(void) {
  for (unsigned i = 0; i < sizeof numbers / sizeof *numbers; i++)
    compute((int)numbers[i]);

  static _Alignas(16) char buffer[16];
  printf("%d %d\n", __builtin_arc_aligned(buffer, 16),
         __builtin_arc_aligned(buffer, 4096));

  struct device *volatile pointer = &first;
  pointer->high += pointer->low;
  pointer->wide *= 3;
  second = *pointer;
  *pointer = (struct device){0};
  printf("%d %d\n", by_value(second), by_value(*pointer));
  return 0;
}
