// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The state that is in memory: that of the portable twins, and without xuser the
// XISE_STATE variables. It fills a context downwards from its end.
//
// A twin's state is a weak symbol, whose address is zero unless the program uses
// that twin. The list has an address for each word of the variables. The compiler
// writes its entries, and the linker marks their ends.
//
// A target has these macros. Those that copy move T1 down over the context.
//
//   find_end             size: sets T1 to the context's end
//   clear_down           zeroes the context below T1
//   skip_without_twins   label, symbols: goes there if every address is zero
//   copy_twin            symbol, size, from, to: runs T0 over the twin's state,
//                        and `from` and `to` name T0 and T1. It does nothing for
//                        an address of zero.
//   save_listed, restore_listed
//                        copy the words whose addresses the list holds

#include "stage.inc"

#define LIST_START __start_xise_state_words
#define LIST_END __stop_xise_state_words

#define SYMBOL(name, size) , xise_##name##_state
#define ARGUMENTS(name, size) , xise_##name##_state, size

        .macro  declare_twins unused, symbols:vararg
        .irp    symbol, \symbols
        .weak   \symbol
        .endr
        .endm
        declare_twins 0, LIST_START, LIST_END XISE_EACH_TWIN(SYMBOL)

#ifdef __arc__

        .macro  find_end size
        add     r2, r0, \size
        .endm

        .macro  clear_down
1:      st.aw   0, [r2, -4]
        brne    r2, r0, 1b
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

        .macro  copy_twin symbol, size, from, to
        mov     r3, @\symbol
        breq    r3, 0, 2f
        add2    r1, r3, \size / 4
1:      ld.aw   r12, [\from, -4]
        st.aw   r12, [\to, -4]
        brne    r1, r3, 1b
2:
        .endm

        // The address of each word is in r3.
        .macro  copy_listed load, store
        mov     r1, @LIST_START
        b       2f
1:      ld.ab   r3, [r1, 4]
        \load
        \store
2:      mov     r12, @LIST_END
        brne    r1, r12, 1b
        .endm

        .macro  save_listed
        copy_listed "ld r12, [r3]", "st.aw r12, [r2, -4]"
        .endm

        .macro  restore_listed
        copy_listed "ld.aw r12, [r2, -4]", "st r12, [r3]"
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

        .macro  find_end size
        lui     t1, %hi(\size)
        addi    t1, t1, %lo(\size)
        add     t1, a0, t1
        .endm

        .macro  clear_down
1:      addi    t1, t1, -4
        sw      zero, (t1)
        bne     t1, a0, 1b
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

        .macro  copy_twin symbol, size, from, to
        LOAD_ADDRESS a1, .L\symbol
        beqz    a1, 2f
        addi    t0, a1, \size
1:      lw      t2, -4(\from)
        addi    \from, \from, -4
        sw      t2, -4(\to)
        addi    \to, \to, -4
        bne     t0, a1, 1b
2:
        .endm

        // The address of each word is in t2.
        .macro  copy_listed from, to, start=LIST_START, end=LIST_END
        LOAD_ADDRESS t0, .L\start
        j       2f
1:      LOAD_ADDRESS t2, (t0)
        addi    t1, t1, -4
        lw      a1, (\from)
        addi    t0, t0, __riscv_xlen / 8
        sw      a1, (\to)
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

        .macro  copy_twins from, to, symbol, size, rest:vararg
        copy_twin \symbol, \size, \from, \to
        .ifnb   \rest
        copy_twins \from, \to, \rest
        .endif
        .endm

        // These three take the context's size.
        .macro  clear_context size
        find_end \size
        clear_down
        .endm

        .macro  save_memory size
        find_end \size
        copy_twins T0, T1 XISE_EACH_TWIN(ARGUMENTS)
        save_listed
        .endm

        .macro  restore_memory size
        find_end \size
        copy_twins T1, T0 XISE_EACH_TWIN(ARGUMENTS)
        restore_listed
        .endm

        .macro  skip_without_memory label
        skip_without_twins \label, LIST_START XISE_EACH_TWIN(SYMBOL)
        .endm
