// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The standard streams. A program may define all three itself instead.

#include <stdio.h>
#include <unistd.h>

#include "console.h"

// Output that waits for the end of its line.
static char line[256];
static size_t line_length;

static int write_all(int fd, const char *bytes, size_t length) {
  while (length > 0) {
    ssize_t written = write(fd, bytes, length);
    if (written <= 0)
      return _FDEV_ERR;
    bytes += written;
    length -= (size_t)written;
  }
  return 0;
}

int __xise_flush_console(void) {
  size_t length = line_length;
  line_length = 0;
  return write_all(STDOUT_FILENO, line, length);
}

static int flush_output(FILE *stream) {
  if (__xise_flush_console() == 0)
    return 0;
  stream->flags |= __SERR;
  return _FDEV_ERR;
}

static int put_output(char c, FILE *stream) {
  line[line_length++] = c;
  if ((c == '\n' || line_length == sizeof line) && flush_output(stream) != 0)
    return _FDEV_ERR;
  return (unsigned char)c;
}

static int put_error(char c, FILE *stream) {
  (void)stream;
  return write_all(STDERR_FILENO, &c, 1) == 0 ? (unsigned char)c : _FDEV_ERR;
}

// Reads byte by byte: with a buffer, the cycle count would depend on how a pipe
// happens to split the input.
static int get_input(FILE *stream) {
  (void)stream;
  flush_output(stdout);
  unsigned char c;
  ssize_t count = read(STDIN_FILENO, &c, 1);
  if (count <= 0)
    return count == 0 ? _FDEV_EOF : _FDEV_ERR;
  return c;
}

static FILE input = FDEV_SETUP_STREAM(NULL, get_input, NULL, _FDEV_SETUP_READ);
static FILE output =
    FDEV_SETUP_STREAM(put_output, NULL, flush_output, _FDEV_SETUP_WRITE);
static FILE error = FDEV_SETUP_STREAM(put_error, NULL, NULL, _FDEV_SETUP_WRITE);

FILE *const stdin = &input;
FILE *const stdout = &output;
FILE *const stderr = &error;
