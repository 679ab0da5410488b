// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The X and Y banks, for a program's own start-up code.

#ifndef XISE_XY_H
#define XISE_XY_H

#ifdef __cplusplus
extern "C" {
#endif

// Gives every object in the banks its initial value. The default start-up code
// calls it; other start-up code must, before anything uses such an object.
//
// It needs no stack, no gp and no initialised data, and changes only r0 to r3,
// r12 and the flags. It does nothing with empty banks, or on another target.
#ifdef __arc__
void xise_xy_init(void);
#else
static inline void xise_xy_init(void) {}
#endif

#ifdef __cplusplus
}
#endif

#endif
