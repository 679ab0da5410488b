// Secrets on the whole machine. Each line that must be reported ends in a
// comment with the kind of leak and a name.

#include "firmware.h"
#include "switch.h"
#include <xise/instruction.h>
#include <xise/intrin.h>
#include <xise/sim.h>

static volatile uint32_t key = 0x1234567, ticks, sink, is_done;
static volatile uint8_t table[256];

// Its branches are on public values, and its registers and flags hold secrets
// most of the time.
static NOINLINE uint32_t stir(uint32_t x) {
  uint64_t sum = x;
  xise_mword_set(0, x);
  for (int i = 0; i < 3000; i++)
    sum += (sum << 3) + (x < (uint32_t)sum);
  xise_mword(1);
  return (uint32_t)(sum >> 32);
}

// It must not find the secrets of the code that it interrupts in its own state.
static NOINLINE void public_work(void) {
  xise_mword_set(0, ticks);
  for (int i = 0; i < 9; i++)
    xise_shacc();
  xise_mword(3);
  sink = table[xise_shacc() & 255];
}

static void next_tick(void) {
  ticks++;
  timer_set(timer_now() + 400);
}

static HANDLER_ATTRIBUTES void innocent_tick(void) {
  public_work();
  timer_set(timer_now() + 400 + ticks++ % 7);
}

static HANDLER_ATTRIBUTES void skipping(void) { skip_faulting_load(); }

XISE_INSTRUCTION(0, 1, 1)
void copy_word(uint32_t *to, const uint32_t *from) { *to = *from; }

static void innocent(void) {
  timer_start(innocent_tick, 0);
  uint32_t result = stir(key);
  timer_stop();

  // Output is no leak, and a device keeps no secret.
  uart_put((uint8_t)result);
  sink = table[UART[0]];

  uint32_t public = 1;
  copy_word(&result, &public);
  sink = table[result];
}

static HANDLER_ATTRIBUTES void leaky_tick(void) {
  if (key & 1) // branch in a handler
    sink = 1;
  next_tick();
}

static void in_handler(void) {
  timer_start(leaky_tick, 0);
  while (ticks < 3)
    ;
  timer_stop();
}

static void across_handlers(void) {
  timer_start(innocent_tick, 0);
  uint32_t result = stir(key);
  timer_stop();
  sink = table[result & 255];       // load from a register
  sink = table[xise_shacc() & 255]; // load from ACC
}

static frame *waiting;

frame *schedule(frame *task) {
  frame *next = waiting;
  waiting = task;
  timer_set(timer_now() + 300 + ticks++ % 7);
  return next;
}

static void secret_task(void) {
  uint32_t result = stir(key);
  sink = table[result & 255];       // load from a task's register
  sink = table[xise_shacc() & 255]; // load from a task's ACC
  for (;;)
    is_done = 1;
}

static void across_tasks(void) {
  static _Alignas(16) char stack[sizeof(frame) + 1024];
  waiting = new_task(stack + sizeof stack, secret_task);
  timer_start(switch_tasks, 0);
  while (!is_done)
    public_work();
  timer_stop();
}

// The load would have made its register public.
static void across_a_fault(void) {
  uint32_t value = key;
  handle_faults(skipping);
  LOAD_FROM_NOWHERE(value);
  sink = table[value & 255]; // load after a fault
}

static void through_an_instruction(void) {
  uint32_t from = key, to = 0;
  copy_word(&to, &from);
  sink = table[to & 255]; // load from a body's result
}

#ifdef __arc__
#define KEEP "sr %0, [0x400]\nmov %0, 0\nlr %0, [0x400]"
#define TO_TIMER(value) __builtin_arc_sr(value, LIMIT0)
#else
#define KEEP                                                                   \
  "csrw mscratch, %0\ncsrrw %0, mscratch, zero\ncsrw mepc, %0\ncsrr %0, mepc"
#define TO_TIMER(value) __asm__ volatile("csrs mie, %0" : : "r"((value) & 0x80))
#endif

static void through_the_core(void) {
  uint32_t value = key;
  __asm__ volatile(KEEP : "+r"(value));
  sink = table[value & 255]; // load from a special register
  TO_TIMER(value);           // control of the timer
  UART[3] = value & 2;       // device setting
}

static void leaky(void) {
  in_handler();
  across_handlers();
  across_tasks();
  across_a_fault();
  through_an_instruction();
  through_the_core();
}

#ifndef __arc__
static void deadline(void) {
  MTIMECMP[0] = key; // device deadline
}

static void return_address(void) {
  uint32_t address = key >> 30;
  __asm__ volatile("la t0, 1f\nadd %0, %0, t0\ncsrw mepc, %0\n"
                   "li t0, 3 << 11\ncsrs mstatus, t0\nmret\n1:"
                   : "+r"(address)
                   :
                   : "t0");
}

static void paging(void) {
  __asm__ volatile("csrw satp, %0" : : "r"(1U << 31));
}

// The check does not know this instruction, but it never runs.
static void emulated(void) {
  handle_faults(skipping);
  __asm__ volatile(".insn r 0x53, 0, 0, x1, x2, x3" : : "r"(key));
}
#endif

int main(void) {
  static const Scene scenes[] = {SCENE(innocent),
                                 SCENE(leaky),
#ifndef __arc__
                                 SCENE(deadline),
                                 SCENE(return_address),
                                 SCENE(paging),
                                 SCENE(emulated),
#endif
                                 {0}};
  xise_ct_secret((const void *)&key, sizeof key);
  return play(scenes);
}
