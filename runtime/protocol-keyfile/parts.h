// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds a key in a file, and splits it into its parts. A file's layout becomes
// public, as do a curve's parameters and its point. The caller wipes the stack.

#ifndef XISE_KEYFILE_PARTS_H
#define XISE_KEYFILE_PARTS_H

#include <xise/keyfile.h>

#include "common/der.h"

// Which keys a caller takes: a set of these bits.
enum { PUBLIC_KEY = 1, PRIVATE_KEY = 2, ANY_KEY = PUBLIC_KEY | PRIVATE_KEY };

// A part that the key lacks has NULL for its bytes.
typedef struct {
  // XISE_KEYFILE_EC stands for every curve in SEC 1's formats.
  xise_keyfile_type type;
  int half; // PUBLIC_KEY or PRIVATE_KEY
  // SEC 1's ECParameters, with their tag.
  span curve;
  // For RSA, one of these is all of PKCS #1's encoding.
  span secret, public_key;
} key_parts;

// Splits the key at the start of `der`, and takes it from there. It does not
// look into an RSA key's numbers, or at the length of a curve's.
int xise_keyfile_split(key_parts *k, span *der);

// Splits the file's first key that is `wanted`. The parts point into the file
// if that is DER, and else into `buffer`, which may be the file itself. Returns
// XISE_ERR_LENGTH if the buffer is too small.
int xise_keyfile_find(key_parts *k, uint8_t *buffer, size_t size, int wanted,
                      span file);

// The same for one type, and a buffer that has room for any key of that type.
static inline int find_type(key_parts *k, uint8_t *buffer, size_t size,
                            int wanted, span file, xise_keyfile_type type) {
  int status = xise_keyfile_find(k, buffer, size, wanted, file);
  return status == XISE_ERR_LENGTH || (status == XISE_OK && k->type != type)
             ? XISE_ERR_ALGORITHM
             : status;
}

#endif
