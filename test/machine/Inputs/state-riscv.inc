// RISC-V's instructions for state.S. The state is at a0, and t1 runs over it.

#if __riscv_xlen == 64
#define SAVE sd
#define LOAD ld
#else
#define SAVE sw
#define LOAD lw
#endif

        .macro  seek at
        addi    t1, a0, \at
        .endm

        .macro  load_control name
        lw      t0, (t1)
        csrw    \name, t0
        addi    t1, t1, 4
        .endm

        .macro  dump_word
        sw      t0, (t1)
        addi    t1, t1, 4
        .endm

        .macro  dump_control name
        csrr    t0, \name
        dump_word
        .endm

        .macro  dump_shacc
        shacc   t0
        dump_word
        .endm

        .macro  load_factor
        lw      t0, (t1)
        mword   t0
        .endm

        .macro  access_crf operation, n
        crf.\operation c\n, (t1)
        addi    t1, t1, 16
        .endm

        .macro  load_malu n
        .irp    word, 0,1,2,3,4,5,6,7,8,9,10
        lw      t0, (t1)
        malu.wr m\n, t0, \word
        addi    t1, t1, 4
        .endr
        .endm

        .macro  dump_malu n
        .irp    word, 0,1,2,3,4,5,6,7,8,9,10
        malu.rd t0, m\n, \word
        dump_word
        .endr
        .endm

        .macro  move_c0 operation
        crf.\operation c0
        .endm

        .macro  set_mmulctl value
        csrwi   mmulctl, \value
        .endm

        .macro  mmul_at scratch
        lla     t0, \scratch
        mmul    t0, t0, t0, t0, 1
        .endm

        .macro  return
        ret
        .endm

        .text
        .globl  around
around:
        addi    sp, sp, -16
        SAVE    ra, 0(sp)
        SAVE    a1, 8(sp)
        call    load_state
        mv      a0, a3
        jalr    a2
        LOAD    a0, 8(sp)
        LOAD    ra, 0(sp)
        addi    sp, sp, 16
        j       dump_state
