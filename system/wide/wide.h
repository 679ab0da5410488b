// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// libxise-wide: the loops that the compiler calls for large _BitInt values.
// llvm/lib/CodeGen/Wide has the calls, and is the only caller. The time of each
// routine but __xise_wide_divide depends only on its lengths.
//
// Addresses are aligned to a word. Unless a routine says otherwise, a length
// counts chunks and is not 0, and the result may be the same as an operand.

#ifndef XISE_WIDE_H
#define XISE_WIDE_H

#include <stddef.h>
#include <stdint.h>

typedef unsigned long word;
typedef unsigned _BitInt(128) chunk __attribute__((aligned(sizeof(word))));

enum {
  WORD_BITS = 8 * sizeof(word),
  CHUNK_WORDS = sizeof(chunk) / sizeof(word)
};

#endif
