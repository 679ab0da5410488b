// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the functions of <xise/context.h> and <xise/core_context.h> share.
//
// Saving a context is a chain of stages, one for each extension of the core, and
// so is restoring. A stage starts with CURSOR at its part of the context, and
// jumps to the next with CURSOR behind that part. During a save, T2 is zero if
// the stage may leave the core's state changed.
//
// Each stage is assembled with its extension and without it, and the link takes
// the one that the program's core can run. So no combination needs a library of
// its own. Without its extension a stage is empty, and costs not even a jump:
// each stage that has code also bears the names of all earlier ones, as weak
// symbols, and the link searches the stages' archives in the chain's order. The
// last stage always has code, as it returns.
//
// The build defines STAGE, EARLIER_STAGES and, but for the last, NEXT_STAGE.
//
// A target's file defines the registers CONTEXT, CURSOR and T0 to T2;
// CONTROL_BASE, which turns a CSR's number into the address of its control
// register; and these macros. An offset counts bytes from the start of the
// stage's part, and .Lcursor is that of CURSOR.
//
//   load_word, store_word    register, offset
//   read_control             register, name
//   write_control            name, register
//   set_word                 register, value
//   add_constant             to, from, value
//   skip_if_zero             register, label
//   skip_if_at_most          register, value, label; it may change T0
//   go_to                    symbol, from, value; it sets CURSOR to their sum
//   return

#include <xise/intrin/layout.h>

#ifdef __arc__
#include "arc.inc"
#else
#include "riscv.inc"
#endif

#ifndef NEXT_STAGE
#define NEXT_STAGE
#endif

        .macro  function name, binding=.globl
        .section .text.\name, "ax", @progbits
        \binding \name
        .type   \name, @function
        .p2align 2
\name:
        .set    .Lcursor, 0
        .endm

        .macro  end_function name
        .size   \name, . - \name
        .endm

        // Goes on in the chain `action`, which is save or restore.
        .macro  next_stage action, from, offset, next=NEXT_STAGE
        .ifb    \next
        return
        .else
        go_to   __xise_\action\()_\next, \from, \offset
        .endif
        .endm

        .macro  move_cursor offset
        .if     \offset != .Lcursor
        add_constant CURSOR, CURSOR, (\offset - .Lcursor)
        .set    .Lcursor, \offset
        .endif
        .endm

        // Defines an extension's two functions, whose part has `size` bytes.
        // Where the core has it, they run the macros save_state and restore_state.
        .macro  define_stage is_present, size, stage=STAGE, next=NEXT_STAGE
        .set    .Lis_last, 0
        .ifb    \next
        .set    .Lis_last, 1
        .endif
        .if     \is_present || .Lis_last
        define_function \is_present, \size, save, __xise_save_\stage
        define_function \is_present, \size, restore, __xise_restore_\stage
        .endif
        .endm

        // The linker takes a strong name to mean that the extension is saved.
        .macro  define_function is_present, size, action, name
        .if     \is_present
        function \name
        .else
        function \name, .weak
        .endif
        .irp    earlier, EARLIER_STAGES
        stand_in \action, \earlier
        .endr
        .if     \is_present
        \action\()_state
        .endif
        next_stage \action, CURSOR, (\size - .Lcursor)
        end_function \name
        .endm

        .macro  stand_in action, stage
        .ifnb   \stage
        .weak   __xise_\action\()_\stage
__xise_\action\()_\stage:
        .endif
        .endm

        .macro  save_controls offset, names:vararg
        .set    .Lat, \offset
        .irp    name, \names
        read_control T0, \name
        store_word T0, .Lat
        .set    .Lat, .Lat + 4
        .endr
        .endm

        // In pairs, so that no write waits for its load.
        .macro  restore_controls offset, first, second, rest:vararg
        load_word T0, \offset
        load_word T1, (\offset + 4)
        write_control \first, T0
        write_control \second, T1
        .ifnb   \rest
        restore_controls (\offset + 8), \rest
        .endif
        .endm
