// Answers each line from the UART with its SHA-256, until Ctrl-D.

#include <stdio.h>
#include <xise/sha2.h>

// Echoes a line and hashes it. Returns 0 if the input ends first.
static int hash_line(uint8_t digest[32]) {
  xise_sha256_context context;
  xise_sha256_init(&context);
  for (int c; (c = getchar()) != EOF;) {
    putchar(c);
    if (c == '\n') {
      xise_sha256_final(&context, digest);
      return 1;
    }
    uint8_t byte = c;
    xise_sha256_update(&context, &byte, 1);
  }
  return 0;
}

int main(void) {
  puts("Type a line for its SHA-256. Ctrl-D ends.");
  for (uint8_t digest[32]; hash_line(digest);) {
    for (size_t i = 0; i < sizeof digest; i++)
      printf("%02x", digest[i]);
    putchar('\n');
  }
  if (ferror(stdin)) {
    puts("The UART lost or damaged a byte.");
    return 1;
  }
  return 0;
}
