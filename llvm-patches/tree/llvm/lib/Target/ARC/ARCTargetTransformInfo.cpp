//===-- ARCTargetTransformInfo.cpp - ARC costs ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// See ARCTargetTransformInfo.h.
//
//===----------------------------------------------------------------------===//

#include "ARCTargetTransformInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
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

/// How many of the instructions in \p L have the property.
static unsigned countInLoop(const Loop &L,
                            function_ref<bool(const Instruction &)> Property) {
  unsigned Count = 0;
  for (const BasicBlock *BB : L.blocks())
    Count += count_if(BB->instructionsWithoutDebug(), Property);
  return Count;
}

/// About how many instructions \p L becomes.
static unsigned getSize(const Loop &L) {
  return countInLoop(L, [](const Instruction &I) {
    return !isa<PHINode, CastInst, GetElementPtrInst>(I);
  });
}

//===----------------------------------------------------------------------===//
// Zero-overhead loops
//===----------------------------------------------------------------------===//

/// About how many instructions compute \p Value.
static unsigned countOperations(const SCEV *Value) {
  unsigned Count = 0;
  SCEVExprContains(Value, [&](const SCEV *Part) {
    // A negation is part of a subtraction.
    bool IsNegation =
        isa<SCEVMulExpr>(Part) && Part->operands().front()->isAllOnesValue();
    // Only the signed minimum and maximum are one instruction.
    if (isa<SCEVNAryExpr, SCEVUDivExpr>(Part))
      Count += (Part->operands().size() - 1 - IsNegation) *
               (isa<SCEVUMinExpr, SCEVUMaxExpr>(Part) ? 2 : 1);
    return false;
  });
  return Count;
}

/// The most instructions that the count of a zero-overhead loop may take. Each
/// turn saves one or two, and a loop with a second exit tends to be short.
static unsigned getCountBudget(const Loop &L) {
  if (L.getHeader()->getParent()->hasOptSize())
    return 0;
  return L.getExitingBlock() ? 5 : 1;
}

bool ARCTTIImpl::isHardwareLoopProfitable(Loop *L, ScalarEvolution &SE,
                                          AssumptionCache &,
                                          TargetLibraryInfo *,
                                          HardwareLoopInfo &Info) {
  // About what lp's offset reaches.
  constexpr unsigned MaxSize = 800;
  BasicBlock *Latch = L->getLoopLatch();
  if (!L->isInnermost() || !Latch || !L->isLoopExiting(Latch) ||
      Latch->getParent()->hasMinSize())
    return false;
  // 2^32 turns would be a count of 0, which the core takes as 1.
  const SCEV *TurnsBack = SE.getExitCount(L, Latch);
  const auto *MostTurnsBack = dyn_cast<SCEVConstant>(
      SE.getExitCount(L, Latch, ScalarEvolution::ConstantMaximum));
  if (isa<SCEVCouldNotCompute>(TurnsBack) || !MostTurnsBack ||
      MostTurnsBack->getAPInt().uge(UINT32_MAX))
    return false;
  unsigned Setup = countOperations(
      SE.getAddExpr(TurnsBack, SE.getOne(TurnsBack->getType())));
  if (Setup > getCountBudget(*L) || MostTurnsBack->getAPInt().ule(Setup))
    return false;

  Info.CountType = Type::getInt32Ty(Latch->getContext());
  Info.LoopDecrement = ConstantInt::get(Info.CountType, 1);
  Info.CounterInReg = true;
  return !countInLoop(*L, mayBecomeCall) && getSize(*L) <= MaxSize;
}

bool ARCTTIImpl::canSaveCmp(Loop *L, BranchInst **Branch, ScalarEvolution *SE,
                            LoopInfo *LI, DominatorTree *DT,
                            AssumptionCache *AC, TargetLibraryInfo *LibInfo) {
  HardwareLoopInfo Info(L);
  if (!Info.canAnalyze(*LI) ||
      !isHardwareLoopProfitable(L, *SE, *AC, LibInfo, Info) ||
      !Info.isHardwareLoopCandidate(*SE, *LI, *DT))
    return false;
  *Branch = Info.ExitBranch;
  return true;
}

//===----------------------------------------------------------------------===//
// Unrolling
//===----------------------------------------------------------------------===//

/// The variables through which a value passes on its way to \p Phi, one a turn.
static unsigned getChainLength(const Loop &L, const PHINode &Phi) {
  SmallPtrSet<const PHINode *, 8> Chain;
  const PHINode *Link = &Phi;
  while (Link && Link->getParent() == L.getHeader() &&
         Chain.insert(Link).second)
    Link = dyn_cast<PHINode>(Link->getIncomingValueForBlock(L.getLoopLatch()));
  return Chain.size();
}

// A turn costs nothing, so only three kinds of loop gain, and only where no
// second loop is needed for the rest. A pragma is obeyed even so.
void ARCTTIImpl::getUnrollingPreferences(
    Loop *L, ScalarEvolution &, TargetTransformInfo::UnrollingPreferences &UP,
    OptimizationRemarkEmitter *) {
  if (!L->isInnermost() || !L->getLoopLatch() || !L->getExitingBlock() ||
      hasUnrollTransformation(L) == TM_ForcedByUser ||
      L->getHeader()->getParent()->hasOptSize() ||
      countInLoop(*L, mayBecomeCall))
    return;

  UP.AllowRemainder = false;

  // "d = c, c = b, b = a" needs no move once each value is back in its place.
  constexpr unsigned SizePerMove = 16, MaxRotatedSize = 600;
  unsigned Turns = 1, Moves = 0, Size = getSize(*L);
  for (const PHINode &Phi : L->getHeader()->phis()) {
    unsigned Length = getChainLength(*L, Phi);
    Turns = std::max(Turns, Length);
    Moves += Length > 1;
  }
  if (Moves * SizePerMove >= Size) {
    UP.Partial = true;
    UP.MaxCount = Turns;
    UP.PartialThreshold = MaxRotatedSize;
    return;
  }

  // A short turn has nothing to do while it waits for a load, but the next
  // turn's loads can fill the wait if no store is in their way.
  constexpr unsigned MaxStallingSize = 12, StallingTurns = 4, MostInFull = 32;
  auto IsStore = [](const Instruction &I) { return isa<StoreInst>(I); };
  auto IsLoad = [](const Instruction &I) { return isa<LoadInst>(I); };
  if (Size <= MaxStallingSize && L->getNumBlocks() == 1 &&
      countInLoop(*L, IsLoad) && !countInLoop(*L, IsStore)) {
    UP.Partial = true;
    UP.MaxCount = StallingTurns;
    UP.PartialThreshold = 2 * StallingTurns * MaxStallingSize;
    UP.Threshold = std::max(UP.Threshold, MostInFull * MaxStallingSize);
  }

  // The count of PRESENT's rounds becomes an immediate.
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

// At -Os the inliner lets a call grow by ten instructions, on top of a penalty
// of five for the call itself, which is only one here.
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
