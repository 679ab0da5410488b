// Reads pairs of raw elements, and prints the raw result of each operation.

#include "field25519/field.h"

#include <stdio.h>

static void show(const fe *x) {
  for (int i = FE_TOP; i >= 0; i--)
    printf("%08lx", (unsigned long)x->limb[i]);
  putchar(' ');
}

int main(void) {
  fe pair[2], r;
  fe *a = &pair[0], *b = &pair[1];
  while (fread(pair, sizeof pair, 1, stdin) == 1) {
    xise_fe_mul(&r, a, b);
    show(&r);
    xise_fe_square(&r, a);
    show(&r);
    xise_fe_sub(&r, a, b);
    show(&r);
    xise_fe_add_times_a24(&r, a, b);
    show(&r);
    xise_fe_from_integer(&r, a);
    show(&r);
    xise_fe_to_integer(&r, a);
    show(&r);
    xise_fe_add_sub(a, b);
    show(a);
    show(b);
    putchar('\n');
  }
  return 0;
}
