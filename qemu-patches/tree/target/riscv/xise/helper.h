/*
 * The helpers of xise on RISC-V
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "xise/timing-helper.h"

DEF_HELPER_FLAGS_2(xise_observe, TCG_CALL_NO_WG, void, env, ptr)
DEF_HELPER_FLAGS_4(xise_compute, TCG_CALL_NO_RWG, tl, env, i64, tl, tl)
DEF_HELPER_FLAGS_6(xise_execute, TCG_CALL_NO_WG, tl, env, i64, tl, tl, tl, tl)
