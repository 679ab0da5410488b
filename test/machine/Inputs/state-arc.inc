// ARC's instructions for state.S. The state is at r0, and r12 runs over it.

        .macro  seek at
        add     r12, r0, \at
        .endm

        .macro  load_control name
        ld.ab   r11, [r12, 4]
        sr      r11, [\name]
        .endm

        .macro  dump_control name
        lr      r11, [\name]
        st.ab   r11, [r12, 4]
        .endm

        .macro  dump_shacc
        shacc   r11, 0
        st.ab   r11, [r12, 4]
        .endm

        .macro  load_factor
        ld      r11, [r12]
        mword   0, r11
        .endm

        .macro  access_crf operation, n
        crf_\operation r\n, r12, 0
        add     r12, r12, 16
        .endm

        .macro  move_c0 operation
        crf_\operation r0, r0, 0
        .endm

        .macro  set_mmulctl value
        sr      \value, [mmulctl]
        .endm

        .macro  mmul_at scratch
        mov     r11, @\scratch
        sr      r11, [mmuln]
        sr      1, [mmulwords]
        mmul    r11, r11, r11
        .endm

        .macro  return
        j_s     [blink]
        .endm

        .text
        .globl  around
        .balign 4
around:
        push_s  blink
        push_s  r1
        bl      @load_state
        mov     r0, r3
        jl      [r2]
        pop_s   r0
        pop_s   blink
        b       @dump_state
