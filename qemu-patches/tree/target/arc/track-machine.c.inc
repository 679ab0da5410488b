/*
 * Follow secrets through the registers that only the whole machine has
 *
 * machine/trap.c and machine/frame.c move those that the core itself saves.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

/* The mode decides what interrupts and what traps, so it must stay public. */
static void track_status(const Step *step, uint32_t status32, uint32_t written)
{
    xise_find_if((status32 | step->doubt) & written & ~ARC_FLAG_BITS,
                 XISE_LEAK_CONTROL);
    track_flag(step, status32);
}

void arc_track_resume(CPUArcState *env, uint32_t pc, uint32_t status32)
{
    bool is_in_slot = env->slot != ARC_SLOT_NONE;

    xise_find_if((pc & ~1) | xise_secrets.lp_start | xise_secrets.lp_end |
                 (is_in_slot ? xise_secrets.bta : 0), XISE_LEAK_JUMP);
    track_status(&(Step){ env }, status32,
                 ARC_MODE_BITS | R_STATUS32_DE_MASK | R_STATUS32_ES_MASK);
}

/* Return the secret bits of the register's old value. */
static uint32_t track_machine_aux(const Step *step, uint32_t number,
                                  uint32_t value)
{
    const ArcAux *aux = &arc_aux[number];
    uint32_t *secret = aux->offset ? arc_aux_word(&xise_secrets, aux) : NULL;
    uint32_t old = secret ? *secret : 0;
    uint32_t written = (value | step->doubt) & aux->writable;

    if (step->insn->op != ARC_OP_LR) {
        xise_find_if(aux->is_data ? 0 : written, XISE_LEAK_CONTROL);
        if (secret) {
            xise_track_word(secret, aux->is_data ? written : 0);
        }
    }
    return old;
}

static void track_control(Step *step, XiseValue c)
{
    const ArcInsn *insn = step->insn;

    switch (insn->op) {
    case ARC_OP_FLAG:
    case ARC_OP_KFLAG:
        track_status(step, c.secret,
                     arc_writable_status(step->env, insn->op == ARC_OP_KFLAG));
        break;
    case ARC_OP_CLRI:
        write_operand(step, insn->a, 0);
        break;
    case ARC_OP_SETI:
    case ARC_OP_SLEEP:
        xise_find_if(c.secret & ARC_LEVEL_BITS, XISE_LEAK_CONTROL);
        break;
    default:
        break;
    }
}
