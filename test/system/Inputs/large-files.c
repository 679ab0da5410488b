// Offsets at the end of a 32-bit off_t. The folder has `largest`, of 2^31 - 1
// bytes, and `huge`, of 2^32 + 5.

#include <fcntl.h>
#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

#include "show.h"

// NOLINTBEGIN(clang-analyzer-unix.*): some calls are wrong on purpose.

#define EITHER(call) (sizeof(off_t) == 8 ? (void)SHOW(call) : FAILS(call))

int main(void) {
  struct stat status;
  EITHER(stat("huge", &status) ? -1 : status.st_size);
  EITHER(!fopen("huge", "r"));

  int fd = open("largest", O_RDONLY);
  SHOW(lseek(fd, -2, SEEK_END));
  EITHER(lseek(fd, 3, SEEK_CUR));
  EITHER(lseek(fd, INT32_MAX, SEEK_END));
  SHOW(lseek(fd, 0, SEEK_CUR));

  FILE *f = fopen("largest", "r+");
  SHOW(fseek(f, -1, SEEK_END));
  SHOW(fputc('a', f));
  SHOW(ftell(f));
  SHOW(fputs("bc", f) >= 0);
  EITHER(ftell(f));
  SHOW(fseek(f, INT32_MAX - 1, SEEK_SET));
  SHOW(fgetc(f) + fgetc(f) + fgetc(f));
  EITHER(ftell(f));
  SHOW(fseek(f, 5, SEEK_SET));
  SHOW(fseek(f, INT32_MAX, SEEK_CUR));
  SHOW(ftell(f));
  EITHER(fstat(fd, &status) ? -1 : status.st_size);
  return fclose(f);
}

// NOLINTEND(clang-analyzer-unix.*)
