// Gives a fuzz target the inputs on standard input, each after its length
// in two bytes, the low one first. It prints how many it did not skip.

#include <stdint.h>
#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(void) {
  static uint8_t data[UINT16_MAX];
  unsigned count = 0;
  for (uint8_t len[2]; fread(len, 1, 2, stdin) == 2;) {
    size_t size = len[0] | (size_t)len[1] << 8;
    if (fread(data, 1, size, stdin) != size)
      return 1;
    count += LLVMFuzzerTestOneInput(data, size) == 0;
  }
  printf("%u\n", count);
  return 0;
}
