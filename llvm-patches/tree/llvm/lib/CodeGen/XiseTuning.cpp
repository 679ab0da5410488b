//===-- XiseTuning.cpp - Tuning for the cycle models ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Decides where code may grow for speed, and how far short loops are unrolled.
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/XiseTuning.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

static cl::opt<bool> KeepsCodeCompact(
    "xise-compact",
    cl::desc("Copy no code for speed, beyond what LLVM itself does"));

bool xise::isTuned(const Function &F, const TargetMachine &TM) {
  return !TM.getTargetTriple().isRISCV() ||
         TM.getSubtargetImpl(F)->getTuneCPU().starts_with("xise-");
}

bool xise::mayGrow(const Function &F) {
  return !KeepsCodeCompact && !F.hasOptSize();
}

/// About how many instructions \p I becomes, or nothing if it takes so long
/// that a branch does not matter beside it.
static std::optional<unsigned> countShortOperation(const Instruction &I) {
  auto IsSlow = [](const Value *V) {
    Type *Ty = V->getType();
    return Ty->isVectorTy() || Ty->getScalarSizeInBits() > 64;
  };
  if (IsSlow(&I) || any_of(I.operand_values(), IsSlow) || I.isIntDivRem())
    return std::nullopt;
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I);
      Call && Call->isAssumeLikeIntrinsic())
    return 0;
  if (isa<SelectInst, MinMaxIntrinsic, SaturatingInst>(I))
    return 3;
  if (isa<PHINode, GetElementPtrInst, ZExtInst, SExtInst, TruncInst, FreezeInst,
          ICmpInst>(I))
    return 0;
  if (isa<LoadInst, StoreInst, BranchInst>(I))
    return 1;
  if (isa<SwitchInst>(I))
    return I.getNumSuccessors();
  if (isa<BinaryOperator>(I) && I.getType()->isIntegerTy())
    return I.getType()->getIntegerBitWidth() > 32 ? 3 : 1;
  return std::nullopt;
}

void xise::unrollShortLoop(const Loop &L, ScalarEvolution &SE, bool AlsoCounted,
                           TargetTransformInfo::UnrollingPreferences &UP) {
  BasicBlock *Latch = L.getLoopLatch();
  if (!L.isInnermost() || !Latch || !mayGrow(*Latch->getParent()) ||
      hasUnrollTransformation(&L) != TM_Unspecified)
    return;
  unsigned Size = 0;
  for (const BasicBlock *BB : L.blocks())
    for (const Instruction &I : BB->instructionsWithoutDebug()) {
      std::optional<unsigned> Count = countShortOperation(I);
      if (!Count)
        return;
      Size += *Count;
    }

  bool IsCounted = !isa<SCEVCouldNotCompute>(SE.getExitCount(&L, Latch));
  // A delay slot takes the step of an index, which makes the branch free.
  auto IsIndex = [&](PHINode &Phi) {
    return SE.isSCEVable(Phi.getType()) &&
           isa<SCEVAddRecExpr>(SE.getSCEV(&Phi));
  };
  if (!AlsoCounted && (IsCounted || any_of(L.getHeader()->phis(), IsIndex)))
    return;
  // With a single exit, a count that is known lets one test serve all copies.
  // Otherwise each copy keeps its tests, and only saves the way back.
  bool SharesTest = IsCounted && L.getExitingBlock();
  constexpr unsigned LongestSearch = 6, LongestForFour = 12, LongestForTwo = 32;
  if (Size > (SharesTest ? LongestForTwo : LongestSearch))
    return;
  unsigned Copies = SharesTest && Size <= LongestForFour ? 4 : 2;
  UP.Partial = UP.Runtime = true;
  UP.Force = !SharesTest;
  UP.DefaultUnrollRuntimeCount = UP.MaxCount = Copies;
  // The size has been judged above.
  UP.PartialThreshold = 400;
}
