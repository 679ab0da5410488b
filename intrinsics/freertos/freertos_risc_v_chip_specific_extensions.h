// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes FreeRTOS's RISC-V port keep an xise_core_context for each task.
// portASM.S includes this by its name. docs/freertos.md is the manual.
//
// The port's rules, from V10.4 to V11.3:
//
//   - Word 0 of the stack belongs to the port, which puts mepc there after the
//     save. The additional words are those from 1 on.
//   - A new task's additional words are zero, which is the state at reset.
//   - The integer registers are saved already, and restored afterwards. But t0
//     holds mstatus across a save if the port keeps the FPU, and ra holds the
//     first task's address across its restore.
//   - No C runs on this part of a task's stack, so sp needs no alignment.

#ifndef XISE_FREERTOS_RISC_V_CHIP_SPECIFIC_EXTENSIONS_H
#define XISE_FREERTOS_RISC_V_CHIP_SPECIFIC_EXTENSIONS_H

#ifndef __riscv
#error "this header is for FreeRTOS's RISC-V port"
#endif

#include <xise/core_context.h>

// The defaults are for a core with mtime, such as the emulator's.
#if !defined(portasmHAS_MTIME) && !defined(portasmHAS_CLINT)
#define portasmHAS_MTIME 1
#endif
#if !defined(portasmHAS_SIFIVE_CLINT) && !defined(portasmHAS_CLINT)
#define portasmHAS_SIFIVE_CLINT portasmHAS_MTIME
#endif

#define XISE_FREERTOS_WORD (__riscv_xlen / 8)

// The CRF moves faster to a multiple of 16, which may be 12 bytes further on.
#define portasmADDITIONAL_CONTEXT_SIZE                                         \
  ((XISE_CORE_STATE_SIZE + 12 * XISE_HAS_CRF + XISE_FREERTOS_WORD - 1) /       \
   XISE_FREERTOS_WORD)

#ifdef __ASSEMBLER__

// V11.3 holds mstatus in t3 during a restore, though RV32E has no t3.
#ifdef __riscv_32e
#define t3 a3
#endif

// clang-format off
        // V10.4 has these two directives, which Clang's assembler lacks.
#ifdef __clang__
        .macro  .func
        .endm
        .macro  .endfunc
        .endm
#endif

        .macro  xise_freertos_move_sp sign
#if portasmADDITIONAL_CONTEXT_SIZE * XISE_FREERTOS_WORD < 2048
        addi    sp, sp, \sign * portasmADDITIONAL_CONTEXT_SIZE * XISE_FREERTOS_WORD
#else
        li      t1, \sign * portasmADDITIONAL_CONTEXT_SIZE * XISE_FREERTOS_WORD
        add     sp, sp, t1
#endif
        .endm

        // Calls `function` on the context in the additional words, and keeps
        // the register `kept`.
        .macro  xise_freertos_call function, kept
#if XISE_HAS_CRF
        addi    a0, sp, XISE_FREERTOS_WORD + 12
        andi    a0, a0, -16
#else
        addi    a0, sp, XISE_FREERTOS_WORD
#endif
        mv      a2, \kept
        call    \function
        mv      \kept, a2
        .endm

        .macro  portasmSAVE_ADDITIONAL_REGISTERS
#if XISE_CORE_STATE_SIZE
        xise_freertos_move_sp -1
        xise_freertos_call xise_core_context_save, t0
#endif
        .endm

        .macro  portasmRESTORE_ADDITIONAL_REGISTERS
#if XISE_CORE_STATE_SIZE
        xise_freertos_call xise_core_context_restore, ra
        xise_freertos_move_sp 1
#endif
        .endm
// clang-format on

#endif

#endif
