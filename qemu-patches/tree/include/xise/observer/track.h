/*
 * What a target needs in order to follow secrets through its instructions
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_TRACK_H
#define XISE_TRACK_H

#include "xise/observer/trace.h"
#include "xise/observer/value.h"

/*
 * Each target has this.  It sees the CPU as it is before an instruction.  It
 * reports what that leaks, and gives everything that it writes its secret bits.
 * So it also tells the trace what the results are.
 */
void xise_target_track(CPUArchState *env, const void *decoded);

/*
 * Define the XiseTracker NAME with a copy of that, for an @insn of which KNOWN
 * holds.  The compiler then leaves out what only other instructions need, as
 * long as no store could change @insn.
 */
#define XISE_TRACKER(NAME, TYPE, KNOWN)                                     \
    static QEMU_FLATTEN void NAME(CPUArchState *env, XiseSite *site)        \
    {                                                                       \
        const TYPE insn = *(TYPE *)site->decoded;                           \
                                                                            \
        if (unlikely(!xise_is_quiet(env, site))) {                          \
            xise_observe(env, site);                                        \
            return;                                                         \
        }                                                                   \
        xise_current_site = site;                                           \
        if (!(KNOWN)) {                                                     \
            __builtin_unreachable();                                        \
        }                                                                   \
        xise_target_track(env, &insn);                                      \
    }

/* The secret bits of each register, at that register's place. */
extern CPUArchState xise_secrets;

/* Those of a word in @env. */
static inline uint32_t *xise_secret_of(CPUArchState *env, const uint32_t *word)
{
    return (uint32_t *)((char *)&xise_secrets + ((char *)word - (char *)env));
}

/* The instruction writes the register that has @secret, in xise_secrets. */
static inline void xise_track_write(const void *secret)
{
    if (unlikely(xise_is_tracing)) {
        xise_trace_register((const char *)secret - (const char *)&xise_secrets);
    }
}

static inline void xise_track_word(uint32_t *secret, uint32_t bits)
{
    *secret = bits;
    xise_track_write(secret);
}

/* *** findings.c *** */

/* xise-run has a sentence for each. */
typedef enum XiseFinding {
    XISE_LEAK_BRANCH,
    XISE_LEAK_JUMP,
    XISE_LEAK_LOOP,
    XISE_LEAK_LOAD,
    XISE_LEAK_STORE,
    XISE_LEAK_CONDITIONAL_ACCESS,
    XISE_LEAK_REGISTER_NUMBER,
    XISE_LEAK_DIVISION,
    XISE_LEAK_MULTIPLICATION,
    XISE_LEAK_MMUL_MODE,
    XISE_LEAK_MALU_DEGREE,
    XISE_LEAK_USER,
    XISE_LEAK_SYSTEM_CALL,
    /* After one of these, the check proves nothing. */
    XISE_UNKNOWN_INSTRUCTION,
    XISE_UNKNOWN_SYSTEM_CALL,
    XISE_BAD_MARK,
    XISE_FINDING_COUNT,
} XiseFinding;

/* Without this, nothing is ever secret or found. */
void xise_findings_start(bool multiplier_leaks);
void xise_findings_report(JSONWriter *json);

/* Note it of the running instruction. */
void xise_find(XiseFinding finding);

static inline void xise_find_if(target_ulong secret, XiseFinding finding)
{
    if (unlikely(secret)) {
        xise_find(finding);
    }
}

/* Whether the core's multiplier is taken to finish early on some operands. */
extern bool xise_multiplier_leaks;

static inline void xise_track_multiplier(target_ulong secret)
{
    xise_find_if(xise_multiplier_leaks ? secret : 0, XISE_LEAK_MULTIPLICATION);
}

/* xise_ct_secret() and xise_ct_public() */
void xise_track_mark(XiseValue address, XiseValue size, bool is_secret);

/* *** shadow.c *** */

/* Whether a load has met a secret bit. */
extern bool xise_secret_was_read;

/* The secret bits of up to 8 @bytes, as a little-endian number. */
uint64_t xise_shadow_get(target_ulong address, unsigned bytes);
void xise_shadow_set(target_ulong address, unsigned bytes, uint64_t secret);
void xise_shadow_fill(target_ulong address, target_ulong size, bool is_secret);

/* An access, with its leak.  What a secret address loads is secret. */
uint64_t xise_track_load(XiseValue address, unsigned bytes);
void xise_track_store(XiseValue address, unsigned bytes, uint64_t secret);

/* The same for the secret bits of many 32-bit @words. */
void xise_track_load_words(XiseValue address, uint32_t *secret, unsigned words);
void xise_track_store_words(XiseValue address, const uint32_t *secret,
                            unsigned words);

/* The guest's memory, as a little-endian number.  It is 0 where it faults. */
uint64_t xise_peek(target_ulong address, unsigned bytes);

/* *** units.c *** */

/* @s and @t are its integer sources, and the result its integer result's. */
uint32_t xise_track_operation(XiseOperation operation, XiseValue s,
                              XiseValue t);

/* @address is in the order of XiseMmulOperand. */
void xise_track_mmul(CPUArchState *env, const XiseValue *address,
                     unsigned bytes);

/* *** system-calls.c *** */

/* @argument has the first three, and @result is the register that gets it. */
void xise_track_system_call(XiseValue number, const XiseValue *argument,
                            const target_ulong *result);

/* Before the next instruction: deal with what such a call has read. */
void xise_track_after_system_call(void);
extern bool xise_is_in_system_call;

#endif
