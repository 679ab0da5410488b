// Calls the hashes, CTR and GCM for bench/sections/symmetric.py. Each run_
// function is timed, and main prints the results for the script to check.

#include <stdio.h>
#include <xise/aes.h>
#include <xise/sha2.h>

#define RUN __attribute__((noinline)) static int

enum { LONG = 16384, RECORD = 64, HEADER = 5 };

static xise_aes_key k;
// The key, the counter block, the nonce and the header are all its start.
static _Alignas(8) uint8_t bytes[16];
static _Alignas(8) uint8_t text[LONG], results[16 + 32 + 64];

RUN run_schedule(void) { return xise_aes_init(&k, bytes, 16); }
RUN run_ctr(void) { return xise_aes_ctr(&k, text, text, LONG, bytes, 0); }

RUN run_gcm_record(void) {
  return xise_aes_gcm_seal(&k, text, results, 16, text, RECORD, bytes, HEADER,
                           bytes, 12);
}

RUN run_gcm_open(void) {
  return xise_aes_gcm_open(&k, text, results, 16, text, RECORD, bytes, HEADER,
                           bytes, 12);
}

RUN run_gcm(void) {
  return xise_aes_gcm_seal(&k, text, results, 16, text, LONG, NULL, 0, bytes,
                           12);
}

RUN run_sha256(void) { return xise_sha256(results + 16, text, LONG), 0; }
RUN run_sha512(void) { return xise_sha512(results + 48, text, LONG), 0; }

int main(void) {
  static int (*const runs[])(void) = {run_schedule, run_ctr, run_gcm_record,
                                      run_gcm_open, run_gcm, run_sha256,
                                      run_sha512};
  for (size_t i = 0; i < sizeof bytes; i++)
    bytes[i] = (uint8_t)i;
  for (size_t i = 0; i < sizeof runs / sizeof runs[0]; i++)
    if (runs[i]() != XISE_OK)
      return 1;
  return fwrite(results, sizeof results, 1, stdout) != 1;
}
