//===-- ARCFrequencies.h - How often a block runs ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's estimate gives every loop some 32 turns. This one has the true count
// where that is known.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCFREQUENCIES_H
#define LLVM_LIB_TARGET_ARC_ARCFREQUENCIES_H

#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"

namespace llvm::ARC {

class Frequencies {
public:
  Frequencies(Function &F, FunctionAnalysisManager &Analyses)
      : Guess(Analyses.getResult<BlockFrequencyAnalysis>(F)),
        Loops(Analyses.getResult<LoopAnalysis>(F)),
        SE(Analyses.getResult<ScalarEvolutionAnalysis>(F)) {}

  /// For one call of the function.
  double get(const BasicBlock &BB) const {
    double Runs = guess(BB) / guess(BB.getParent()->getEntryBlock());
    for (const Loop *L = Loops.getLoopFor(&BB); L; L = L->getParentLoop()) {
      const BasicBlock *Before = L->getLoopPreheader();
      unsigned Most = SE.getSmallConstantMaxTripCount(L);
      if (!Before || !Most)
        continue;
      double Turns = guess(*L->getHeader()) / guess(*Before);
      if (SE.getSmallConstantTripCount(L) || Most < Turns)
        Runs *= Most / Turns;
    }
    return Runs;
  }

private:
  double guess(const BasicBlock &BB) const {
    return std::max(double(Guess.getBlockFreq(&BB).getFrequency()), 1.0);
  }

  const BlockFrequencyInfo &Guess;
  const LoopInfo &Loops;
  ScalarEvolution &SE;
};

} // namespace llvm::ARC

#endif
