// What the harness calls: libxise's API, which the other libraries get through
// a file of wrappers each.

#ifndef BENCH_LIBRARY_HARNESS_H
#define BENCH_LIBRARY_HARNESS_H

#include <xise/aes.h>
#include <xise/ed25519.h>
#include <xise/p256.h>
#include <xise/sha2.h>
#include <xise/x25519.h>

// The bytes of heap that the library has needed so far.
extern uint32_t heap_peak;

#endif
