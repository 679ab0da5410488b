//===-- UserBranches.cpp - A phi as a choice ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Follows every path from the block that dominates a phi to the phi itself.
//
//===----------------------------------------------------------------------===//

#include "UserBranches.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/Local.h"

namespace llvm::xise::user {

static bool isHarmless(const BasicBlock &Arm) {
  constexpr size_t Longest = 128;
  return hasNItemsOrLess(Arm, Longest) && all_of(Arm, [](const Instruction &I) {
           return isa<PHINode, BranchInst>(I) || I.isDebugOrPseudoInst() ||
                  isSafeToSpeculativelyExecute(&I);
         });
}

std::optional<ChoiceTree> findChoice(const PHINode &Phi,
                                     const DominatorTree &Dominators) {
  const BasicBlock *Join = Phi.getParent();
  SmallPtrSet<const BasicBlock *, 8> Arrived;
  ChoiceTree Tree;
  unsigned BlocksLeft = 32;
  auto Leave = [&](auto &Self, const BasicBlock *From) -> bool {
    const auto *Branch = dyn_cast<BranchInst>(From->getTerminator());
    if (!Branch || !BlocksLeft--)
      return false;
    if (Branch->isConditional())
      Tree.push_back({Branch->getCondition(), /*IsCondition=*/true});
    return all_of(successors(From), [&](const BasicBlock *To) {
      if (To != Join)
        return isHarmless(*To) && Self(Self, To);
      Arrived.insert(From);
      Tree.push_back({Phi.getIncomingValueForBlock(From), false});
      return true;
    });
  };
  if (Leave(Leave, Dominators.getNode(Join)->getIDom()->getBlock()) &&
      Arrived.size() == Phi.getNumIncomingValues())
    return Tree;
  return std::nullopt;
}

void removeEmptyBranches(Function &F) {
  for (BasicBlock *BB : to_vector(post_order(&F))) {
    ConstantFoldTerminator(BB, /*DeleteDeadConditions=*/true);
    const BasicBlock *Next = BB->getSingleSuccessor();
    if (Next && Next->phis().empty() && !BB->isEntryBlock() &&
        isa<BranchInst>(BB->front()))
      TryToSimplifyUncondBranchFromEmptyBlock(BB);
  }
}

} // namespace llvm::xise::user
