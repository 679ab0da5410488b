// Every way to get from one function to another.

#include <setjmp.h>
#include <stdlib.h>

#define KEPT __attribute__((noinline))

volatile unsigned sink;

KEPT void leaf(void) {
  for (int i = 0; i < 10; i++)
    sink = sink + 1;
}

// NOLINTBEGIN(misc-no-recursion)
KEPT void tree(int depth) {
  leaf();
  if (depth > 0) {
    tree(depth - 1);
    tree(depth - 1);
  }
  sink = 0;
}

void pong(unsigned turns);

KEPT void ping(unsigned turns) {
  sink = 1;
  if (turns)
    pong(turns - 1);
}

KEPT void pong(unsigned turns) {
  sink = 2;
  ping(turns);
}

KEPT void tail(void) {
  sink = 3;
  leaf();
}

static jmp_buf way_out;

KEPT void sinking(int depth) {
  if (depth == 0)
    longjmp(way_out, 1);
  if (sink < 0x7fffffff)
    sinking(depth - 1);
  sink = 4;
}
// NOLINTEND(misc-no-recursion)

KEPT void escaping(void) {
  if (!setjmp(way_out))
    sinking(3);
  leaf();
  sink = 5;
}

KEPT void roomy(void) {
  volatile char room[1000];
  unsigned index = sink % sizeof room;
  room[index] = 0;
  leaf();
  sink = room[index];
}

static inline void inlined(void) { sink = sink + 12345; }

void (*volatile indirect)(void) = leaf;

// The argument is the number of rounds.
int main(int argc, char **argv) {
  for (long round = argc > 1 ? strtol(argv[1], NULL, 10) : 1; round--;) {
    tree(4);
    ping(20);
    tail();
    escaping();
    roomy();
    indirect();
    inlined();
  }
  return 0;
}
