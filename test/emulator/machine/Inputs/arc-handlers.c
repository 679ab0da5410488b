// Two timers interrupt a computation all the time, and the faster one also the
// other's handler. All three use loops. The result must be what it is without
// interrupts.

#include <stdint.h>

enum {
  AUX_IRQ_CTRL = 0xe,
  COUNT0 = 0x21,
  CONTROL0 = 0x22,
  LIMIT0 = 0x23,
  AUX_IRQ_ACT = 0x43,
  COUNT1 = 0x100,
  CONTROL1 = 0x101,
  LIMIT1 = 0x102,
  IRQ_PRIORITY = 0x206,
  IRQ_SELECT = 0x40b,
};

static uint32_t words[16];
static volatile uint32_t ticks[2], nested, wrong, short_hash, long_hash;

#ifdef INLINE_HASH
__attribute__((always_inline)) static inline
#else
__attribute__((noipa)) static
#endif
    uint32_t
    hash(unsigned count, unsigned rounds) {
  uint64_t sum = 1;
  while (rounds--)
    for (unsigned i = 0; i < count; i++)
      sum = (sum >> 7 | sum << 57) + (uint64_t)words[i] * (uint32_t)sum;
  return sum ^ sum >> 32;
}

__attribute__((interrupt("ilink"))) static void on_slow_timer(void) {
  wrong += hash(16, 1) != long_hash;
  ticks[0]++;
  __builtin_arc_sr(0, COUNT0);
  __builtin_arc_sr(1, CONTROL0);
}

__attribute__((interrupt(FAST_KIND))) static void on_fast_timer(void) {
  nested += __builtin_arc_lr(AUX_IRQ_ACT) == (1 << 5 | 1);
  if (hash(3, 1) != short_hash)
    wrong++;
  __builtin_arc_sr(20 + ticks[1]++ % 199, LIMIT1);
  __builtin_arc_sr(0, COUNT1);
  __builtin_arc_sr(1, CONTROL1);
}

int main(void) {
  void (*volatile * vectors)(void) = (void (**)(void))0x80000000;
  for (unsigned i = 0; i < 16; i++)
    words[i] = 0x9e3779b9 * (i + 1);
  short_hash = hash(3, 1);
  long_hash = hash(16, 1);
  uint32_t expected = hash(16, 2000);

  vectors[16] = on_slow_timer;
  vectors[17] = on_fast_timer;
  __builtin_arc_sr(SAVED, AUX_IRQ_CTRL);
  __builtin_arc_sr(16, IRQ_SELECT);
  __builtin_arc_sr(5, IRQ_PRIORITY);
  __builtin_arc_sr(1009, LIMIT0);
  __builtin_arc_sr(0, COUNT0);
  __builtin_arc_sr(1, CONTROL0);
  __builtin_arc_sr(9, CONTROL1);
  __builtin_arc_seti(0x1f);
  uint32_t result = hash(16, 2000);
  __builtin_arc_clri();

  if (ticks[0] < 100 || ticks[1] < 1000 || nested < 100)
    return 2;
  return result != expected || wrong ? 3 : 0;
}
