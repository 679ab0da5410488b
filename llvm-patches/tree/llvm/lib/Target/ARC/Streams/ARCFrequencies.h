//===-- ARCFrequencies.h - How often a block runs ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Block frequencies for the cost of streams. LLVM's estimate assumes about 32
// iterations for every loop. This corrects it where the trip count, or a
// smaller bound, is known.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_STREAMS_ARCFREQUENCIES_H
#define LLVM_LIB_TARGET_ARC_STREAMS_ARCFREQUENCIES_H

#include "ARCCounters.h"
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
      unsigned Most = getMostIterations(*L, SE);
      if (!Before || !Most)
        continue;
      double Iterations = guess(*L->getHeader()) / guess(*Before);
      if (SE.getSmallConstantTripCount(L) || Most < Iterations)
        Runs *= Most / Iterations;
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
