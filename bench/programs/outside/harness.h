// What each program of this folder needs to feed outside code and to time it.
//
// A program owns the buffers, and calls a library that is compiled apart from
// it. All that it prints, but for the line of cycles, must be what a build for
// the host prints.

#ifndef HARNESS_H
#define HARNESS_H

#include <stddef.h>

// The banks of the buffers, in the build that pins them.
#ifdef PINNED
#include <xise/intrin.h>
#define IN_X __xmem
#define IN_Y __ymem
#else
#define IN_X
#define IN_Y
#endif

#define COUNT(array) (sizeof(array) / sizeof(array)[0])

// Fills an array with random integers of either sign, which leave the top
// `headroom` bits of their type unused, or with random floats from -1 to 1.
#define FILL(array, headroom)                                                  \
  _Generic((array)[0], float: fill_floats, default: fill_integers)(            \
      array, COUNT(array), sizeof(array)[0], headroom)
void fill_integers(void *to, size_t count, size_t width, int headroom);
void fill_floats(void *to, size_t count, size_t width, int headroom);

// Prints a checksum of the object's bytes.
#define PRINT(object) print_checksum(&(object), sizeof(object))
void print_checksum(const void *from, size_t size);

// Reads at most `size` bytes of standard input, and returns their number.
size_t read_input(void *to, size_t size);

// Exits with an error unless the condition holds.
#define REQUIRE(condition) require(condition, #condition)
void require(int holds, const char *text);

// Prints "cycles" and the time of the statement, less that of the timer.
#define TIME(...)                                                              \
  do {                                                                         \
    start_timer();                                                             \
    __VA_ARGS__;                                                               \
    stop_timer();                                                              \
  } while (0)
void start_timer(void);
void stop_timer(void);

#endif
