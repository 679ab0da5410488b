// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The standard streams. A program may define all three itself instead.
//
// They have no buffers. So a fault loses no output, and the cycle count does
// not depend on how a pipe happens to split the input.

#include <stdio.h>
#include <unistd.h>

static int put(int fd, char c, FILE *stream) {
  if (write(fd, &c, 1) == 1)
    return (unsigned char)c;
  stream->flags |= __SERR;
  return _FDEV_ERR;
}

static int put_output(char c, FILE *stream) {
  return put(STDOUT_FILENO, c, stream);
}

static int put_error(char c, FILE *stream) {
  return put(STDERR_FILENO, c, stream);
}

static int get_input(FILE *stream) {
  (void)stream;
  unsigned char c;
  ssize_t count = read(STDIN_FILENO, &c, 1);
  if (count <= 0)
    return count == 0 ? _FDEV_EOF : _FDEV_ERR;
  return c;
}

static FILE input = FDEV_SETUP_STREAM(NULL, get_input, NULL, _FDEV_SETUP_READ);
static FILE output =
    FDEV_SETUP_STREAM(put_output, NULL, NULL, _FDEV_SETUP_WRITE);
static FILE error = FDEV_SETUP_STREAM(put_error, NULL, NULL, _FDEV_SETUP_WRITE);

FILE *const stdin = &input;
FILE *const stdout = &output;
FILE *const stderr = &error;
