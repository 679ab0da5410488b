/*
 * The frame that an interrupt pushes and rtie pops
 *
 * From the lowest address up, it has what aux_irq_ctrl asks for of
 *
 *     r0, r1, ...; blink; lp_end, lp_start, lp_count; ei_base, ldi_base,
 *     jli_base
 *
 * and then always pc and status32.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "machine.h"
#include "describe.h"
#include "exec/cpu_ldst.h"
#include "track.h"

static void add(ArcInterruptFrame *frame, uint32_t *word, uint32_t mask)
{
    frame->slot[frame->count++] = (ArcFrameSlot){ word, mask };
}

void arc_lay_out_frame(CPUArcState *env, ArcInterruptFrame *frame)
{
    uint32_t ctrl = env->machine.irq.ctrl;
    unsigned registers = MIN(2 * FIELD_EX32(ctrl, IRQ_CTRL, PAIRS),
                             ARC_BLINK + 1);

    frame->count = 0;
    for (unsigned i = 0; i < registers; i++) {
        add(frame, &env->r[i], ~0);
    }
    if (ctrl & R_IRQ_CTRL_BLINK_MASK && registers <= ARC_BLINK) {
        add(frame, &env->r[ARC_BLINK], ~0);
    }
    if (ctrl & R_IRQ_CTRL_LOOP_MASK) {
        add(frame, &env->lp_end, ~1);
        add(frame, &env->lp_start, ~1);
        add(frame, &env->r[ARC_LP_COUNT], ~0);
    }
    if (ctrl & R_IRQ_CTRL_BASES_MASK) {
        add(frame, &env->ei_base, ~3);
        add(frame, &env->ldi_base, ~3);
        add(frame, &env->jli_base, ~3);
    }
    add(frame, &env->r[ARC_ILINK], ~0);
    add(frame, &env->machine.frame_status, ~0);
}

void arc_push_frame(CPUArcState *env, const ArcInterruptFrame *frame)
{
    for (unsigned i = 0; i < frame->count; i++) {
        const uint32_t *word = frame->slot[i].word;
        uint32_t address = frame->address + 4 * i;

        if (word >= env->r && word < env->r + ARC_REG_COUNT) {
            xise_timing_wait(&env->xise.timing, ARC_TIMED(word - env->r));
        }
        cpu_stl_data(env, address, *word);
        if (xise_is_observed) {
            xise_shadow_set(address, 4, *xise_secret_of(env, word));
        }
    }
    env->r[ARC_SP] = frame->address;
}

void arc_pop_frame(CPUArcState *env, const ArcInterruptFrame *frame)
{
    if (xise_is_observed) {
        xise_find_if(xise_secrets.r[ARC_SP], XISE_LEAK_LOAD);
    }
    for (unsigned i = 0; i < frame->count; i++) {
        ArcFrameSlot slot = frame->slot[i];
        uint32_t address = frame->address + 4 * i;

        *slot.word = cpu_ldl_data(env, address) & slot.mask;
        if (xise_is_observed) {
            uint32_t secret = xise_track_load(xise_public(address), 4);

            xise_track_word(xise_secret_of(env, slot.word), secret & slot.mask);
        }
    }
    env->r[ARC_SP] = frame->address + 4 * frame->count;
}
