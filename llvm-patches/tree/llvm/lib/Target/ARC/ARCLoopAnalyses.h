//===-- ARCLoopAnalyses.h - What loop passes need ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The analyses of a function's loops, for a pass that runs under both pass
// managers and so can ask neither.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCLOOPANALYSES_H
#define LLVM_LIB_TARGET_ARC_ARCLOOPANALYSES_H

#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"

namespace llvm::ARC {

struct LoopAnalyses {
  explicit LoopAnalyses(Function &F)
      : AllLibraries(Triple(F.getParent()->getTargetTriple())),
        Libraries(AllLibraries, &F), Assumptions(F), Dominators(F),
        Loops(Dominators), SE(F, Libraries, Assumptions, Dominators, Loops) {}

  TargetLibraryInfoImpl AllLibraries;
  TargetLibraryInfo Libraries;
  AssumptionCache Assumptions;
  DominatorTree Dominators;
  LoopInfo Loops;
  ScalarEvolution SE;
};

} // namespace llvm::ARC

#endif
