// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The standard streams. A program may define all three itself instead.
//
// They have no buffers. So a fault loses no output, and the cycle count does
// not depend on how a pipe happens to split the input.

#include <unistd.h>

#include "console.h"

#define WEAK __attribute__((weak))

static int put(int fd, char c, FILE *stream) {
  if (write(fd, &c, 1) == 1)
    return (unsigned char)c;
  stream->flags |= __SERR;
  return _FDEV_ERR;
}

int __xise_put_output(char c, FILE *stream) {
  return put(STDOUT_FILENO, c, stream);
}

int __xise_put_error(char c, FILE *stream) {
  return put(STDERR_FILENO, c, stream);
}

int __xise_get_input(FILE *stream) {
  (void)stream;
  unsigned char c;
  ssize_t count = read(STDIN_FILENO, &c, 1);
  if (count <= 0)
    return count == 0 ? _FDEV_EOF : _FDEV_ERR;
  return c;
}

// freopen.c has larger ones.
WEAK FILE __xise_input = INPUT;
WEAK FILE __xise_output = OUTPUT;
WEAK FILE __xise_error = ERROR;

WEAK FILE *const stdin = &__xise_input;
WEAK FILE *const stdout = &__xise_output;
WEAK FILE *const stderr = &__xise_error;
