// A preemptive task switch. The state of a task that is not running is saved in
// a frame on top of its own stack.

#ifndef SWITCH_H
#define SWITCH_H

#include <xise/core_context.h>

// The scheduler runs below the frame, so its parts keep the stack aligned.
#define CONTEXT_SIZE ((XISE_CORE_CONTEXT_SIZE + 15) / 16 * 16)
#ifdef __arc__
#define REGISTERS_SIZE (34 * 4)
#else
#define REGISTERS_SIZE (32 * 4)
#endif

#ifndef __ASSEMBLER__

typedef struct {
  union {
    xise_core_context extensions;
    char padded[CONTEXT_SIZE];
  };
#ifdef __arc__
  uint32_t registers[REGISTERS_SIZE / 4];
  // The core itself pushes these two.
  void (*pc)(void);
  uint32_t status32;
#else
  void (*pc)(void);
  uint32_t x1_to_x31[REGISTERS_SIZE / 4 - 1];
#endif
} frame;

// The handler of the timer's interrupt.
void switch_tasks(void);

// The program's scheduler: takes the task that ran, and returns the next.
frame *schedule(frame *task);

// Makes a task that starts in `entry`, which must never return.
static inline frame *new_task(void *stack_end, void (*entry)(void)) {
  frame *task = (frame *)stack_end - 1;
  *task = (frame){.pc = entry};
  xise_core_context_init(&task->extensions);
#ifdef __arc__
  // As the task that makes it, but with interrupts of all priorities on.
  enum { STATUS32 = 0xa, PRIORITIES = 15 << 1, IE_BIT = 31 };
  task->status32 = __builtin_arc_lr(STATUS32) | PRIORITIES | 1U << IE_BIT;
#endif
  return task;
}

#endif

#endif
