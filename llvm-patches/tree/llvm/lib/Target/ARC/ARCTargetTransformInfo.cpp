//===-- ARCTargetTransformInfo.cpp - ARC costs ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Decides which loops are unrolled, and adjusts the costs for inlining and
// strength reduction.
//
//===----------------------------------------------------------------------===//

#include "ARCTargetTransformInfo.h"
#include "ARCCounters.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/CodeGen/XiseTuning.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using ARC::mayBecomeCall;

bool ARC::mayBecomeCall(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallBase>(&I))
    if (!Call->isInlineAsm() &&
        (!isa<IntrinsicInst>(I) || isa<MemIntrinsic>(I)))
      return true;
  if (I.isIntDivRem())
    return I.getType()->getScalarSizeInBits() > 32;
  auto IsFloat = [](const Value *V) {
    return V->getType()->isFPOrFPVectorTy();
  };
  return !isa<LoadInst, StoreInst, PHINode, SelectInst, BitCastInst>(I) &&
         (IsFloat(&I) || any_of(I.operand_values(), IsFloat));
}

const Instruction *ARC::asAccumulatedProduct(const Instruction &Term) {
  if (Term.getOpcode() == Instruction::Mul) {
    bool HasWords =
        Term.getType()->isIntegerTy(32) ||
        all_of(Term.operand_values(), IsaPred<SExtInst, ZExtInst, Constant>);
    return HasWords ? &Term : nullptr;
  }
  // A product that cannot overflow its word may as well have two.
  const auto *Product = isa<SExtInst, ZExtInst>(Term)
                            ? dyn_cast<Instruction>(Term.getOperand(0))
                            : nullptr;
  if (!Product || Product->getOpcode() != Instruction::Mul ||
      !Product->getType()->isIntegerTy(32) || !Product->hasOneUse())
    return nullptr;
  bool IsSigned = isa<SExtInst>(Term) || Term.hasNonNeg();
  return (IsSigned && Product->hasNoSignedWrap()) ||
                 (isa<ZExtInst>(Term) && Product->hasNoUnsignedWrap())
             ? Product
             : nullptr;
}

bool ARC::isFreeInLoop(Instruction &I, ScalarEvolution &SE) {
  // A comparison is free if it is the exit test, or tests a carry that stays in
  // its flag.
  if (isa<ICmpInst>(I))
    return all_of(I.users(), [](const User *U) {
      return isa<BranchInst>(U) ||
             (isa<ZExtInst>(U) &&
              all_of(U->users(), IsaPred<WithOverflowInst>));
    });
  return isa<PHINode, CastInst, GetElementPtrInst>(I) || I.isTerminator() ||
         I.isDebugOrPseudoInst() ||
         (SE.isSCEVable(I.getType()) && isa<SCEVAddRecExpr>(SE.getSCEV(&I)));
}

/// How many of the instructions in \p L have the property.
static unsigned countInLoop(const Loop &L,
                            function_ref<bool(const Instruction &)> Property) {
  unsigned Count = 0;
  for (const BasicBlock *BB : L.blocks())
    Count += count_if(BB->instructionsWithoutDebug(), Property);
  return Count;
}

bool ARC::hasCall(const Loop &L) { return countInLoop(L, mayBecomeCall); }

unsigned ARC::getSize(const Loop &L) {
  return countInLoop(L, [](const Instruction &I) {
    return !isa<PHINode, CastInst, GetElementPtrInst>(I);
  });
}

//===----------------------------------------------------------------------===//
// Zero-overhead loops
//===----------------------------------------------------------------------===//

bool ARCTTIImpl::canSaveCmp(Loop *L, BranchInst **Branch, ScalarEvolution *SE,
                            LoopInfo *, DominatorTree *DT, AssumptionCache *,
                            TargetLibraryInfo *) {
  if (!ARC::getsCounter(*L, *SE, *DT))
    return false;
  *Branch = cast<BranchInst>(L->getLoopLatch()->getTerminator());
  return true;
}

//===----------------------------------------------------------------------===//
// Unrolling
//===----------------------------------------------------------------------===//

/// The length of the chain of phis that ends in \p Phi. A value moves along it
/// by one phi in each iteration.
static unsigned getChainLength(const Loop &L, const PHINode &Phi) {
  SmallPtrSet<const PHINode *, 8> Chain;
  const PHINode *Link = &Phi;
  while (Link && Link->getParent() == L.getHeader() &&
         Chain.insert(Link).second)
    Link = dyn_cast<PHINode>(Link->getIncomingValueForBlock(L.getLoopLatch()));
  return Chain.size();
}

// A zero-overhead loop has no branch to save, so unrolling pays for only the
// three kinds of loop below, and only without a remainder loop. A pragma is
// still obeyed.
void ARCTTIImpl::getUnrollingPreferences(
    Loop *L, ScalarEvolution &SE, TargetTransformInfo::UnrollingPreferences &UP,
    OptimizationRemarkEmitter *) {
  // A loop without a count does have a branch to save.
  xise::unrollShortLoop(*L, SE, /*AlsoCounted=*/false, UP);
  if (UP.Force)
    return;
  if (!L->isInnermost() || !L->getLoopLatch() || !L->getExitingBlock() ||
      hasUnrollTransformation(L) == TM_ForcedByUser ||
      L->getHeader()->getParent()->hasOptSize() || ARC::hasCall(*L))
    return;

  UP.AllowRemainder = false;

  // Rotating variables, as in "d = c, c = b, b = a", need no moves if the loop
  // is unrolled until each value is back in its register.
  constexpr unsigned SizePerMove = 16, MaxRotatedSize = 600;
  unsigned Iterations = 1, Moves = 0, Size = ARC::getSize(*L);
  for (const PHINode &Phi : L->getHeader()->phis()) {
    unsigned Length = getChainLength(*L, Phi);
    Iterations = std::max(Iterations, Length);
    Moves += Length > 1;
  }
  if (Moves * SizePerMove >= Size) {
    UP.Partial = true;
    UP.MaxCount = Iterations;
    UP.PartialThreshold = MaxRotatedSize;
    return;
  }

  // A short iteration has nothing to do while it waits for a load. The next
  // iteration's loads can fill that wait, if no store is in their way.
  constexpr unsigned MaxStallingSize = 12, StallingIterations = 4,
                     MostInFull = 32;
  auto IsStore = [](const Instruction &I) { return isa<StoreInst>(I); };
  auto IsLoad = [](const Instruction &I) { return isa<LoadInst>(I); };
  if (Size <= MaxStallingSize && L->getNumBlocks() == 1 &&
      countInLoop(*L, IsLoad) && !countInLoop(*L, IsStore)) {
    UP.Partial = true;
    UP.MaxCount = StallingIterations;
    UP.PartialThreshold = 2 * StallingIterations * MaxStallingSize;
    UP.Threshold = std::max(UP.Threshold, MostInFull * MaxStallingSize);
  }

  // When PRESENT's key schedule is fully unrolled, its round number becomes an
  // immediate.
  auto TakesRound = [](const Instruction &I) {
    const auto *Call = dyn_cast<IntrinsicInst>(&I);
    return Call && Call->getIntrinsicID() == Intrinsic::xise_keysch;
  };
  if (Size <= MaxStallingSize && countInLoop(*L, TakesRound))
    UP.Threshold = std::max(UP.Threshold, MostInFull * MaxStallingSize);
}

//===----------------------------------------------------------------------===//
// Other costs
//===----------------------------------------------------------------------===//

// At -Os the inliner accepts a growth of ten instructions, and counts a call as
// five more. Here a call is one instruction, so this lowers the threshold.
unsigned ARCTTIImpl::adjustInliningThreshold(const CallBase *Call) const {
  constexpr int ForSize = -45;
  const Function &Caller = *Call->getCaller();
  return Caller.hasOptSize() && !Caller.hasMinSize() ? ForSize : 0;
}

bool ARCTTIImpl::isLSRCostLess(const TargetTransformInfo::LSRCost &A,
                               const TargetTransformInfo::LSRCost &B) const {
  auto Rank = [](const TargetTransformInfo::LSRCost &C) {
    return std::tie(C.Insns, C.NumRegs, C.AddRecCost, C.NumIVMuls,
                    C.NumBaseAdds, C.ScaleCost, C.ImmCost, C.SetupCost);
  };
  return Rank(A) < Rank(B);
}
