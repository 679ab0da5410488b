/*
 * The helpers of the cycle model, which each target lists among its own
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

DEF_HELPER_FLAGS_2(xise_wait, TCG_CALL_NO_RWG, void, env, i64)
DEF_HELPER_FLAGS_2(xise_move_stack, TCG_CALL_NO_RWG, void, env, tl)
