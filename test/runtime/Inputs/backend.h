#include <string.h>
#include <xise/common.h>

static inline void test_backend(char name[16]) {
  memset(name, 0, 16);
  memcpy(name, xise_backend(), strlen(xise_backend()));
}
