//===-- XiseTuning.h - Tuning for the cycle models --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What both targets decide by the cycle models of docs/isa.md.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CODEGEN_XISETUNING_H
#define LLVM_CODEGEN_XISETUNING_H

#include "llvm/Analysis/TargetTransformInfo.h"

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace llvm::xise {

/// Whether \p F is for ARC, or has -mtune=xise-e2 or xise-i5.
bool isTuned(const Function &F, const TargetMachine &TM);

/// Whether code of \p F may be copied to save branches and calls.
bool mayGrow(const Function &F);

/// Has a short loop unrolled, so that fewer branches are taken. A loop with a
/// count or an index is left alone unless \p AlsoCounted.
void unrollShortLoop(const Loop &L, ScalarEvolution &SE, bool AlsoCounted,
                     TargetTransformInfo::UnrollingPreferences &UP);

} // namespace llvm::xise

#endif
