// All extension state, in a layout of the tests' own. state.S moves it with no
// help from the compiler or from <xise/context.h>.

#ifndef STATE_H
#define STATE_H

#define AT_CRF 0
#define AT_HI 512
#define AT_LO 528
#define AT_CARRY 544
#define AT_MMULCTL 548
#define AT_PRESENT 552
#define AT_FE 584
#define AT_ACC 616   // to load: eight words, to be multiplied by the ninth
#define AT_MMULN 652 // and mmulwords, both on ARC only
#define AT_AGU 660   // pointers, offsets and modifiers
#define AT_POLY 756  // and then m1 to m31
#define STATE_WORDS 541

#ifndef __ASSEMBLER__

#include <stdint.h>
#include <stdio.h>

void load_state(const uint32_t *state);

// It may change the state.
void dump_state(uint32_t *state);

// Loads `in`, calls hook(argument), and dumps the state to `out`. So no
// compiled code runs meanwhile, unless the hook is some.
void around(const uint32_t *in, uint32_t *out, void (*hook)(void *),
            void *argument);

static inline void print_around(const char *name, const uint32_t *in,
                                void (*hook)(void *), void *argument) {
  uint32_t out[STATE_WORDS] = {0};
  around(in, out, hook, argument);
  printf("%s", name);
  for (int i = 0; i < STATE_WORDS; i++)
    printf(" %x", out[i]);
  printf("\n");
}

#endif

#endif
