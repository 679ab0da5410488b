//===-- XiseLoopCount.h - Counts that cost too much -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A call of memset or memcpy is shorter than its loop only if the size is easy
// to compute.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_XISELOOPCOUNT_H
#define LLVM_ANALYSIS_XISELOOPCOUNT_H

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/IR/XiseBranchFree.h"

namespace llvm::xise {

/// Whether \p Count takes a division, under the branch-free rule, where that
/// is a long sequence of instructions.
inline bool hasCostlyCount(const Loop &L, const SCEV *Count) {
  return isBranchFree(*L.getHeader()->getParent()) &&
         SCEVExprContains(Count, [](const SCEV *Part) {
           const auto *Quotient = dyn_cast<SCEVUDivExpr>(Part);
           if (!Quotient)
             return false;
           const auto *Divisor = dyn_cast<SCEVConstant>(Quotient->getRHS());
           return !Divisor || !Divisor->getAPInt().isPowerOf2();
         });
}

} // namespace llvm::xise

#endif
