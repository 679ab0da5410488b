// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The functions of <xise/context.h>. They copy the state that is in memory, and
// then go on to the extensions' stages.

#include "memory.inc"
#include <xise/context.h>

#define PLUS(name, size) +(size)
#if XISE_CRF_BYTES + XISE_MMUL_BYTES + XISE_PRESENT_BYTES + XISE_MWORD_BYTES + XISE_MALU_BYTES + \
    XISE_XY_BYTES + XISE_USER_BYTES XISE_EACH_TWIN(PLUS) > XISE_CONTEXT_SIZE
#error "the state does not fit a context"
#endif

function xise_context_init
        clear_context XISE_CONTEXT_SIZE
        return
end_function xise_context_init

function xise_context_save
        skip_without_memory .Lsaved
        save_memory XISE_CONTEXT_SIZE
.Lsaved:
        set_word T2, 1
        next_stage save, CONTEXT, 0
end_function xise_context_save

function xise_context_restore
        skip_without_memory .Lrestored
        restore_memory XISE_CONTEXT_SIZE
.Lrestored:
        next_stage restore, CONTEXT, 0
end_function xise_context_restore
