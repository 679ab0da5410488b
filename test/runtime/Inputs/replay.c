// Gives a fuzz target the inputs on standard input, each after a byte of its
// length, and prints how many it did not skip.

#include <stdint.h>
#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(void) {
  uint8_t data[UINT8_MAX];
  unsigned count = 0;
  for (int size; (size = getchar()) != EOF;) {
    if (fread(data, 1, (size_t)size, stdin) != (size_t)size)
      return 1;
    count += LLVMFuzzerTestOneInput(data, (size_t)size) == 0;
  }
  printf("%u\n", count);
  return 0;
}
