#include <stdio.h>

extern "C" int check_vectors(FILE *file);

int main(int argc, char **argv) {
  FILE *file = argc == 2 ? fopen(argv[1], "r") : nullptr;
  if (!file)
    return 1;
  int count = check_vectors(file);
  printf("%s: %d vectors\n", FAMILY, count);
  return fclose(file) != 0 || count == 0;
}
