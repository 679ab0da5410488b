// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The buffer of an open file: reading, writing, seeking and flushing.

#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/lock.h>
#include <unistd.h>

#include "file.h"

// Tasks may open files at the same time, so picolibc's lock guards the list.
static struct file *open_files;

static FILE *stream_of(struct file *file) { return &file->stream.cfile.file; }

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

static int mark_error(struct file *file) {
  stream_of(file)->flags |= __SERR;
  return EOF;
}

static int refuse(struct file *file, int error) {
  errno = error;
  return mark_error(file);
}

static void empty(struct file *file) {
  file->next = file->read_end = file->write_end = file->buffer;
  file->is_writing = false;
}

// How far the descriptor's position is ahead of the stream's.
static long lead(struct file *file) {
  return file->is_writing
             ? file->buffer - file->next
             : file->read_end - file->next + (stream_of(file)->unget != 0);
}

// Returns how many bytes were written, which after an error is not all.
static size_t write_out(struct file *file, const unsigned char *data,
                        size_t size) {
  size_t done = 0;
  while (done < size) {
    ssize_t count = write(file->fd, data + done, size - done);
    if (count <= 0) {
      mark_error(file);
      break;
    }
    done += (size_t)count;
  }
  return done;
}

// Writes the buffer, and goes on writing.
static int drain(struct file *file) {
  size_t size = (size_t)(file->next - file->buffer);
  file->next = file->buffer;
  return write_out(file, file->buffer, size) == size ? 0 : EOF;
}

static int stop_writing(struct file *file) {
  if (!file->is_writing)
    return 0;
  int result = drain(file);
  empty(file);
  return result;
}

// Gives back what was read ahead. A pipe cannot take it, so there it stays.
static void stop_reading(struct file *file) {
  long unread = lead(file);
  if (unread && lseek(file->fd, -unread, SEEK_CUR) < 0)
    return;
  stream_of(file)->unget = 0;
  empty(file);
}

static int start_writing(struct file *file) {
  if (file->is_writing)
    return 0;
  if ((file->open_flags & O_ACCMODE) == O_RDONLY)
    return refuse(file, EBADF);
  stop_reading(file);
  if (file->open_flags & O_APPEND)
    lseek(file->fd, 0, SEEK_END);
  empty(file);
  file->is_writing = true;
  if (file->buffering == _IOFBF)
    file->write_end = file->buffer + file->size;
  return 0;
}

// One read, for a stream whose buffer has nothing more to give. Returns the
// count, which is 0 at the end of the file and after an error.
static size_t read_in(struct file *file, unsigned char *data, size_t size) {
  if ((file->open_flags & O_ACCMODE) == O_WRONLY) {
    refuse(file, EBADF);
    return 0;
  }
  if (stop_writing(file) != 0 || feof(stream_of(file)))
    return 0;
  ssize_t count = read(file->fd, data, size);
  if (count > 0)
    return (size_t)count;
  stream_of(file)->flags |= count == 0 ? __SEOF : __SERR;
  return 0;
}

// Returns how many bytes the buffer has to give, after filling an empty one.
static size_t available(struct file *file) {
  if (file->next < file->read_end)
    return (size_t)(file->read_end - file->next);
  size_t count = read_in(file, file->buffer, file->size);
  if (count) {
    file->next = file->buffer;
    file->read_end = file->buffer + count;
  }
  return count;
}

// The slow paths are out of line, so that the fast ones need no frame.
__attribute__((noinline)) static int fill_and_get(struct file *file) {
  if (available(file))
    return *file->next++;
  return feof(stream_of(file)) ? _FDEV_EOF : _FDEV_ERR;
}

static int get(FILE *stream) {
  struct file *file = file_of(stream);
  return file->next < file->read_end ? *file->next++ : fill_and_get(file);
}

__attribute__((noinline)) static int check_and_put(char c, struct file *file) {
  if (start_writing(file) != 0 ||
      (file->next == file->buffer + file->size && drain(file) != 0))
    return _FDEV_ERR;
  *file->next++ = (unsigned char)c;
  bool is_due =
      file->buffering == _IONBF || (file->buffering == _IOLBF && c == '\n');
  return is_due ? drain(file) : 0;
}

static int put(char c, FILE *stream) {
  struct file *file = file_of(stream);
  if (file->next >= file->write_end)
    return check_and_put(c, file);
  *file->next++ = (unsigned char)c;
  return 0;
}

// Moves the byte of ungetc, if there is one. Returns how many it has moved.
static size_t take_pushed_byte(FILE *stream, unsigned char *data) {
  if (!stream->unget)
    return 0;
  *data = (unsigned char)stream->unget;
  stream->unget = 0;
  return 1;
}

static size_t read_bytes(struct file *file, unsigned char *data, size_t size) {
  size_t done = take_pushed_byte(stream_of(file), data);
  while (done < size) {
    size_t count, left = size - done;
    if (left >= file->size && file->next >= file->read_end) {
      count = read_in(file, data + done, left);
    } else {
      count = least(available(file), left);
      memcpy(data + done, file->next, count);
      file->next += count;
    }
    if (!count)
      break;
    done += count;
  }
  return done;
}

static size_t write_bytes(struct file *file, const unsigned char *data,
                          size_t size) {
  if (start_writing(file) != 0)
    return 0;
  if (file->buffering == _IOLBF) {
    size_t done = 0;
    while (done < size && check_and_put((char)data[done], file) == 0)
      done++;
    return done;
  }
  if (size > (size_t)(file->write_end - file->next) && drain(file) != 0)
    return 0;
  if (size >= file->size)
    return write_out(file, data, size);
  memcpy(file->next, data, size);
  file->next += size;
  return size;
}

// The bytes of `count` items, or 0 with an error if no object is that large.
static size_t bytes_of(struct file *file, size_t size, size_t count) {
  // Some cores have no multiplier.
  size_t total = size == 1 ? count : size;
  if ((size != 1 && count != 1 &&
       __builtin_mul_overflow(size, count, &total)) ||
      total > LONG_MAX) {
    refuse(file, EOVERFLOW);
    return 0;
  }
  return total;
}

static size_t read_items(void *data, size_t size, size_t count, FILE *stream) {
  size_t total = bytes_of(file_of(stream), size, count);
  if (!total)
    return 0;
  size_t done = read_bytes(file_of(stream), data, total);
  return done == total ? count : done / size;
}

static size_t write_items(const void *data, size_t size, size_t count,
                          FILE *stream) {
  size_t total = bytes_of(file_of(stream), size, count);
  if (!total)
    return 0;
  size_t done = write_bytes(file_of(stream), data, total);
  return done == total ? count : done / size;
}

static char *read_line(char *line, int size, FILE *stream) {
  struct file *file = file_of(stream);
  unsigned char *start = (unsigned char *)line, *end = start + size - 1;
  unsigned char *to = start;
  if (to < end)
    to += take_pushed_byte(stream, to);
  while (to < end && (to == start || to[-1] != '\n')) {
    size_t count = least(available(file), (size_t)(end - to));
    if (!count && (to == start || !feof(stream)))
      return NULL;
    if (!count)
      break;
    unsigned char *from = file->next, *last = from + count, byte;
    do
      *to++ = byte = *from++;
    while (byte != '\n' && from != last);
    file->next = from;
  }
  *to = '\0';
  return line;
}

static long tell(FILE *stream) {
  struct file *file = file_of(stream);
  long position = lseek(file->fd, 0, SEEK_CUR);
  if (position >= 0 && __builtin_sub_overflow(position, lead(file), &position))
    return fail(EOVERFLOW);
  return position;
}

// fseek then forgets the byte of ungetc and the end of the file.
static off_t seek(FILE *stream, off_t offset, int whence) {
  struct file *file = file_of(stream);
  if (whence != SEEK_SET && whence != SEEK_CUR && whence != SEEK_END)
    return fail(EINVAL);
  if (stop_writing(file) != 0)
    return -1;
  if (whence == SEEK_CUR && __builtin_sub_overflow(offset, lead(file), &offset))
    return fail(EINVAL);
  off_t position = lseek(file->fd, offset, whence);
  if (position >= 0)
    empty(file);
  return position;
}

static int flush(FILE *stream) {
  struct file *file = file_of(stream);
  if (file->is_writing)
    return stop_writing(file);
  stop_reading(file);
  return 0;
}

static int set_buffer(FILE *stream, char *buffer, int mode, size_t size) {
  struct file *file = file_of(stream);
  if (mode != _IOFBF && mode != _IOLBF && mode != _IONBF)
    return fail(EINVAL);
  if (flush(stream) != 0 || file->next != file->buffer)
    return EOF;
  void *heap_buffer = NULL;
  if (mode == _IONBF) {
    buffer = (char *)&file->one_byte;
    size = 1;
  } else if (!buffer || !size) {
    size = size ? size : BUFSIZ;
    buffer = heap_buffer = malloc(size);
    if (!buffer)
      return EOF;
  }
  free(file->heap_buffer);
  file->heap_buffer = heap_buffer;
  file->buffer = (unsigned char *)buffer;
  file->size = size;
  file->buffering = mode;
  empty(file);
  return 0;
}

int __xise_detach(struct file *file) {
  FILE *stream = stream_of(file);
  if (!(stream->flags & IS_FILE))
    return 0;
  int result = flush(stream);
  if (close(file->fd) != 0)
    result = EOF;
  free(file->heap_buffer);
  __LIBC_LOCK();
  struct file **link = &open_files;
  while (*link != file)
    link = &(*link)->next_file;
  *link = file->next_file;
  __LIBC_UNLOCK();
  *stream = (FILE){.flags = __SCLOSE};
  return result;
}

static int close_stream(FILE *stream) {
  struct file *file = file_of(stream);
  int result = __xise_detach(file);
  if (file->is_on_heap)
    free(file);
  return result;
}

FILE *__xise_attach(struct file *file, int fd, int open_flags) {
  // picolibc refuses the wrong direction without an error. So to it every file
  // allows both, and put and get check.
  *file = (struct file){.stream =
                            FDEV_SETUP_EXT(put, get, flush, close_stream, seek,
                                           set_buffer, __SRD | __SWR | IS_FILE),
                        .fread = read_items,
                        .fwrite = write_items,
                        .fgets = read_line,
                        .ftell = tell,
                        .buffer = &file->one_byte,
                        .size = 1,
                        .buffering = _IONBF,
                        .fd = fd,
                        .open_flags = open_flags,
                        .is_on_heap = file->is_on_heap};
  empty(file);
  // If the heap is full, it stays unbuffered.
  set_buffer(stream_of(file), NULL, _IOFBF, BUFSIZ);
  // As in glibc, a+ reads from the start.
  if (open_flags & O_APPEND && !(open_flags & O_RDWR))
    lseek(fd, 0, SEEK_END);
  __LIBC_LOCK();
  file->next_file = open_files;
  open_files = file;
  __LIBC_UNLOCK();
  return stream_of(file);
}

static int flush_files(void) {
  int result = 0;
  __LIBC_LOCK();
  for (struct file *file = open_files; file; file = file->next_file)
    result |= stop_writing(file);
  __LIBC_UNLOCK();
  return result;
}

int __xise_flush_all(void) {
  return flush_files() | fflush(stdout) | fflush(stderr);
}

// With this priority it follows all of the program's destructors.
__attribute__((destructor(0))) static void flush_at_exit(void) {
  flush_files();
}
