/*
 * Follow secrets through system calls
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/observer/track.h"

/* Both targets have Linux's generic numbers. */
enum {
    SYSTEM_MKDIRAT = 34,
    SYSTEM_UNLINKAT = 35,
    SYSTEM_LINKAT = 37,
    SYSTEM_FTRUNCATE = 46,
    SYSTEM_FACCESSAT = 48,
    SYSTEM_OPENAT = 56,
    SYSTEM_CLOSE = 57,
    SYSTEM_SEEK = 62,
    SYSTEM_READ = 63,
    SYSTEM_WRITE = 64,
    SYSTEM_FSYNC = 82,
    SYSTEM_RT_SIGACTION = 134,
    SYSTEM_MREMAP = 216,
    SYSTEM_CLONE = 220,
    SYSTEM_RENAMEAT2 = 276,
    SYSTEM_GETRANDOM = 278,
    SYSTEM_STATX = 291,
    SYSTEM_CLONE3 = 435,
    SYSTEM_CLOCK_GETTIME = TARGET_LONG_BITS == 32 ? 403 : 113,
};

/* A call fills as many bytes as its result says. */
#define BY_RESULT UINT_MAX

typedef struct Call {
    unsigned number;
    /*
     * A letter for each argument: "v" is a value, "p" points to a path, and "o"
     * to the @output bytes that the call fills with public data.
     */
    const char *arguments;
    unsigned output;
} Call;

/*
 * After any other call memory keeps its marks, which errs on the safe side.  So
 * it does after getrandom(), whose buffer may be marked before or after.
 */
static const Call calls[] = {
    { SYSTEM_READ, "vov", BY_RESULT },
    { SYSTEM_WRITE, "vvv" },
    { SYSTEM_OPENAT, "vpvv" },
    { SYSTEM_CLOSE, "v" },
    { SYSTEM_SEEK, TARGET_LONG_BITS == 32 ? "vvvov" : "vvv", 8 },
    { SYSTEM_STATX, "vpvvo", 256 },
    { SYSTEM_FTRUNCATE, TARGET_LONG_BITS == 32 ? "vvv" : "vv" },
    { SYSTEM_FSYNC, "v" },
    { SYSTEM_FACCESSAT, "vpv" },
    { SYSTEM_MKDIRAT, "vpv" },
    { SYSTEM_UNLINKAT, "vpv" },
    { SYSTEM_LINKAT, "vpvpv" },
    { SYSTEM_RENAMEAT2, "vpvpv" },
    { SYSTEM_GETRANDOM, "vvv" },
    { SYSTEM_CLOCK_GETTIME, "vo", 16 },
};

bool xise_is_in_system_call;

/* Of the call that is under way. */
static target_ulong output_address;
static unsigned output_bytes;
static const target_ulong *call_result;

static void track_path(target_ulong address)
{
    for (unsigned i = 0; i < PATH_MAX; i++) {
        xise_find_if(xise_shadow_get(address + i, 1), XISE_LEAK_SYSTEM_CALL);
        if (!xise_peek(address + i, 1)) {
            break;
        }
    }
}

static void track_arguments(const Call *call, const XiseValue *argument)
{
    for (unsigned i = 0; call->arguments[i]; i++) {
        xise_find_if(argument[i].secret, XISE_LEAK_SYSTEM_CALL);
        if (call->arguments[i] == 'p') {
            track_path(argument[i].bits);
        } else if (call->arguments[i] == 'o') {
            xise_is_in_system_call = true;
            xise_quiet.env = NULL;
            output_address = argument[i].bits;
            output_bytes = call->output;
        }
    }
}

void xise_track_system_call(XiseValue number, const XiseValue *argument,
                            const target_ulong *result)
{
    /* Keep the trace and the program's own output in order. */
    if (xise_is_tracing) {
        xise_trace_flush();
    }
    xise_find_if(number.secret, XISE_LEAK_SYSTEM_CALL);
    call_result = result;
    for (unsigned i = 0; i < ARRAY_SIZE(calls); i++) {
        if (calls[i].number == number.bits) {
            track_arguments(&calls[i], argument);
        }
    }
    /* These could move secrets out of the checker's sight. */
    switch (number.bits) {
    case SYSTEM_RT_SIGACTION:
    case SYSTEM_MREMAP:
    case SYSTEM_CLONE:
    case SYSTEM_CLONE3:
        xise_find(XISE_UNKNOWN_SYSTEM_CALL);
        break;
    }
}

void xise_track_after_system_call(void)
{
    xise_is_in_system_call = false;
    if ((target_long)*call_result >= 0) {
        xise_shadow_fill(output_address, output_bytes == BY_RESULT
                                         ? *call_result : output_bytes, false);
    }
}
