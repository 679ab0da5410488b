// Many kinds of code, and builtins from the start, middle and end of Clang's
// and LLVM's tables, which would show a shift in their numbering.

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

struct large {
  uint64_t words[5];
  unsigned flag : 3;
};

_Thread_local int counter;
extern struct large pass(struct large);

int branches(int x, const char *text) {
  switch (x) {
  case 0:
    return __builtin_abs(*text);
  case 1:
    return __builtin_clz((unsigned)counter);
  case 2:
    return (int)__builtin_strlen(text);
  case 3:
    return __builtin_popcountll((uint64_t)counter * 0x123456789);
  case 4:
    return (int)__builtin_bswap32((uint32_t)counter);
  case 5:
    return __builtin_mul_overflow(counter, *text, &x) ? -1 : x;
  default:
    __builtin_trap();
  }
}

double variadic(int count, ...) {
  va_list list;
  va_start(list, count);
  double sum = 0;
  while (count--)
    sum = __builtin_fma(sum, 0.5, __builtin_fabs(va_arg(list, double)));
  va_end(list);
  return sum;
}

void loops(int32_t *restrict out, const int16_t *in, size_t length) {
  int32_t *scratch = __builtin_alloca(length * sizeof *out);
  for (size_t i = 0; i < length; i++)
    scratch[i] = in[i] * 7 / 3;
  __builtin_memmove(out, scratch, length * sizeof *out);
}

unsigned by_value(struct large x) {
  x.flag++;
  return pass(x).flag;
}

#ifdef __riscv_zbb
uint32_t last_riscv_builtins(uint32_t x) {
  return __builtin_riscv_orc_b_32(x) + __builtin_riscv_clz_32(x);
}
#endif
