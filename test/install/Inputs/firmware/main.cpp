#include <string.h>
#include <xise/common.h>

extern "C" uint32_t square(uint32_t x);

int main(int argc, char **) {
  return square(11 + argc) != 144 ||
         strcmp(xise_backend(), "mmul-partial") != 0;
}
