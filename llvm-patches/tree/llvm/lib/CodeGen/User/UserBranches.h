//===-- UserBranches.h - A phi as a choice ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The optimiser keeps the branch of a ?: or an if whose arms are not short. To
// xuser-select its phi is a tree of selects all the same.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_USER_USERBRANCHES_H
#define LLVM_LIB_CODEGEN_USER_USERBRANCHES_H

#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace llvm {

class DominatorTree;
class Function;
class PHINode;
class Value;

namespace xise::user {

/// In prefix order: a condition is followed by the trees of its two outcomes.
struct ChoiceNode {
  Value *V;
  bool IsCondition;
};
using ChoiceTree = SmallVector<ChoiceNode>;

/// Nothing unless a few branches lead to \p Phi, without a loop or an exit, and
/// all that they skip could run without harm.
std::optional<ChoiceTree> findChoice(const PHINode &Phi,
                                     const DominatorTree &Dominators);

/// Removes the branches whose arms have become empty.
void removeEmptyBranches(Function &F);

} // namespace xise::user
} // namespace llvm

#endif
