// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The functions of <xise/core_context.h>. They are those of context.S, but for
// what the linker tells them once it has checked the context's size:
//
//   __xise_core_context_size   that size
//   __xise_state_in_memory     how many bytes of the program's state are in memory

#include "memory.inc"

#ifdef __arc__
#define SIZE @__xise_core_context_size
#else
#define SIZE __xise_core_context_size
#endif

        // Goes to the label if there is state in memory, and else clears T2.
        .macro  skip_with_memory label
#ifdef __arc__
        mov     T2, @__xise_state_in_memory
        brne    T2, 0, \label
#else
        addi    T2, zero, %lo(__xise_state_in_memory)
        bnez    T2, \label
#endif
        .endm

function xise_core_context_init
        clear_context SIZE
        return
end_function xise_core_context_init

function xise_core_context_save
        skip_with_memory .Lsave_memory
        next_stage save, CONTEXT, 0
.Lsave_memory:
        save_memory SIZE
        set_word T2, 0
        next_stage save, CONTEXT, 0
end_function xise_core_context_save

function xise_core_context_restore
        skip_with_memory .Lrestore_memory
        next_stage restore, CONTEXT, 0
.Lrestore_memory:
        restore_memory SIZE
        next_stage restore, CONTEXT, 0
end_function xise_core_context_restore
