// Two tasks repeat X25519, AES, and work for each other extension of the core,
// with keys of their own. Prints each one's X25519 and AES results from before
// the tasks start, and then the counts of what went wrong under the tick.
//
// The test defines ROUNDS, WORDS for own-state.h, and for each task SCALARS and
// POINTS.

#include "own-state.h"
#include "rtos.h"
#include "state.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xise/aes.h>
#include <xise/b163.h>
#include <xise/intrin.h>
#include <xise/present.h>
#include <xise/x25519.h>

enum { BLOCKS = 16 };

typedef struct {
  uint32_t present;
  uint8_t shared[32], block[16], point[43], own_state_held;
} results;

static const uint8_t scalars[2][32] = SCALARS, points[2][32] = POINTS;
static xise_aes_key aes[2];
static results expected[2];
static volatile unsigned wrong[2], is_done[2], inherited, ticks, found_partial;

static void work(uintptr_t task, results *r) {
  memset(r, 0, sizeof *r);
  if (xise_x25519(r->shared, scalars[task], points[task]) != XISE_OK)
    memset(r->shared, 0, sizeof r->shared);
  // With xcrf, the two directions keep different tables in the CRF.
  for (int i = 0; i < BLOCKS; i++)
    (task ? xise_aes_decrypt : xise_aes_encrypt)(&aes[task], r->block,
                                                 r->block);

  for (int i = 0; i < XISE_HAS_PRESENT * 20 * BLOCKS; i++) {
    xise_present_key key;
    xise_present128_init(&key, scalars[task]);
    r->present = (uint32_t)xise_present_encrypt(&key, r->present);
  }
#if XISE_HAS_MALU
  if (xise_b163_public(r->point, (const uint8_t[21]){0, 1, task}) != XISE_OK)
    memset(r->point, 0, sizeof r->point);
#endif
#if XISE_HAS_USER
  r->own_state_held = 1;
  for (uint32_t i = 0; i < 200 * BLOCKS; i++) {
    fill(2 * i + task);
    r->own_state_held &= holds(2 * i + task);
  }
#endif
}

static void finish(void) {
  printf("wrong %u\ninherited %u\nfound_partial %u\nticks %u\n",
         wrong[0] + wrong[1], inherited, found_partial, ticks);
  exit(0);
}

void task_entry(void *argument) {
  static uint32_t at_start[2][STATE_WORDS];
  uintptr_t task = (uintptr_t)argument;
  dump_state(at_start[task]);
  for (int i = 0; i < STATE_WORDS; i++)
    inherited |= at_start[task][i] != 0;
#if XISE_HAS_USER
  inherited |= !holds(0);
#endif

  for (int round = 0; round < ROUNDS; round++) {
    results r;
    work(task, &r);
    wrong[task] += memcmp(&r, &expected[task], sizeof r) != 0;
  }
  is_done[task] = 1;
  while (task || !is_done[1])
    ;
  finish();
}

void on_tick(void) {
#if XISE_HAS_MMUL
  uint32_t control;
#ifdef __arc__
  __asm__ volatile("lr %0, [mmulctl]" : "=r"(control));
#else
  __asm__ volatile("csrr %0, mmulctl" : "=r"(control));
#endif
  // From here on, a multiplication might never end.
  found_partial = control & 1;
  if (found_partial)
    finish();
#endif
  // A handler in C may use the extensions too.
  uint8_t block[16] = {0};
  if (++ticks % 16 == 0 && XISE_HAS_CRF)
    xise_aes_decrypt(&aes[0], block, block);
}

static void print(const char *name, int task, const uint8_t *bytes, int size) {
  printf("%s%d ", name, task);
  for (int i = 0; i < size; i++)
    printf("%02x", bytes[i]);
  printf("\n");
}

int main(void) {
  for (int task = 0; task < 2; task++) {
    if (xise_aes_init(&aes[task], scalars[task], 16) != XISE_OK)
      return 1;
    work(task, &expected[task]);
    print("x25519_", task, expected[task].shared, 32);
    print("aes_", task, expected[task].block, 16);
  }
  // libxise has wiped these, but a new task must not count on that.
#if XISE_HAS_PRESENT
  xise_present_set_key(0, 1);
#endif
#if XISE_HAS_MWORD
  xise_mword_set(0, 1);
#endif
#if XISE_HAS_USER
  fill(1);
#endif
  start_tasks();
}
