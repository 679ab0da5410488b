//===-- WideRemarks.h - What each formula got -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The remarks of the pass.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_WIDE_WIDEREMARKS_H
#define LLVM_LIB_CODEGEN_WIDE_WIDEREMARKS_H

#include "WideRoutines.h"

namespace llvm {
class OptimizationRemarkEmitter;
} // namespace llvm

namespace llvm::xise::wide {

struct Outcome {
  Report Contents;
  /// Null if the code is inline.
  const Function *Callee = nullptr;
  StateMask Saved = 0;
};

/// A function does without the CRF if it has little use for it, and then \p C
/// lacks it.
void remarkOn(const Formula &F, const Outcome &Got, const Core &C,
              bool CoreHasCRF, OptimizationRemarkEmitter &Remarks);

} // namespace llvm::xise::wide

#endif
