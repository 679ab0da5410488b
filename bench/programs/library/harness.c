// Performs the operations that -DOPERATIONS=run_x25519,... lists, on requests
// from standard input. bench/measuring/harness.py checks the replies, and takes
// the cycles and the stack from xise-run's profile.

#include "harness.h"

#include <stdbool.h>
#include <unistd.h>

static struct {
  _Alignas(8) uint32_t operation; // an index into OPERATIONS
  uint32_t length;                // of the message, which follows the request
  uint8_t secret_key[64], signature[64], public_key[72];
} in;

static _Alignas(8) uint8_t message[16384];

static struct {
  _Alignas(8) uint8_t bytes[96];
  int32_t status;
  uint32_t heap;
} out;

// A library with a heap brings its own.
__attribute__((weak)) uint32_t heap_peak;

// Each is a function of its own, so that the profile tells its call from those
// that the library makes itself.
#define OPERATION __attribute__((noinline, unused)) static void

OPERATION run_x25519(void) {
  out.status = xise_x25519(out.bytes, in.secret_key, in.public_key);
}

OPERATION run_x25519_public(void) {
  xise_x25519_public(out.bytes, in.secret_key);
  out.status = XISE_OK;
}

OPERATION run_ed25519_keypair(void) {
  xise_ed25519_keypair(out.bytes, out.bytes + 64, in.secret_key);
  out.status = XISE_OK;
}

OPERATION run_ed25519_key_sign(void) {
  xise_ed25519_key key;
  xise_ed25519_key_init(&key, in.secret_key);
  out.status = xise_ed25519_key_sign(out.bytes, message, in.length, &key);
}

OPERATION run_ed25519_sign(void) {
  out.status = xise_ed25519_sign(out.bytes, message, in.length, in.secret_key);
}

OPERATION run_ed25519_verify(void) {
  out.status =
      xise_ed25519_verify(in.signature, message, in.length, in.public_key);
}

OPERATION run_p256_public(void) {
  out.status = xise_p256_public(out.bytes, in.secret_key);
}

OPERATION run_p256_sign(void) {
  out.status = xise_p256_sign(out.bytes, message, in.secret_key);
}

OPERATION run_p256_verify(void) {
  out.status = xise_p256_verify(in.signature, message, in.public_key);
}

OPERATION run_p256_ecdh(void) {
  out.status = xise_p256_ecdh(out.bytes, in.secret_key, in.public_key);
}

OPERATION run_sha256(void) {
  xise_sha256(out.bytes, message, in.length);
  out.status = XISE_OK;
}

OPERATION run_sha512(void) {
  xise_sha512(out.bytes, message, in.length);
  out.status = XISE_OK;
}

OPERATION run_aes_gcm_seal(void) {
  xise_aes_key key;
  out.status = xise_aes_init(&key, in.secret_key, 16);
  if (out.status == XISE_OK)
    out.status = xise_aes_gcm_seal(&key, message, out.bytes, 16, message,
                                   in.length, NULL, 0, in.secret_key + 16, 12);
}

static bool receive(void *buffer, size_t size) {
  for (uint8_t *next = buffer; size > 0;) {
    ssize_t count = read(STDIN_FILENO, next, size);
    if (count <= 0)
      return false;
    next += count;
    size -= count;
  }
  return true;
}

int main(void) {
  static void (*const operations[])(void) = {OPERATIONS};

  while (receive(&in, sizeof in)) {
    if (in.operation >= sizeof operations / sizeof *operations ||
        in.length > sizeof message || !receive(message, in.length))
      return 1;
    operations[in.operation]();
    out.heap = heap_peak;
    if (write(STDOUT_FILENO, &out, sizeof out) != sizeof out)
      return 1;
  }
  return 0;
}
