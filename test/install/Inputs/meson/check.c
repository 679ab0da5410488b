#include <stdio.h>
#include <string.h>
#include <xise/sha2.h>

// Each line of the file has a digest and its message. Returns how many there
// are, or 0 if one is wrong.
int check_vectors(FILE *file) {
  char expected[65], message[65], found[65];
  uint8_t digest[32];
  int count = 0;
  for (; fscanf(file, "%64s %64s", expected, message) == 2; count++) {
    xise_sha256(digest, (const uint8_t *)message, strlen(message));
    for (size_t i = 0; i < sizeof digest; i++)
      (void)snprintf(found + 2 * i, 3, "%02x", digest[i]);
    if (strcmp(found, expected) != 0)
      return 0;
  }
  return count;
}
