// Compresses standard input with zlib or LZ4, and decompresses it again. It
// times the first if -DCOMPRESS is 1, and else the second.

#include "harness.h"
#include <string.h>

enum { SIZE = 32768 };

static _Alignas(4) char text[SIZE], packed[SIZE], copy[SIZE];
static unsigned long packed_size = SIZE, copy_size = SIZE;

#ifdef WITH_ZLIB
#include <zlib.h>

static void pack(void) {
  REQUIRE(compress((Bytef *)packed, &packed_size, (Bytef *)text, SIZE) == Z_OK);
}

static void unpack(void) {
  REQUIRE(uncompress((Bytef *)copy, &copy_size, (Bytef *)packed, packed_size) ==
          Z_OK);
}
#else
#include <lz4.h>

static void pack(void) {
  packed_size = LZ4_compress_default(text, packed, SIZE, SIZE);
}

static void unpack(void) {
  copy_size = LZ4_decompress_safe(packed, copy, (int)packed_size, SIZE);
}
#endif

int main(void) {
  REQUIRE(read_input(text, SIZE) == SIZE);
  if (COMPRESS) {
    TIME(pack());
    unpack();
  } else {
    pack();
    TIME(unpack());
  }
  REQUIRE(copy_size == SIZE && memcmp(copy, text, SIZE) == 0);
  print_checksum(packed, packed_size);
  return 0;
}
