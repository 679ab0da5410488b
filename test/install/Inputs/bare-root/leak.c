#include <stdint.h>

static volatile uint8_t table[256];

int leak(const uint8_t *secret) { return table[*secret]; }
