// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the stages of <xise/context.h> share.
//
// Saving a context is a chain of stages: start.S, and then one for each
// extension, each of which jumps to the next. So is restoring. A stage is
// assembled with its extension and, as the bare jump, without it. The link takes
// the one that the program's core can run, so no combination needs a library of
// its own. The build defines STAGE and, but for the last, NEXT_STAGE.
//
// A target's file defines the registers T0 to T2; CONTROL_BASE, which turns a
// CSR's number into the address of its control register; and these macros. An
// offset counts bytes from the start of the context.
//
//   load_word, store_word    register, offset
//   read_control             register, name
//   write_control            name, register
//   set_word                 register, value
//   skip_if_at_most          register, value, label; it may change T0
//   go_to                    symbol
//   return

#include <xise/context.h>
#include <xise/intrin/layout.h>

#if XISE_AT_END > XISE_CONTEXT_SIZE
#error "the state does not fit a context"
#endif

#ifdef __arc__
#include "arc.inc"
#else
#include "riscv.inc"
#endif

        .macro  function name
        .section .text.\name, "ax", @progbits
        .globl  \name
        .type   \name, @function
        .p2align 2
\name:
        .endm

        // Ends the function `name` of the chain `action`: save or restore.
        .macro  end_function name, action, next
        .ifb    \next
        return
        .else
        go_to   __xise_\action\()_\next
        .endif
        .size   \name, . - \name
        .endm

#ifndef NEXT_STAGE
#define NEXT_STAGE
#endif

        // Defines an extension's two functions. Where the core has it, they
        // run the macros save_state and restore_state.
        .macro  define_stage is_present, stage=STAGE
        .irp    action, save, restore
        define_function \is_present, \stage, \action
        .endr
        .endm

        .macro  define_function is_present, stage, action
        function __xise_\action\()_\stage
        .if     \is_present
        \action\()_state
        .endif
        end_function __xise_\action\()_\stage, \action, NEXT_STAGE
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
