// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_SPAN_H
#define XISE_SPAN_H

#include <stddef.h>
#include <stdint.h>

// Bytes that someone else owns.
typedef struct {
  const uint8_t *bytes;
  size_t len;
} span;

#endif
