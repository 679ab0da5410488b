// Prints results from many parts of the C library, which the host's must match.

#include <ctype.h>
#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { COUNT = 200 };

static jmp_buf back;

static int compare(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static void texts(void) {
  char *lines[COUNT];
  for (int i = 0; i < COUNT; i++) {
    char line[64];
    double x = (i * 37 % COUNT + 1) / 16.0;
    int length = snprintf(line, sizeof line, "%.9g %.9g %#llx", exp(x), sin(x),
                          (unsigned long long)(x * 1e15));
    lines[i] = malloc((size_t)length + 1);
    memcpy(lines[i], line, (size_t)length + 1);
  }
  qsort((void *)lines, COUNT, sizeof *lines, compare);
  for (int i = 0; i < COUNT; i++) {
    char *rest = NULL;
    double first = strtod(lines[i], &rest);
    printf("%s: %.6e %.8f %ld %c\n", lines[i], log(first), atan2(first, 3),
           strtol(lines[i], NULL, 10), toupper(rest[strlen(rest) - 1]));
    free(lines[i]);
  }
}

int main(void) {
  if (!setjmp(back)) {
    texts();
    longjmp(back, 1);
  }
  char date[40];
  time_t moment = 1700000000;
  if (!strftime(date, sizeof date, "%a %F %T %j", gmtime(&moment)))
    return 1;
  div_t parts = div(-1000, 7);
  printf("%s %d %d %.7f\n", date, parts.quot, parts.rem, pow(2.5, 7.25));
  return 0;
}
