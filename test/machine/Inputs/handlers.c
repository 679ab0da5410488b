// Prints the state after each of several handlers has changed all of it. As a
// control, it also prints the state after the same code has run as a function.

#include "state.h"
#include "timer.h"
#include <xise/intrin.h>

extern const uint32_t first[], second[];

static uint32_t interrupts;
static volatile uint32_t sink;
static uint32_t memory[4 * 40];

#define EIGHT(X, n)                                                            \
  X(n##0) X(n##1) X(n##2) X(n##3) X(n##4) X(n##5) X(n##6) X(n##7)
#define FORTY(X)                                                               \
  EIGHT(X, 00) EIGHT(X, 01) EIGHT(X, 02) EIGHT(X, 03) EIGHT(X, 04)
#define LOAD(n) xise_crf_t v##n = xise_crf_ld(memory + 4 * (n));
#define STORE(n) xise_crf_st(memory + 4 * (n), v##n);
#define LOAD_MALU(n) xise_malu_t m##n = xise_malu_ld(memory + (n), 2);
#define STORE_MALU(n) xise_malu_st(memory + (n), xise_malu_add(m##n, m000), 2);
#define SET_FE(n) xise_mword_set(n, sink + (n));

// With more live values than the CRF or the MALU has registers.
static inline __attribute__((always_inline)) void change_by_values(void) {
  xise_present_set_block(1);
  xise_present_set_iblock(2);
  xise_keysch(3);
  EIGHT(SET_FE, 0)
  xise_mword(4);

  FORTY(LOAD)
  __asm__ volatile("" : : : "memory");
  v000 = xise_crf_mul(v001, v002, &v003);
  xise_crf_set_carry(0);
  FORTY(STORE)

#if XISE_HAS_MALU
  FORTY(LOAD_MALU)
  __asm__ volatile("" : : : "memory");
  xise_malu_poly(xise_malu_ld(&(uint32_t){0x11b}, 1));
  FORTY(STORE_MALU)
#endif

#if XISE_HAS_XY
  xise_agu_set_pointer(7, memory);
  xise_agu_set_offset(3, 8);
  xise_agu_set_modifier(11, 7 | 8 | 3 << 4);
  sink = xise_agu_read(11);
#endif
}

// With only those instructions whose effect on the state is implicit.
static inline __attribute__((always_inline)) void change_implicitly(void) {
  xise_enc64(sink, 1);
  xise_dec64(sink, 2);
  sink = xise_shacc();
  xise_crf_lut_load(memory);
  sink = xise_crf_lut(sink);
  xise_crf_st(memory, xise_crf_add(xise_crf_zext(sink), xise_crf_zext(1)));
}

static void acknowledge(void) {
  timer_set(TIMER_NEVER);
  interrupts++;
}

__attribute__((noinline)) static void by_values(void *unused) {
  (void)unused;
  change_by_values();
}

__attribute__((noinline)) static void implicitly(void *unused) {
  (void)unused;
  change_implicitly();
}

__attribute__((noinline)) static void by_assembly(void *unused) {
  (void)unused;
  load_state(second);
}

#define HANDLER(name, statement)                                               \
  HANDLER_ATTRIBUTES __attribute__((flatten)) static void name(void) {         \
    statement;                                                                 \
    acknowledge();                                                             \
  }

HANDLER(leaf_by_values, change_by_values())
HANDLER(leaf_implicitly, change_implicitly())
HANDLER(caller_of_c, (by_values(0), implicitly(0)))
HANDLER(caller_of_assembly, load_state(second))

// Lets in the interrupt that is pending.
static void open_window(void *unused) {
  (void)unused;
  timer_enable();
  __asm__ volatile("nop");
  timer_stop();
}

static void interrupt_with(const char *name, void (*handler)(void)) {
  timer_start(handler, TIMER_NEVER);
  timer_stop();
  timer_set(0);
  print_around(name, first, open_window, 0);
}

int main(void) {
  print_around("by_values", first, by_values, 0);
  print_around("implicitly", first, implicitly, 0);
  print_around("by_assembly", first, by_assembly, 0);

  interrupt_with("leaf_by_values", leaf_by_values);
  interrupt_with("leaf_implicitly", leaf_implicitly);
  interrupt_with("caller_of_c", caller_of_c);
  interrupt_with("caller_of_assembly", caller_of_assembly);
  return interrupts != 4;
}
