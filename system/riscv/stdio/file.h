// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Buffered streams on descriptors, in place of those of picolibc 1.8. Those
// lose output at exit, take a failed read for the end, ignore the mode x and
// ungetc's effect on ftell, and move blocks byte by byte.
//
// They use only open, read, write, lseek and close, so they serve firmware that
// defines those, too.

#ifndef XISE_FILE_H
#define XISE_FILE_H

#include <stdbool.h>
#include <stdio.h>

#include "../../host.h"

// The one bit of a FILE's flags that picolibc leaves free.
enum { IS_FILE = 0x80 };

struct file {
  struct __file_ext stream;

  // What picolibc has no members for. Through these, a program that opens no
  // file links none of file.c.
  size_t (*fread)(void *data, size_t size, size_t count, FILE *stream);
  size_t (*fwrite)(const void *data, size_t size, size_t count, FILE *stream);
  char *(*fgets)(char *line, int size, FILE *stream);
  long (*ftell)(FILE *stream);

  // While reading, [next, read_end) is not consumed yet. While writing,
  // [buffer, next) is not written yet, and [next, write_end) may be filled with
  // no further check. An end that is not in use equals `buffer`.
  unsigned char *next, *read_end, *write_end, *buffer;
  size_t size;
  bool is_writing;
  int buffering; // _IOFBF, _IOLBF or _IONBF

  int fd, open_flags;
  void *heap_buffer;      // What to free, or null.
  unsigned char one_byte; // The buffer of a stream that has no other.
  bool is_on_heap;        // False for the standard streams.
  struct file *next_file; // In the list of open files.
};

static inline struct file *file_of(FILE *stream) {
  return (struct file *)stream;
}

// Returns the flags of open for a mode of fopen, or -1 with EINVAL.
int __xise_open_flags(const char *mode);

// Makes `file` an open stream on the descriptor, and returns it.
FILE *__xise_attach(struct file *file, int fd, int open_flags);

// Flushes and closes it, if it is open, but does not free it. Returns 0 or EOF.
int __xise_detach(struct file *file);

// fflush(NULL).
int __xise_flush_all(void);

#endif
