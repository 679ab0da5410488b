// Each function for files, and its errors. It starts in a folder that has only
// `loop`, a symbolic link to itself.

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "show.h"

// The calls are wrong on purpose, and their results are printed.
// NOLINTBEGIN(clang-analyzer-unix.*, bugprone-unsafe-functions)

static char text[64];

static void create(const char *path, const char *content) {
  FILE *f = fopen(path, "w");
  if (!f || fputs(content, f) < 0 || fclose(f))
    exit(1);
}

static void print_rest(FILE *f) {
  while (fgets(text, 8, f))
    printf("[%s]", text);
  printf(" end %d error %d\n", !!feof(f), !!ferror(f));
}

static void modes(void) {
  static const char *const all[] = {"r",  "w",  "a",   "r+",  "w+",  "a+", "rb",
                                    "wb", "wx", "w+x", "r+b", "ab+", "q",  ""};
  for (size_t i = 0; i < 2 * sizeof all / sizeof *all; i++) {
    (void)snprintf(text, sizeof text, "mode %u", (unsigned)i);
    if (i % 2)
      create(text, "old content");
    printf("%s, %s: ", all[i / 2], i % 2 ? "exists" : "absent");
    FILE *f = fopen(text, all[i / 2]);
    if (!f) {
      puts(error_name());
      continue;
    }
    SHOW(ftell(f));
    SHOW(fgetc(f));
    SHOW(!!ferror(f));
    rewind(f);
    SHOW(fputs("new", f) >= 0);
    SHOW(ftell(f));
    SHOW(fclose(f));
  }
}

static void lines_and_positions(void) {
  create("lines", "12 0x1f word\r\n\na line that is long\nno newline");
  FILE *f = fopen("lines", "r");
  int decimal = 0;
  unsigned hex = 0;
  SHOW(fscanf(f, "%d %x %9s", &decimal, &hex, text));
  printf("%d %u %s\n", decimal, hex, text);
  SHOW(ftell(f));
  fpos_t place;
  SHOW(fgetpos(f, &place));
  print_rest(f);
  SHOW(ungetc('!', f));
  SHOW(!!feof(f));
  print_rest(f);
  SHOW(fscanf(f, "%d", &decimal));
  SHOW(fsetpos(f, &place));
  SHOW(fread(text, 10, 6, f));
  SHOW(fread(text, 0, 6, f));
  FAILS(fseek(f, -1, SEEK_SET));
  FAILS(fseek(f, 0, 77));
  SHOW(fseeko(f, -3, SEEK_END));
  SHOW(ftello(f));
  SHOW(fgetc(f));
  SHOW(fflush(f));
  SHOW(lseek(fileno(f), 0, SEEK_CUR));
  FAILS(fputc('x', f));
  FAILS(fwrite("x", 1, 1, f));
  SHOW(!!ferror(f));
  SHOW(fclose(f));
  print_rest(stdin);
}

static long size_of(const char *path) {
  struct stat status;
  return stat(path, &status) ? -1 : (long)status.st_size;
}

static void buffering(void) {
  static const int kinds[] = {_IOFBF, _IOLBF, _IONBF};
  for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
    FILE *f = fopen("buffered", "w");
    SHOW(setvbuf(f, NULL, kinds[i], 200));
    SHOW(fprintf(f, "%d\n", 123));
    SHOW(fwrite("45\n6", 1, 4, f));
    SHOW(size_of("buffered"));
    SHOW(fflush(NULL));
    SHOW(size_of("buffered"));
    SHOW(fclose(f));
  }
}

static void failures(void) {
  static char name[300];
  memset(name, 'n', sizeof name - 1);
  FAILS(!fopen(name, "w"));
  FAILS(!fopen("loop", "r"));
  FAILS(!fopen("lines/inside", "r"));
  FAILS(!fopen("", "r"));
  FAILS(!fopen(".", "w"));
  FAILS(!fopen("absent", "r"));
  perror("absent");

  FILE *f = fopen(".", "r");
  FAILS(fgetc(f));
  print_rest(f);
  SHOW(fclose(f));

  static char block[20000];
  f = fopen("/dev/full", "w");
  SHOW(fputc('x', f));
  FAILS(fflush(f));
  SHOW(!!ferror(f));
  FAILS(fwrite(block, sizeof block, 1, f));
  (void)fclose(f);
  f = fopen("/dev/full", "w");
  SHOW(fputc('x', f));
  FAILS(fclose(f));
}

static void names(void) {
  create("first", "1");
  create("second", "22");
  SHOW(rename("first", "second"));
  SHOW(size_of("second"));
  FAILS(rename("first", "second"));
  FAILS(access("first", F_OK));
  SHOW(access("second", R_OK | W_OK));
  SHOW(mkdir("folder", 0777));
  FAILS(mkdir("folder", 0777));
  SHOW(link("second", "folder/third"));
  SHOW(rename("folder", "moved"));
  FAILS(remove("moved"));
  FAILS(unlink("moved"));
  SHOW(remove("moved/third"));
  SHOW(remove("moved"));
  FAILS(rmdir("moved"));
  FAILS(remove("first"));

  char pattern[] = "unique-XXXXXX";
  SHOW(close(mkstemp(pattern)));
  SHOW(unlink(pattern));

  FILE *f = tmpfile(), *other = tmpfile();
  SHOW(fprintf(f, "for a while") + fprintf(other, "another"));
  rewind(f);
  print_rest(f);
  SHOW(fclose(f) | fclose(other));
}

static void descriptors(void) {
  int fd = open("raw", O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC | O_SYNC, 0600);
  SHOW(write(fd, "abcdef", 6));
  SHOW(lseek(fd, 4, SEEK_END));
  SHOW(write(fd, "g", 1));
  SHOW(lseek(fd, -9, SEEK_CUR));
  SHOW(read(fd, text, sizeof text));
  FAILS(lseek(fd, -99, SEEK_CUR));
  FAILS(isatty(fd));
  struct stat status;
  SHOW(fstat(fd, &status));
  SHOW(status.st_size);
  SHOW(status.st_mode);
  SHOW(stat("lines", &status) || status.st_mtime < 1000000000);
  SHOW(stat(".", &status) || !S_ISDIR(status.st_mode));
  FILE *f = fdopen(fd, "r+");
  SHOW(fileno(f) == fd);
  SHOW(ftell(f));
  SHOW(fclose(f));
  FAILS(close(fd));
  FAILS(isatty(fd));
  FAILS(fstat(fd, &status));
  FAILS(fstat(-100, &status));
  FAILS(lseek(fd, 0, SEEK_SET));
  FAILS(read(fd, text, 1));
  FAILS(open("raw", O_RDONLY | O_DIRECTORY));
  FAILS(open("loop", O_RDONLY | O_NOFOLLOW));
  SHOW(fileno(stdin) * 100 + fileno(stdout) * 10 + fileno(stderr));
  FAILS(fseek(stdin, 1, SEEK_SET));
}

static FILE *unclosed;

static void at_exit(void) { (void)fputs(", atexit", unclosed); }

__attribute__((destructor(101))) static void destroy(void) {
  (void)fputs(", destructor", unclosed);
}

static void reopening(void) {
  SHOW(freopen("lines", "r", stdin) == stdin);
  SHOW(getchar());
  SHOW(fseek(stdin, 7, SEEK_CUR));
  SHOW(scanf("%9s", text));
  puts(text);
  FILE *f = fopen("before", "w");
  SHOW(fputc('b', f));
  SHOW(freopen(NULL, "ab", f) == f);
  SHOW(freopen("second", "a", f) == f);
  SHOW(ftell(f));
  SHOW(fputc('a', f));
  FAILS(!freopen("absent", "r", f));
  SHOW(freopen("closed errors", "w", stderr) == stderr);
  SHOW(fputs("error", stderr) >= 0);
  SHOW(fclose(stderr));
  SHOW(size_of("closed errors"));
  SHOW(freopen("output", "w", stdout) == stdout);
}

int main(void) {
  unclosed = fopen("unclosed", "w");
  if (!unclosed || fputs("main", unclosed) < 0 || atexit(at_exit))
    return 1;
  modes();
  lines_and_positions();
  buffering();
  failures();
  names();
  descriptors();
  reopening();
  return 0;
}

// NOLINTEND(clang-analyzer-unix.*, bugprone-unsafe-functions)
