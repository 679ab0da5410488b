//===-- ARCCounters.h - Counters for zero-overhead loops --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What other passes need to know of the loops that arc-counters gives a
// counter, and what they must tell it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCCOUNTERS_H
#define LLVM_LIB_TARGET_ARC_ARCCOUNTERS_H

namespace llvm {

class DominatorTree;
class Loop;
class MachineFunction;
class ScalarEvolution;
class Value;

namespace ARC {

struct LoopAnalyses;

/// Whether arc-counters would replace the test at the end of \p L.
bool getsCounter(const Loop &L, ScalarEvolution &SE,
                 const DominatorTree &Dominators);

/// An estimate of the most iterations of \p L, for costs; 0 if there is none.
unsigned getMostIterations(const Loop &L, ScalarEvolution &SE);

/// Records what the loads and stores of \p L say of its number of iterations.
/// A pass calls this before it removes them.
void rememberPace(Loop &L, ScalarEvolution &SE,
                  const DominatorTree &Dominators);

/// ARCLoopPairs.cpp: whether \p L would be faster with two iterations at a
/// time.
bool gainsByPairs(const Loop &L, ScalarEvolution &SE);

/// Makes it so, and returns the number of pairs. \p Count must not be 0, and
/// the caller must replace the loop's test.
Value *runInPairs(Loop &L, Value &Count, LoopAnalyses &Is);

/// Right after selection: flags as "nuw" each COUNT_DOWN whose counter does not
/// start at 0.
void flagBoundedCounters(MachineFunction &MF);

} // namespace ARC
} // namespace llvm

#endif
