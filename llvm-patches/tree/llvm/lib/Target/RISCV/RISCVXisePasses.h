//===-- RISCVXisePasses.h - The xise passes of RISC-V -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In C and in the optimiser, an xise_malu_t is an ordinary <11 x i32>. That
// type is not legal in the back end, so users' own vectors and the calling
// convention are the same as without the extension. The MALU's passes, each in
// its own RISCVXMALU*.cpp, follow the optimiser. docs/passes.md has their
// places.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_RISCV_RISCVXISEPASSES_H
#define LLVM_LIB_TARGET_RISCV_RISCVXISEPASSES_H

#include "llvm/CodeGen/XisePasses.h"

namespace llvm::RISCVXise {

/// Expands a short memcpy in a loop.
extern const xise::IRFunctionPass ShortCopiesPass;

/// Merges additions into multiplications.
extern const xise::IRFunctionPass MALUFoldPass;

/// Gives the MALU's values the legal type target("xise.malu").
extern const xise::IRFunctionPass MALUValuesPass;

/// Orders the multiplications so that independent ones run together.
extern const xise::NamedPass MALUSchedulePass;

/// Spreads values over the MALU's registers, to avoid false dependences.
extern const xise::NamedPass MALURenamePass;

/// Makes an interrupt handler save the MALU's registers.
extern const xise::NamedPass MALUSavePass;

/// Implements -fzero-call-used-regs.
extern const xise::NamedPass ZeroingPass;

inline void registerPasses() {
  xise::registerSharedPasses();
  xise::registerPasses({&ShortCopiesPass, &MALUFoldPass, &MALUValuesPass,
                        &MALUSchedulePass, &MALURenamePass, &MALUSavePass,
                        &ZeroingPass});
}

/// Makes the passes on IR known to a PassBuilder.
template <typename BuilderType>
void addPasses(BuilderType &Builder, const TargetMachine &TM) {
  xise::addSharedPasses(Builder, TM);
  xise::addToBuilder<ShortCopiesPass>(Builder, TM);
  xise::addToBuilder<MALUFoldPass>(Builder, TM);
  xise::addToBuilder<MALUValuesPass>(Builder, TM);
}

} // namespace llvm::RISCVXise

#endif
