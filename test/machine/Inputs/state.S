#include "state.h"
#include <xise/intrin/features.h>

#ifdef __arc__
#include "state-arc.inc"
#else
#include "state-riscv.inc"
#endif

#define PRESENT blk0, blk1, iblk0, iblk1, key0, key1, key2, key3
#define FE fe0, fe1, fe2, fe3, fe4, fe5, fe6, fe7
#define AGU agu_ap0, agu_ap1, agu_ap2, agu_ap3, agu_ap4, agu_ap5, agu_ap6, agu_ap7, \
            agu_os0, agu_os1, agu_os2, agu_os3, agu_mod0, agu_mod1, agu_mod2, agu_mod3, \
            agu_mod4, agu_mod5, agu_mod6, agu_mod7, agu_mod8, agu_mod9, agu_mod10, agu_mod11

        .macro  controls action, at, names:vararg
        seek    \at
        .irp    name, \names
        \action\()_control \name
        .endr
        .endm

        .macro  all_crf operation
        seek    AT_CRF
        .irp    n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
        access_crf \operation, \n
        .endr
        .endm

        .macro  all_malu action
        seek    (AT_POLY + 44)
        .irp    n, 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
        \action\()_malu \n
        .endr
        .endm

        .text
        .globl  load_state
        .balign 4
load_state:
#if XISE_HAS_CRF
        seek    AT_HI
        .irp    move, mthi, mtlo
        access_crf ld, 0
        move_c0 \move
        .endr
        all_crf ld
        controls load, AT_CARRY, crfflags
#endif
#if XISE_HAS_PRESENT
        controls load, AT_PRESENT, PRESENT
#endif
#if XISE_HAS_MWORD
        controls load, AT_ACC, FE
        rsacc
        load_factor
        controls load, AT_FE, FE
#endif
#if XISE_HAS_MMUL
        // Only a step can set BUSY.
        set_mmulctl 1
        mmul_at scratch
        controls load, AT_MMULCTL, mmulctl
#endif
#ifdef __ARC_XMMUL__
        controls load, AT_MMULN, mmuln, mmulwords
#endif
#if XISE_HAS_MALU
        seek    AT_POLY
        load_malu 1
        malu.poly m1
        all_malu load
#endif
#if XISE_HAS_XY
        controls load, AT_AGU, AGU
#endif
        return

        .globl  dump_state
        .balign 4
dump_state:
#if XISE_HAS_CRF
        all_crf st
        seek    AT_HI
        .irp    move, mfhi, mflo
        move_c0 \move
        access_crf st, 0
        .endr
        controls dump, AT_CARRY, crfflags
#endif
#if XISE_HAS_PRESENT
        controls dump, AT_PRESENT, PRESENT
#endif
#if XISE_HAS_MWORD
        controls dump, AT_FE, FE
        seek    AT_ACC
        .rept   9
        dump_shacc
        .endr
#endif
#if XISE_HAS_MMUL
        controls dump, AT_MMULCTL, mmulctl
        set_mmulctl 0
#endif
#ifdef __ARC_XMMUL__
        controls dump, AT_MMULN, mmuln, mmulwords
#endif
#if XISE_HAS_MALU
        all_malu dump
        seek    AT_POLY
        malu.rdpoly m1
        dump_malu 1
#endif
#if XISE_HAS_XY
        controls dump, AT_AGU, AGU
#endif
        return

        .bss
        .balign 8
scratch:
        .zero   8
