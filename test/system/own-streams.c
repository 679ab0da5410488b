// A program can replace a system call, or the three streams.
// RUN: xise-clang -march=rv32ec %s -o %t.elf
// RUN: xise-run %t.elf | FileCheck %s

#include <stdio.h>
#include <unistd.h>

static char buffer[32];
static size_t length;

static int put(char c, FILE *stream) {
  (void)stream;
  buffer[length++] = c;
  return (unsigned char)c;
}

static int flush(FILE *stream) {
  (void)stream;
  ssize_t written = write(STDOUT_FILENO, buffer, length);
  length = 0;
  return written < 0;
}

static FILE own = FDEV_SETUP_STREAM(put, NULL, flush, _FDEV_SETUP_WRITE);
FILE *const stdin = &own, *const stdout = &own, *const stderr = &own;

pid_t getpid(void) { return 77; }

// CHECK: {{^}}pid 77{{$}}
int main(void) {
  printf("pid %d\n", (int)getpid());
  return fflush(NULL);
}
