/*
 * The helpers of xise on RISC-V
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

DEF_HELPER_FLAGS_3(xise_start, TCG_CALL_NO_RWG, void, env, tl, i64)
DEF_HELPER_FLAGS_1(xise_take_branch, TCG_CALL_NO_RWG, void, env)
DEF_HELPER_FLAGS_6(xise_mmul, TCG_CALL_NO_WG, void, env, tl, tl, tl, tl, i32)
