// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// xuser: instructions that you add. Include <xise/intrin.h>.

#ifndef XISE_INTRIN_USER_H
#define XISE_INTRIN_USER_H

#include "features.h"
#include "twin.h"

// The builtin of an instruction, or else its twin, xise_twin_user_NAME.
#if XISE_HAS_USER
#define XISE_USER(name) __builtin_user_##name
#else
#define XISE_USER(name) XISE_TWIN(user_##name)
#endif

#endif
