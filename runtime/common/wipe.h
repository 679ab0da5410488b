// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_WIPE_H
#define XISE_WIPE_H

// Zeros the stack just below the caller's frame. That is where a function that
// it has called, and that was not inlined, left its variables and spills.
void xise_wipe_stack(void);

#endif
