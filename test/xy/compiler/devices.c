// An array whose address may reach a device stays out of the banks. Every array
// here is read in a loop, and its name says where it must end up.
// RUN: %xy -O1 -mxy-size=64K -S %s -o - | %python %S/Inputs/placed.py %s
// RUN: %xy -O2 -mxy-size=64K -S %s -o - | %python %S/Inputs/placed.py %s
// RUN: %xy -O3 -mxy-size=64K -ffreestanding -S %s -o - | \
// RUN:   %python %S/Inputs/placed.py %s
// RUN: %xy -O2 -mxy-size=64K -S %s -o %t.s -Rpass=xy 2>&1 | FileCheck %s

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#define OUT_OF_LINE __attribute__((noinline))
#define ARRAY(name)                                                            \
  uint32_t name[64];                                                           \
  uint32_t sum_##name(void) {                                                  \
    uint32_t sum = 0;                                                          \
    for (int i = 0; i < 64; i++)                                               \
      sum += name[i];                                                          \
    return sum;                                                                \
  }
#define NUMBER (*(volatile uint32_t *)0xF0001000)
#define POINTER (*(void *volatile *)0xF0001004)

void *memcpy(void *, const void *, size_t), *memchr(const void *, int, size_t);
void *allocate(size_t);
void note(uintptr_t), look_at(const void *);

// Integers

// CHECK-DAG: 'stays_written' stays in ordinary memory: its address becomes an integer
ARRAY(stays_written)
void write_number(void) { NUMBER = (uintptr_t)stays_written; }

ARRAY(stays_passed_out)
void pass_out(int i) { note((uintptr_t)&stays_passed_out[i] | 1); }

ARRAY(stays_halved)
uint16_t low_half(void) { return (uint16_t)(uintptr_t)stays_halved; }

ARRAY(stays_compared)
int is_reachable(int i) {
  return (uintptr_t)&stays_compared[i] >> 28 == NUMBER;
}

ARRAY(stays_in_table)
const uintptr_t numbers[] = {0, (uintptr_t)stays_in_table + 4};

extern char ram_start[];
ARRAY(stays_relative)
void write_relative(void) { NUMBER = (char *)stays_relative - ram_start; }

// Pointers

// CHECK-DAG: 'stays_pointed_to' stays in ordinary memory: it is volatile, or its address reaches a volatile access
ARRAY(stays_pointed_to)
void write_pointer(int i) { POINTER = stays_pointed_to + i; }

ARRAY(stays_unqualified)
void write_plainly(void) { ((void **)0xF0001000)[3] = stays_unqualified; }

ARRAY(stays_ping)
ARRAY(stays_pong)
void select_one(int which) { POINTER = which ? stays_ping : stays_pong; }

ARRAY(stays_walked)
void walk(int n) {
  for (uint32_t *p = stays_walked; *p != n; p += *p)
    POINTER = p;
}

ARRAY(stays_aliased)
extern uint32_t other_name[64] __attribute__((alias("stays_aliased")));
void write_alias(void) { POINTER = other_name; }

// Assembly

// CHECK-DAG: 'stays_operand' stays in ordinary memory: its address reaches assembly
ARRAY(stays_operand)
ARRAY(stays_memory_operand)
ARRAY(stays_named)
ARRAY(stays_named_at_top)
void assemble(void) {
  __asm__ volatile("sr %0, [0x680]" : : "r"(stays_operand + 1));
  __asm__ volatile("prefetch %0" : : "m"(stays_memory_operand[2]));
  __asm__ volatile("mov r0, @stays_named+4" : : : "r0");
}
__asm__(".pushsection .data\n.word stays_named_at_top\n.popsection");

// Calls

OUT_OF_LINE static void start(void *buffer) { NUMBER = (uintptr_t)buffer; }
OUT_OF_LINE void start_at(uint32_t *buffer, int i) { start(buffer + i); }
ARRAY(stays_two_calls_away)
void call_twice(int i) { start_at(stays_two_calls_away, i); }

ARRAY(stays_returned)
OUT_OF_LINE uint32_t *get_buffer(int i) { return stays_returned + i; }
void write_result(int i) { POINTER = get_buffer(i); }

static void start_channel(short channel, void *buffer) { POINTER = buffer; }
void (*driver)(short, void *) = start_channel;
ARRAY(stays_called_indirectly)
void call_driver(void) { driver(1, stays_called_indirectly); }

OUT_OF_LINE void control(int request, ...) {
  va_list arguments;
  va_start(arguments, request);
  POINTER = va_arg(arguments, void *);
  va_end(arguments);
}
ARRAY(stays_variadic)
void call_control(void) { control(1, stays_variadic); }

struct large {
  void *buffer;
  int rest[15];
};
OUT_OF_LINE void start_large(struct large job) { POINTER = job.buffer; }
ARRAY(stays_by_value)
void call_large(void) { start_large((struct large){stays_by_value}); }

ARRAY(stays_searched)
void write_found(int c) { POINTER = memchr(stays_searched, c, 256); }

// Descriptors

struct job {
  struct job *next;
  void *buffer;
  int bytes, flags;
};

// CHECK-DAG: 'stays_in_chain' stays in ordinary memory: its address is kept where a device may read it
ARRAY(stays_in_chain)
static struct job second = {NULL, stays_in_chain + 8}, first = {&second};
void start_chain(void) { NUMBER = (uintptr_t)&first; }

OUT_OF_LINE void fill(struct job *job, void *buffer) { job->buffer = buffer; }
ARRAY(stays_filled_in)
void start_on_heap(void) {
  struct job *job = allocate(sizeof *job);
  fill(job, stays_filled_in);
  POINTER = job;
}

ARRAY(stays_copied)
struct job model = {NULL, stays_copied}, live;
void start_copy(size_t bytes) {
  memcpy(&live, &model, bytes);
  POINTER = &live;
}

ARRAY(stays_copied_to_device)
struct job staged = {NULL, stays_copied_to_device};
void copy_to_device(void) { *(volatile struct job *)0xF0002000 = staged; }

ARRAY(stays_in_variable)
uint32_t *current = stays_in_variable;
void write_current(void) { POINTER = current; }

ARRAY(stays_punned)
union {
  void *pointer;
  uint32_t number;
} pun = {stays_punned};
void write_pun(void) { NUMBER = pun.number | 1; }

ARRAY(stays_exchanged)
void *_Atomic mailbox;
void post(void) { __c11_atomic_exchange(&mailbox, stays_exchanged, 0); }
void fetch(void) { POINTER = mailbox; }

ARRAY(stays_in_volatile)
volatile struct job polled = {NULL, stays_in_volatile};

ARRAY(stays_in_section)
struct job fixed __attribute__((section(".jobs"))) = {NULL, stays_in_section};

// What tells a device nothing

ARRAY(moves_read_out)
void write_words(int i) { NUMBER = moves_read_out[i] + 1; }

ARRAY(moves_looked_at)
void look(void) { look_at(moves_looked_at); }

ARRAY(moves_in_plain_struct)
struct job unsent = {NULL, moves_in_plain_struct};

// One function gets both this and a device's buffer.
ARRAY(moves_beside_buffer)
OUT_OF_LINE void bump(uint32_t *p, int i) { p[i]++; }
void bump_both(int i) { bump(moves_beside_buffer, i), bump(stays_written, i); }

ARRAY(moves_indexed)
void write_index(void) {
  uint32_t *p = moves_indexed;
  while (*p)
    p += *p;
  NUMBER = p - moves_indexed;
}

// The optimiser computes this loop's count from the two addresses.
ARRAY(moves_in_range)
OUT_OF_LINE uint32_t sum_range(uint32_t *p, uint32_t *end) {
  uint32_t sum = 0;
#pragma unroll 4
  for (; p < end; p++)
    sum += *p;
  return sum;
}
void write_sum(int n) {
  NUMBER = sum_range(moves_in_range, moves_in_range + n);
}

ARRAY(moves_tested)
OUT_OF_LINE int is_usable(const void *a, const void *b, size_t bytes) {
  return (uintptr_t)a % 4 == 0 && (uintptr_t)a - (uintptr_t)b >= bytes;
}
int test(void *other) { return is_usable(moves_tested, other, 256); }
