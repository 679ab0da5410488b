// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// xise_xy_init of <xise/xy.h>, which fills the banks by the table of xy.ld.

// Under a script without xy.ld both are zero, which is an empty table.
        .weak   __xy_table, __xy_table_end

        .section .text.xise_xy_init, "ax", @progbits
        .balign 4
        .globl  xise_xy_init
        .type   xise_xy_init, @function
xise_xy_init:
        mov_s   r12, @__xy_table
.Lbank:
        cmp_s   r12, @__xy_table_end
        jeq_s   [blink]

        ld.ab   r0, [r12, 4]
        ld.ab   r1, [r12, 4]
        ld.ab   r2, [r12, 4]
        breq_s  r2, 0, .Lcopied
.Lcopy:
        ld.ab   r3, [r0, 4]
        sub_s   r2, r2, 1
        st.ab   r3, [r1, 4]
        brne_s  r2, 0, .Lcopy
.Lcopied:

        ld.ab   r1, [r12, 4]
        ld.ab   r2, [r12, 4]
.Lclear:
        breq_s  r2, 0, .Lbank
        st.ab   0, [r1, 4]
        sub_s   r2, r2, 1
        b_s     .Lclear
        .size   xise_xy_init, . - xise_xy_init
