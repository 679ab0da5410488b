// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The functions of <xise/context.h>. They copy the state of the portable twins,
// and then go on to the extensions' stages.

#include "stage.inc"

// A twin's state is a weak symbol, whose address is zero unless the program uses
// that twin. A target has these macros:
//
//   clear_context
//   skip_without_twins   label: goes there if every address is zero
//   copy_twin            symbol, offset, size, from, to: runs T0 over the twin's
//                        state and T1 over the context, and `from` and `to` name
//                        those two. It does nothing for an address of zero.
//   save_listed, restore_listed
//                        copy the words whose addresses the list holds
//
// The list has an address for each word of the XISE_STATE variables that are in
// memory. The compiler writes the entries, and the linker marks their ends.

#define LIST_START __start_xise_state_words
#define LIST_END __stop_xise_state_words

#define SYMBOL(name, offset, size) , xise_##name##_state
#define ARGUMENTS(name, offset, size) , xise_##name##_state, (offset), size

        .macro  declare_twins unused, symbols:vararg
        .irp    symbol, \symbols
        .weak   \symbol
        .endr
        .endm
        declare_twins 0, LIST_START, LIST_END XISE_EACH_TWIN(SYMBOL)

#ifdef __arc__

        .macro  clear_context
        mov     r1, r0
        add     r2, r0, XISE_CONTEXT_SIZE
1:      st.ab   0, [r1, 4]
        brne    r1, r2, 1b
        .endm

        .macro  skip_without_twins label, first, others:vararg
        mov     r1, @\first
        .irp    symbol, \others
        or      r1, r1, @\symbol
        .endr
        // A compare and branch would not reach the label.
        brne    r1, 0, 1f
        b       \label
1:
        .endm

        .macro  copy_twin symbol, offset, size, from, to
        mov     r1, @\symbol
        breq    r1, 0, 2f
        add     r2, r0, \offset
        add2    r3, r1, \size / 4
1:      ld.ab   r12, [\from, 4]
        st.ab   r12, [\to, 4]
        brne    r1, r3, 1b
2:
        .endm

        // Runs r2 over the context, with the address of each word in r3.
        .macro  copy_listed load, store
        mov     r1, @LIST_START
        add     r2, r0, XISE_AT_USER
        b       2f
1:      ld.ab   r3, [r1, 4]
        \load
        \store
2:      mov     r12, @LIST_END
        brne    r1, r12, 1b
        .endm

        .macro  save_listed
        copy_listed "ld r12, [r3]", "st.ab r12, [r2, 4]"
        .endm

        .macro  restore_listed
        copy_listed "ld.ab r12, [r2, 4]", "st r12, [r3]"
        .endm

#else

#if __riscv_xlen == 64
#define LOAD_ADDRESS ld
#else
#define LOAD_ADDRESS lw
#endif

        // The addresses are data, because code far from zero cannot reach zero.
        .macro  list_twins unused, symbols:vararg
        .section .rodata.xise_twins, "a", @progbits
        .balign __riscv_xlen / 8
.Ltwins:
        .irp    symbol, \symbols
.L\symbol:
        .dc.a   \symbol
        .endr
        .endm
        list_twins 0, LIST_START XISE_EACH_TWIN(SYMBOL), LIST_END

        .macro  clear_context
        mv      t0, a0
        li      t1, XISE_CONTEXT_SIZE
        add     t1, a0, t1
1:      sw      zero, (t0)
        addi    t0, t0, 4
        bne     t0, t1, 1b
        .endm

        .macro  skip_without_twins label, first, others:vararg
        lla     a1, .Ltwins
        LOAD_ADDRESS t0, (a1)
        .set    .Lat, 0
        .irp    symbol, \others
        .set    .Lat, .Lat + __riscv_xlen / 8
        LOAD_ADDRESS t1, .Lat(a1)
        or      t0, t0, t1
        .endr
        beqz    t0, \label
        .endm

        .macro  copy_twin symbol, offset, size, from, to
        LOAD_ADDRESS t0, .L\symbol
        beqz    t0, 2f
        addi    t1, a0, \offset
        addi    a1, t0, \size
1:      lw      t2, (\from)
        addi    \from, \from, 4
        sw      t2, (\to)
        addi    \to, \to, 4
        bne     t0, a1, 1b
2:
        .endm

        // Runs t1 over the context, with the address of each word in t2.
        .macro  copy_listed from, to, start=LIST_START, end=LIST_END
        LOAD_ADDRESS t0, .L\start
        addi    t1, a0, XISE_AT_USER
        j       2f
1:      LOAD_ADDRESS t2, (t0)
        addi    t0, t0, __riscv_xlen / 8
        lw      a1, (\from)
        sw      a1, (\to)
        addi    t1, t1, 4
2:      LOAD_ADDRESS a1, .L\end
        bne     t0, a1, 1b
        .endm

        .macro  save_listed
        copy_listed t2, t1
        .endm

        .macro  restore_listed
        copy_listed t1, t2
        .endm

#endif

        .macro  copy_twins from, to, symbol, offset, size, rest:vararg
        copy_twin \symbol, \offset, \size, \from, \to
        .ifnb   \rest
        copy_twins \from, \to, \rest
        .endif
        .endm

function xise_context_init
        clear_context
        return
        .size   xise_context_init, . - xise_context_init

function xise_context_save
        skip_without_twins .Lsaved, LIST_START XISE_EACH_TWIN(SYMBOL)
        copy_twins T0, T1 XISE_EACH_TWIN(ARGUMENTS)
        save_listed
.Lsaved:
        end_function xise_context_save, save, NEXT_STAGE

function xise_context_restore
        skip_without_twins .Lrestored, LIST_START XISE_EACH_TWIN(SYMBOL)
        copy_twins T1, T0 XISE_EACH_TWIN(ARGUMENTS)
        restore_listed
.Lrestored:
        end_function xise_context_restore, restore, NEXT_STAGE
