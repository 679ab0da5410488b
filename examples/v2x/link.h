// The link between the vehicle and the authorities: standard input and output,
// with two bytes of length before each message. A real one must keep the
// request secret, and tell the registration authority who is asking.

#ifndef EXAMPLES_V2X_LINK_H
#define EXAMPLES_V2X_LINK_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Each certificate of the batch is valid in one week, which is its metadata.
enum { BATCH = 4, FIRST_WEEK = 20, THIS_WEEK = 21 };

static void require(int holds, const char *what) {
  if (!holds) {
    (void)fprintf(stderr, "cannot %s\n", what);
    exit(1);
  }
}

static void send_message(const uint8_t *bytes, size_t len) {
  uint8_t prefix[2] = {(uint8_t)(len >> 8), (uint8_t)len};
  require(write(STDOUT_FILENO, prefix, 2) == 2 &&
              write(STDOUT_FILENO, bytes, len) == (ssize_t)len,
          "send");
}

static void read_all(uint8_t *bytes, size_t len) {
  for (size_t done = 0; done < len;) {
    ssize_t count = read(STDIN_FILENO, bytes + done, len - done);
    require(count > 0, "receive");
    done += (size_t)count;
  }
}

// Returns the message's length.
static size_t receive_message(uint8_t *bytes, size_t room) {
  uint8_t prefix[2];
  read_all(prefix, 2);
  size_t len = (size_t)prefix[0] << 8 | prefix[1];
  require(len <= room, "receive so much");
  read_all(bytes, len);
  return len;
}

#endif
