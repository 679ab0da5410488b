//===-- ARCStreamPlan.h - Which accesses make a stream ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A stream is the sequence of accesses that one pointer of the AGU serves. They
// either run once in every iteration of a loop, or form a run: a straight
// sequence within one block. The step from each address to the next is fixed,
// and each distinct step needs a window of its own.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_STREAMS_ARCSTREAMPLAN_H
#define LLVM_LIB_TARGET_ARC_STREAMS_ARCSTREAMPLAN_H

#include "ARCFrequencies.h"
#include "ARCRingAlignment.h"
#include "ARCStreamFamily.h"

namespace llvm {

class ARCSubtarget;

namespace ARC {

struct Stream {
  /// Null for a run within one block.
  Loop *L = nullptr;
  /// The address pattern of the first access.
  AddressPattern Pattern;
  SmallVector<StreamAccess, 2> Accesses;
  /// How far the pointer moves after each access, in bytes.
  SmallVector<const SCEV *, 2> Steps;
  /// A step that does not fit a modifier's 16 bits, and so needs the pointer's
  /// offset register. A stream has at most one.
  const SCEV *LongStep = nullptr;
  /// In one call of the function: how often each access runs, and the cycles
  /// saved after the set-up.
  double Iterations = 0, Gain = 0;
};

/// An access in a loop that is in no stream.
struct StreamMiss {
  const Instruction *Access;
  StringRef Reason;
};

/// Why nothing in \p F is streamed; empty if something may be.
StringRef whyNoStreams(const Function &F, const ARCSubtarget &Core);

class StreamPlanner {
public:
  /// Brings the loops of \p F into the form that planning needs.
  static StreamPlanner create(Function &F, FunctionAnalysisManager &Analyses);

  /// The streams that pay, with the objects where \p Locate says. \p Where
  /// decides which rings can be aligned.
  std::vector<Stream> plan(Locator Locate, Unplaced Where);

  /// The outermost loop around \p BB in which the AGU keeps its state.
  Loop *getScope(const BasicBlock &BB) const;

  /// The accesses that the last call of plan left out.
  SmallVector<StreamMiss> Misses;
  Frequencies Runs;

private:
  StreamPlanner(Function &F, FunctionAnalysisManager &Analyses);

  StringRef whyNotInLoop(const Instruction &I, const Loop &L) const;
  StringRef whyNotFrom(Instruction &I, const AddressPattern &Pattern,
                       const Loop &L) const;
  void addHoistedLoads(const Loop &L, FamilyBuilder &Builder) const;
  std::optional<Stream> makeStream(const StreamFamily &All,
                                   ArrayRef<StreamAccess> Accesses) const;
  std::vector<Stream> choose(const StreamFamily &All) const;
  std::vector<Stream> chooseForRows(ArrayRef<const StreamFamily *> Rows) const;
  StringRef whyNoGain(StreamFamily All) const;
  void planLoop(Loop &L, const DenseSet<const Instruction *> &Taken,
                Locator Locate, std::vector<Stream> &Streams);
  void planBlock(BasicBlock &BB, const DenseSet<const Instruction *> &Taken,
                 Locator Locate, std::vector<Stream> &Streams) const;

  Function &F;
  LoopInfo &Loops;
  DominatorTree &Dominators;
  ScalarEvolution &SE;
  AAResults &AA;
  /// From 1, in an order in which dominators come first.
  DenseMap<const Instruction *, unsigned> Positions;
  DenseSet<const Loop *> LoopsWithCalls;
  bool IsIrreducible;
  /// As given to the current plan.
  Unplaced WhereUnplaced = Unplaced::InOrdinaryMemory;
};

} // namespace ARC
} // namespace llvm

#endif
