// The timer's handler for arc-steps.c, which GCC compiles too. With CALLS, a
// callee does its work. With CARELESS, it keeps only r0 to r12 and blink.

#include "arc-work.h"

struct job theirs = HANDLER;
int32_t their_x[TAPS], their_y[TAPS];
volatile int their_taps = TAPS;

static volatile unsigned control __attribute__((aux(0x22)));

#if defined(CALLS) || defined(CARELESS)
__attribute__((noinline, used)) static
#else
ALWAYS
#endif
    void
    work(void) {
  uint32_t address = 0;
  __asm__("mov %0, ilink" : "=r"(address));
  interrupted_at = address;
  control = 0;
  for (int i = 0; i < TAPS; i++) {
    their_x[i] = theirs.x[i];
    their_y[i] = theirs.y[i];
  }
  handler_errors +=
      !is_filter_right(their_x, their_y, their_taps, theirs.filtered) +
      !is_chain_right(&theirs);
  // GCC has only the twin, and in a handler with both a call and a local array
  // it restores the loop wrongly.
#if XISE_HAS_MMUL || defined(CALLS)
  handler_errors += !is_product_right(&theirs);
#endif
  handled++;
}

#ifdef CARELESS
__attribute__((naked)) void vector_16(void) {
  __asm__(
      ".irp r, r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, blink\n"
      "push \\r\n.endr\n"
      "bl @work\n"
      "sr 2, [mmulctl]\n" // DONE, so that the interrupted product ends
      ".irp r, blink, r12, r11, r10, r9, r8, r7, r6, r5, r4, r3, r2, r1, r0\n"
      "pop \\r\n.endr\n"
      "rtie");
}
#else
__attribute__((interrupt("ilink"))) void vector_16(void) { work(); }
#endif
