// Two tasks run the same work on different numbers, first each alone and then
// in turns. Exits with 1 if that changes a result.

#include <xise/context.h>
#include <xise/intrin.h>

enum { FRAME_WORDS = 15, STACK_WORDS = 1024, MAX_WORDS = 3 };

typedef struct {
  xise_context context;
  uintptr_t *stack;
} task;

typedef struct {
  uint32_t *result;
  const uint32_t *a, *b, *n;
  uint32_t words;
} product;

void switch_task(task *from, task *to);
void product_with_pause(const product *p, task *from, task *to, uint32_t steps);

static task tasks[2];
static uint32_t second_digest;
static int second_is_done;

// Task `self` has numbers of 3 - self words, and gives way to `next`.
static uint32_t work(uint32_t self, task *next) {
  uint32_t x[MAX_WORDS] = {self + 5, 77, 3}, digest = 0;
  const uint32_t b[MAX_WORDS] = {0x9e3779b9, 12345};
  const uint32_t n[MAX_WORDS] = {0xfffffff1 - 2 * self, ~self, 0xf0000000};
  const product p = {x, x, b, n, MAX_WORDS - self};

  xise_present_set_block(self);
  xise_present_set_iblock(self);
  xise_present_set_key(0, self), xise_present_set_key(1, 1);
  xise_present_set_key(2, 2), xise_present_set_key(3, 3);
  xise_rsacc();
  for (uint32_t steps = 1; steps <= 32 * p.words; steps++) {
    // In place, so a product that wrongly ran again would show.
    product_with_pause(&p, &tasks[self], next, steps);
    xise_enc64(x[0], xise_keysch(steps));
    xise_dec64(x[0], x[1]);
    xise_mword_set(7, x[0]);
    switch_task(&tasks[self], next);
    xise_mword(x[1]);
    digest = 3 * digest + xise_shacc() + x[0];
  }
  return digest +
         (uint32_t)(xise_present_get_block() - xise_present_get_iblock());
}

static void second_task(void) {
  second_digest = work(1, &tasks[0]);
  second_is_done = 1;
  for (;;)
    switch_task(&tasks[1], &tasks[0]);
}

int main(void) {
  uint32_t first_alone = work(0, &tasks[0]), second_alone = work(1, &tasks[1]);

  static uintptr_t stack[STACK_WORDS];
  stack[STACK_WORDS - 1] = (uintptr_t)second_task;
  tasks[1].stack = stack + STACK_WORDS - FRAME_WORDS;
  xise_context_init(&tasks[1].context);

  return work(0, &tasks[1]) != first_alone || !second_is_done ||
         second_digest != second_alone;
}
