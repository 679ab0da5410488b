/*
 * The helpers of ARC
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "xise/timing-helper.h"

DEF_HELPER_FLAGS_1(await_accumulator, TCG_CALL_NO_RWG, void, env)
DEF_HELPER_FLAGS_2(await_saved, TCG_CALL_NO_RWG, void, env, i32)
DEF_HELPER_FLAGS_2(observe, TCG_CALL_NO_WG, void, env, ptr)

DEF_HELPER_2(raise, noreturn, env, i32)
DEF_HELPER_3(refuse, noreturn, env, i32, i32)

DEF_HELPER_FLAGS_2(read_aux, TCG_CALL_NO_WG, i32, env, i32)
DEF_HELPER_FLAGS_3(write_aux, TCG_CALL_NO_WG, void, env, i32, i32)
DEF_HELPER_2(flag, void, env, i32)

DEF_HELPER_FLAGS_2(step_first_read, TCG_CALL_NO_WG, i32, env, i32)
DEF_HELPER_FLAGS_2(step_second_read, TCG_CALL_NO_WG, i32, env, i32)
DEF_HELPER_FLAGS_3(step_write, TCG_CALL_NO_WG, i32, env, i32, i32)
DEF_HELPER_FLAGS_3(check_write, TCG_CALL_NO_WG, void, env, i32, i32)

DEF_HELPER_FLAGS_4(apex_compute, TCG_CALL_NO_RWG, i32, env, i64, i32, i32)
DEF_HELPER_FLAGS_5(apex_execute, TCG_CALL_NO_WG, i32, env, i64, i32, i32, i32)

#ifndef CONFIG_USER_ONLY
DEF_HELPER_1(rtie, void, env)
DEF_HELPER_2(trap, noreturn, env, i32)
DEF_HELPER_1(brk, noreturn, env)

DEF_HELPER_3(write_status, void, env, i32, i32)
DEF_HELPER_FLAGS_1(clri, TCG_CALL_NO_RWG, i32, env)
DEF_HELPER_FLAGS_2(seti, TCG_CALL_NO_RWG, void, env, i32)
DEF_HELPER_FLAGS_2(sleep, TCG_CALL_NO_WG, void, env, i32)

DEF_HELPER_FLAGS_4(check_stack, TCG_CALL_NO_WG, void, env, i32, i32, i32)
DEF_HELPER_FLAGS_4(check_frame, TCG_CALL_NO_WG, void, env, i32, i32, i32)
DEF_HELPER_FLAGS_2(check_divisor, TCG_CALL_NO_WG, void, env, i32)
#endif
