// usage: many-files PATH
// Copies a file through temporary ones, and then opens it until that fails.

#include <sys/stat.h>

#include "show.h"

// NOLINTBEGIN(clang-analyzer-unix.*): the files stay open on purpose.

int main(int argc, char **argv) {
  struct stat s;
  if (argc != 2 || stat(argv[1], &s))
    return 1;
  printf("%d %d %d %d %ld %ld\n", s.st_dev, s.st_ino, s.st_nlink, s.st_uid,
         (long)s.st_blksize, (long)s.st_blocks);
  FILE *from = fopen(argv[1], "r"), *to = tmpfile();
  for (int c; (c = fgetc(from)) != EOF;)
    (void)fputc(c, to);
  SHOW(ftell(to));
  if (getchar() == 'y') {
    while (fopen(argv[1], "r"))
      ;
    puts(error_name());
  }
  return 0;
}

// NOLINTEND(clang-analyzer-unix.*)
