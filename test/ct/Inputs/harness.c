// Runs the case that its argument names. CASES lists them, as X(a) X(b).

#include "case.h"

uint32_t key[8];
_Alignas(4) uint8_t table[256];
volatile uint32_t sink;

void touch(void) { sink = 1; }

uint32_t scan(uint32_t index) {
  uint32_t found = 0;
  for (uint32_t i = 0; i < 256; i++)
    found = xise_ct_select((uint8_t)(i ^ index), found, table[i]);
  return found;
}

#define X(name) CASE(name);
CASES
#undef X

int main(int argc, char **argv) {
  for (uint32_t i = 0; i < 8; i++)
    key[i] = 0x9e3779b9 * (i + 1);
  xise_ct_secret(key, sizeof key);
#define X(name)                                                                \
  if (argc == 2 && strcmp(argv[1], #name) == 0) {                              \
    case_##name();                                                             \
    return 0;                                                                  \
  }
  CASES
  return 2;
}
