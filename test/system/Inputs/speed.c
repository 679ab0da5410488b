// usage: speed BYTES
// Prints the cycles that each way of writing and reading a file of that size
// takes, from fopen to fclose. Its lines have 64 bytes.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xise/sim.h>

enum { LINE = 64, BLOCK = 4096 };

static _Alignas(8) char block[BLOCK], line[LINE + 1];

#define TIME(name, mode, step, succeeds)                                       \
  do {                                                                         \
    uint64_t start = xise_cycles();                                            \
    FILE *f = fopen("speed.txt", mode);                                        \
    for (long done = 0; f && done < size; done += (step))                      \
      if (!(succeeds))                                                         \
        exit(1);                                                               \
    if (!f || fclose(f))                                                       \
      exit(1);                                                                 \
    printf("%s %llu\n", name, (unsigned long long)(xise_cycles() - start));    \
  } while (0)

int main(int argc, char **argv) {
  long size = argc == 2 ? strtol(argv[1], NULL, 0) : BLOCK;
  memset(line, 'a', LINE - 1);
  line[LINE - 1] = '\n';
  TIME("fputc", "w", 1, fputc('a', f) >= 0);
  TIME("fwrite-4096", "w", BLOCK, fwrite(block, 1, BLOCK, f) == BLOCK);
  TIME("fwrite-64", "w", LINE, fwrite(line, 1, LINE, f) == LINE);
  TIME("fputs", "w", LINE, fputs(line, f) >= 0);
  TIME("fprintf", "w", LINE, fprintf(f, "%.64s", line) == LINE);
  TIME("fgetc", "r", 1, fgetc(f) >= 0);
  TIME("fread-4096", "r", BLOCK, fread(block, 1, BLOCK, f) == BLOCK);
  TIME("fread-64", "r", LINE, fread(block, 1, LINE, f) == LINE);
  TIME("fgets", "r", LINE, fgets(block, BLOCK, f));
  TIME("fscanf", "r", LINE, fscanf(f, "%99s", block) == 1);
  return 0;
}
