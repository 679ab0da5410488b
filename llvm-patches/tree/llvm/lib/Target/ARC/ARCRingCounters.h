//===-- ARCRingCounters.h - Indices that wrap around ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Scalar evolution knows "(i + k) & 15" as the extension of a narrow
// recurrence. It does not know a variable that is itself masked or reset in
// each turn.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCRINGCOUNTERS_H
#define LLVM_LIB_TARGET_ARC_ARCRINGCOUNTERS_H

namespace llvm {

class DominatorTree;
class Loop;
class SCEV;
class ScalarEvolution;

namespace ARC {

/// \p S, with such variables of \p L in that form where this is exact.
const SCEV *expandRingCounters(const SCEV *S, const Loop &L,
                               ScalarEvolution &SE,
                               const DominatorTree &Dominators);

} // namespace ARC
} // namespace llvm

#endif
