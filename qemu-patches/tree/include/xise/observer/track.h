/*
 * What a target needs in order to follow secrets through its instructions
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_TRACK_H
#define XISE_TRACK_H

#include "xise/memory.h"
#include "xise/observer/trace.h"
#include "xise/observer/undo.h"
#include "xise/observer/value.h"
#include "xise/unit.h"

/*
 * Each target defines this.  It runs before an instruction, reports its leaks,
 * and sets the secret bits of every register and byte that it will write.  The
 * trace learns an instruction's results from those same writes.
 */
void xise_target_track(CPUArchState *env, const void *decoded);

/*
 * Define the XiseTracker NAME as xise_target_track(), inlined and specialised
 * for an @insn of which the condition KNOWN holds.  @insn is a local copy, so
 * that the compiler knows that no store changes it, and drops the other cases.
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
        xise_undo_forget();                                                 \
        if (!(KNOWN)) {                                                     \
            __builtin_unreachable();                                        \
        }                                                                   \
        xise_target_track(env, &insn);                                      \
    }

/* A shadow of the CPU's state, in which a set bit marks a secret one. */
extern CPUArchState xise_secrets;

/* The shadow of a @word in @env. */
static inline uint32_t *xise_secret_of(CPUArchState *env, const uint32_t *word)
{
    return (uint32_t *)((char *)&xise_secrets + ((char *)word - (char *)env));
}

/* Tell the trace that the instruction writes the register with this shadow. */
static inline void xise_track_write(const void *secret)
{
    if (unlikely(xise_is_tracing)) {
        xise_trace_register((const char *)secret - (const char *)&xise_secrets);
    }
}

static inline void xise_track_word(uint32_t *secret, uint32_t bits)
{
    xise_track_save(secret, sizeof(*secret));
    *secret = bits;
    xise_track_write(secret);
}

/* Whether any of these @words of secret bits has one set. */
static inline bool xise_any_secret(const uint32_t *secret, unsigned words)
{
    uint32_t bits = 0;

    for (unsigned i = 0; i < words; i++) {
        bits |= secret[i];
    }
    return bits;
}

static inline void xise_fill_secret(uint32_t *secret, unsigned words,
                                    bool is_secret)
{
    memset(secret, is_secret ? 0xff : 0, words * sizeof(*secret));
}

/* Follow secrets through a unit's instruction: see XiseTrack. */
static inline uint32_t xise_track_operation(CPUArchState *env,
                                            XiseOperation operation,
                                            const XiseValue *integer)
{
    const XiseOp *op = xise_op(operation);

    /* Only an op with execute() can fault. */
    if (op->execute) {
        xise_track_save(xise_units_state(&xise_secrets.xise), XISE_UNITS_BYTES);
    }
    return op->track(&env->xise, operation, integer);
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
    XISE_LEAK_SYSTEM_CALL,
    XISE_LEAK_CONTROL,
    XISE_LEAK_DEVICE,
    /* After one of these, the check proves nothing. */
    XISE_UNKNOWN_INSTRUCTION,
    XISE_UNKNOWN_SYSTEM_CALL,
    XISE_UNKNOWN_PAGING,
    XISE_BAD_MARK,
    XISE_FINDING_COUNT,
} XiseFinding;

/* Turn the check on.  Until then, marks and findings are ignored. */
void xise_findings_start(bool multiplier_leaks);
void xise_findings_report(JSONWriter *json);

/* Record a finding at the running instruction. */
void xise_find(XiseFinding finding);

static inline void xise_find_if(target_ulong secret, XiseFinding finding)
{
    if (unlikely(secret)) {
        xise_find(finding);
    }
}

/* The same for the leak in @unit's descriptor. */
void xise_find_in_unit(const XiseUnit *unit);

static inline void xise_find_in_unit_if(target_ulong secret,
                                        const XiseUnit *unit)
{
    if (unlikely(secret)) {
        xise_find_in_unit(unit);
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

/* Whether any load has read a secret bit. */
extern bool xise_secret_was_read;

/* The secret bits of up to 8 @bytes, as a little-endian number. */
uint64_t xise_shadow_get(target_ulong address, unsigned bytes);
void xise_shadow_set(target_ulong address, unsigned bytes, uint64_t secret);
void xise_shadow_fill(target_ulong address, target_ulong size, bool is_secret);

/* An access.  A secret address is a leak, and makes the loaded value secret. */
uint64_t xise_track_load(XiseValue address, unsigned bytes);
void xise_track_store(XiseValue address, unsigned bytes, uint64_t secret);

/* The same for the secret bits of many 32-bit @words. */
void xise_track_load_words(XiseValue address, uint32_t *secret, unsigned words);
void xise_track_store_words(XiseValue address, const uint32_t *secret,
                            unsigned words);

/* *** move.c *** */

/*
 * For an op that only copies, shifts or clears bits, at places that do not
 * depend on any value.  It runs the op's compute() on the secret bits.
 */
XiseTrack xise_track_move;

/* *** system-calls.c *** */

#define XISE_SYSTEM_CALL_ARGUMENTS 5

/* Only a process has these.  @result points to the register. */
void xise_track_system_call(XiseValue number, const XiseValue *argument,
                            const target_ulong *result);

/* Before the next instruction: make the bytes that the call stored public. */
void xise_track_after_system_call(void);
extern bool xise_is_in_system_call;

#endif
