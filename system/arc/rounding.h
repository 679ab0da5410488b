// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The build includes this ahead of each file of compiler-rt. Floating point in
// software rounds to nearest and has no flags, so an addition need not ask.

#ifndef __ASSEMBLER__
#include "fp_mode.h"

#define __fe_getround() CRT_FE_TONEAREST
#define __fe_raise_inexact() ((void)0)
#endif
