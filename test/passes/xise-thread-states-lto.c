// A state machine whose step is in another file is threaded at the link.
// RUN: for core in -mcpu=em -march=rv32imc; do \
// RUN:   xise-clang $core -O2 -flto -c -DSTEP %s -o %t.o && \
// RUN:   xise-clang $core -O2 -flto %s %t.o -o %t \
// RUN:     -mllvm -xise-trace=xise-thread-states 2>&1 | FileCheck %s && \
// RUN:   xise-run %t || exit 1; \
// RUN: done

// CHECK: xise-thread-states: main: threads a switch

int step(int state, char c);

#ifdef STEP
volatile int words, numbers, quotes;

int step(int state, char c) {
  switch (state) {
  case 0:
    if (c == '"')
      return quotes++, 3;
    return c > '9' ? 1 : 2;
  case 1:
    return c == ' ' ? words++, 0 : 1;
  case 2:
    return c == ' ' ? numbers++, 0 : 2;
  default:
    return c == '"' ? 1 : 3;
  }
}
#else
extern volatile int words, numbers, quotes;
const char *volatile text = "one 22 \"3 3\" four 5 ";

int main(void) {
  int state = 0;
  for (const char *p = text; *p; p++)
    state = step(state, *p);
  return words != 3 || numbers != 2 || quotes != 1;
}
#endif
