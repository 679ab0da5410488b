// usage: random-streams SEED FILES
// Random calls on each of some files, in sequences that C defines.

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(clang-analyzer-unix.Stream): it reads on at the end of a file.

static uint32_t state;
static char data[3000], own_buffer[300];

static unsigned below(unsigned limit) {
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return state % limit;
}

// Lengths gather around the sizes of the buffers.
static size_t length(void) {
  unsigned near = 512 * below(3);
  return below(4) ? below(20) : below(2) ? near + below(3) : below(2900);
}

static void fill(size_t size) {
  unsigned start = below(251);
  for (size_t i = 0; i < size; i++)
    data[i] = (char)((start + i) & 31 ? (start + 7 * i) | 1 : '\n');
  data[size] = '\0';
}

static unsigned long digest(size_t size) {
  uint32_t sum = 0;
  for (size_t i = 0; i < size; i++)
    sum = (sum << 5) + sum + (unsigned char)data[i];
  return sum;
}

static void read_some(FILE *f) {
  size_t size = length(), item = 1 + below(3), count;
  int c;
  switch (below(4)) {
  case 0:
    count = fread(data, item, size / item, f);
    printf("fread %zu %lx", count, digest(count * item));
    break;
  case 1:
    printf("fgets %lx",
           fgets(data, (int)size + 2, f) ? digest(strlen(data)) : 0);
    break;
  case 2:
    printf("fgetc %d", fgetc(f));
    break;
  default:
    c = fgetc(f);
    printf("ungetc %d", ungetc(c, f));
  }
}

static void write_some(FILE *f) {
  size_t size = length(), item = 1 + below(3);
  fill(size);
  switch (below(4)) {
  case 0:
    printf("fwrite %zu", fwrite(data, item, size / item, f));
    break;
  case 1:
    printf("fputs %d", fputs(data, f) >= 0);
    break;
  case 2:
    printf("fputc %d", fputc((int)below(256), f));
    break;
  default:
    printf("fprintf %d", fprintf(f, "%zu%s", size, data));
  }
}

static void seek(FILE *f) {
  static const int whences[] = {SEEK_SET, SEEK_CUR, SEEK_END};
  int whence = whences[below(3)];
  long offset = (long)length();
  if (whence != SEEK_SET && below(2))
    offset = -offset;
  int result = fseek(f, offset, whence);
  printf("fseek %ld %d: %d, ", offset, whence, result);
  if (result)
    rewind(f); // NOLINT(bugprone-unsafe-functions)
}

static void exercise(FILE *f, const char *mode) {
  bool updates = mode[1] == '+', writes = mode[0] != 'r';
  for (int step = 0; step < 30; step++) {
    if (below(4) == 0) {
      seek(f);
      writes = updates ? below(2) : writes;
    }
    if (writes)
      write_some(f);
    else
      read_some(f);
    // glibc takes an appending stream's position from the file's size.
    if (below(3) == 0 && !(mode[0] == 'a' && writes))
      printf(", at %ld", ftell(f));
    if (writes && below(8) == 0)
      printf(", fflush %d", fflush(f));
    printf(", end %d error %d\n", !!feof(f), !!ferror(f));
  }
}

int main(int argc, char **argv) {
  static const char *const modes[] = {"w+", "r", "r+", "a+", "a", "w"};
  static const int kinds[] = {_IOFBF, _IOLBF, _IONBF};
  if (argc != 3)
    return 1;
  state = (uint32_t)strtoul(argv[1], NULL, 10);
  for (unsigned long i = 0; i < 6 * strtoul(argv[2], NULL, 10); i++) {
    const char *mode = modes[i % 6];
    (void)snprintf(data, sizeof data, "file %lu", i / 6 * 2 + (i % 6 == 5));
    FILE *f = fopen(data, mode);
    int kind = kinds[below(3)];
    char *buffer = below(2) ? own_buffer : NULL;
    if (!f || (below(2) && setvbuf(f, buffer, kind, 1 + below(300))))
      return 1;
    printf("mode %s\n", mode);
    exercise(f, mode);
    printf("fclose %d\n", fclose(f));
  }
  return 0;
}

// NOLINTEND(clang-analyzer-unix.Stream)
