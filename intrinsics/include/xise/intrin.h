// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// xise_NAME for each __builtin_NAME: the builtin where the core has its
// extension, and elsewhere a twin in portable C that gives the same result in
// constant time. docs/builtins.md is the reference.
//
// With XISE_REQUIRE_HARDWARE defined, using a twin is a compile error.

#ifndef XISE_INTRIN_H
#define XISE_INTRIN_H

#include "intrin/agu.h"
#include "intrin/crf.h"
#include "intrin/features.h"
#include "intrin/malu.h"
#include "intrin/mmul.h"
#include "intrin/mword.h"
#include "intrin/present.h"
#include "intrin/types.h"

#endif
