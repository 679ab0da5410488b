/*
 * Users' own instructions: what each computes, costs and does with secrets
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/user.h"

/* By their numbers in LLVM's XiseUser.td. */
const XiseUserInsn xise_user_insns[XISE_USER_INSNS] = {
};
