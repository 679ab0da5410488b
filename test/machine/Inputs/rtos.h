// What a program and its scheduler give each other.

#ifndef RTOS_H
#define RTOS_H

// The scheduler's. It runs task_entry twice in turns, with the arguments 0
// and 1.
_Noreturn void start_tasks(void);

// The program's. on_tick runs within the timer's interrupt.
void task_entry(void *argument);
void on_tick(void);

#endif
