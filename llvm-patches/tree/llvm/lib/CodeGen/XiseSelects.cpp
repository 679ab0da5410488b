//===-- XiseSelects.cpp - Selects under the rule --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Under the branch-free rule, selection makes no branch of a choice between
// integers. Where that takes masks, a branch is faster. So xise-selects gives
// the source's own choices their branches back:
//
//   %r = select %c, %a, %b   =>   br %c, label %then, label %end
//                                 end: %r = phi [%a, %then], [%b, %entry]
//
// Selection would branch on a choice between values of the CRF or the MALU. The
// pass makes that a crf.sel, or a choice for each word.
//
//===----------------------------------------------------------------------===//

#include "XiseIR.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/CodeGen/XisePasses.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/XiseBranchFree.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::xise;

static void replaceChoice(Instruction &Old, Value *New) {
  Old.replaceAllUsesWith(New);
  Old.eraseFromParent();
}

//===----------------------------------------------------------------------===//
// Choices that may not branch
//===----------------------------------------------------------------------===//

static Value *selectInCRF(SelectInst &Select, bool KeepsCarry) {
  IRBuilder<> B(&Select);
  Value *Carry = KeepsCarry
                     ? B.CreateIntrinsic(Intrinsic::xise_crf_get_carry, {}, {})
                     : nullptr;
  B.CreateIntrinsic(Intrinsic::xise_crf_set_carry, {},
                    B.CreateZExt(Select.getCondition(), B.getInt32Ty()));
  Value *Result =
      B.CreateIntrinsic(Intrinsic::xise_crf_sel, {},
                        {Select.getTrueValue(), Select.getFalseValue()});
  if (Carry)
    B.CreateIntrinsic(Intrinsic::xise_crf_set_carry, {}, Carry);
  return Result;
}

static Value *selectElements(SelectInst &Select) {
  IRBuilder<> B(&Select);
  auto *Ty = cast<FixedVectorType>(Select.getType());
  Value *Result = Constant::getNullValue(Ty);
  for (unsigned I = 0; I != Ty->getNumElements(); ++I) {
    Value *Then = B.CreateExtractElement(Select.getTrueValue(), I);
    Value *Else = B.CreateExtractElement(Select.getFalseValue(), I);
    Result = B.CreateInsertElement(
        Result, B.CreateSelect(Select.getCondition(), Then, Else), I);
  }
  return Result;
}

static void protectSelects(Function &F, const TargetSubtargetInfo &STI) {
  bool HasCRF = hasExtension(STI, "xcrf"), HasMALU = hasExtension(STI, "xmalu");
  // xise-prepare has already decided what a handler saves.
  bool KeepsCarry = HasCRF && (F.hasFnAttribute("interrupt") ||
                               (getReadState(F) & maskOf(StateC)));
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Select = dyn_cast<SelectInst>(&I);
    if (!Select || Select->getCondition()->getType()->isVectorTy() ||
        mayBecomeBranch(*Select))
      continue;
    if (HasCRF && I.getType() == getCRFType(F)) {
      SelectsPass.trace(I, "chooses with crf.sel");
      replaceChoice(I, selectInCRF(*Select, KeepsCarry));
    } else if ((HasCRF || HasMALU) && isa<FixedVectorType>(I.getType())) {
      SelectsPass.trace(I, "chooses each element");
      replaceChoice(I, selectElements(*Select));
    } else {
      // CodeGenPrepare and select-optimize leave such a select alone.
      I.setMetadata(LLVMContext::MD_unpredictable,
                    MDBuilder(F.getContext()).createUnpredictable());
    }
  }
}

//===----------------------------------------------------------------------===//
// Choices that are faster as branches
//===----------------------------------------------------------------------===//

/// Whether selection needs a mask and at most one more instruction for
/// \p Select, and so would not have made a branch of it either.
static bool isCheapAsMask(const SelectInst &Select) {
  using namespace PatternMatch;
  const Value *Then = Select.getTrueValue(), *Else = Select.getFalseValue();
  auto IsMask = [](const Value *V) {
    return match(V, m_CombineOr(m_Zero(), m_AllOnes()));
  };
  const APInt *X = nullptr, *Y = nullptr;
  return Select.getType()->isIntegerTy(1) || IsMask(Then) || IsMask(Else) ||
         (match(Then, m_APInt(X)) && match(Else, m_APInt(Y)) &&
          (*X - *Y).abs().isPowerOf2());
}

static bool gainsFromBranch(const Instruction &I) {
  const auto *Select = dyn_cast<SelectInst>(&I);
  return Select && !I.getType()->isVectorTy() &&
         !I.getType()->isFloatingPointTy() &&
         !I.hasMetadata(LLVMContext::MD_unpredictable) &&
         isSourceCondition(*Select->getCondition()) && !isCheapAsMask(*Select);
}

static void expandExtreme(MinMaxIntrinsic &Extreme) {
  IRBuilder<> B(&Extreme);
  Value *X = Extreme.getLHS(), *Y = Extreme.getRHS();
  Value *IsX = B.CreateICmp(Extreme.getPredicate(), X, Y);
  if (auto *Comparison = dyn_cast<Instruction>(IsX))
    Comparison->addAnnotationMetadata(SourceChoice);
  replaceChoice(Extreme, B.CreateSelect(IsX, X, Y));
}

/// Gives one branch to \p Selects, which are adjacent and share a condition.
static void branchAround(ArrayRef<SelectInst *> Selects) {
  SelectInst *First = Selects.front();
  SelectsPass.trace(*First, "restores the branch of");
  BasicBlock *Head = First->getParent();
  IRBuilder<> B(First);
  // A constant is best set where it is chosen, so that it takes no register.
  bool SetsThen = isa<Constant>(First->getTrueValue()) &&
                  !isa<Constant>(First->getFalseValue());
  Value *Condition = First->getCondition();
  BasicBlock *Arm =
      (SetsThen ? SplitBlockAndInsertIfThen(Condition, First, false)
                : SplitBlockAndInsertIfElse(Condition, First, false))
          ->getParent();
  BasicBlock *End = First->getParent();
  for (SelectInst *Select : Selects) {
    B.SetInsertPoint(Select);
    PHINode *Phi = B.CreatePHI(Select->getType(), 2);
    for (BasicBlock *From : {Arm, Head}) {
      Value *Chosen = (From == Arm) == SetsThen ? Select->getTrueValue()
                                                : Select->getFalseValue();
      Phi->addIncoming(Chosen->DoPHITranslation(End, From), From);
    }
    replaceChoice(*Select, Phi);
  }
}

static void restoreBranches(Function &F, const TargetLowering &TLI) {
  MVT Word = TLI.getPointerTy(F.getDataLayout());
  if (!TLI.isOperationLegal(ISD::SMIN, Word))
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (auto *Extreme = dyn_cast<MinMaxIntrinsic>(&I);
          Extreme && I.getType()->isIntegerTy() && isSourceChoice(I))
        expandExtreme(*Extreme);

  SmallVector<SmallVector<SelectInst *, 2>> Runs;
  for (Instruction &I : instructions(F)) {
    if (!gainsFromBranch(I))
      continue;
    if (Runs.empty() || Runs.back().back() != I.getPrevNonDebugInstruction() ||
        Runs.back().back()->getCondition() != I.getOperand(0))
      Runs.emplace_back();
    Runs.back().push_back(cast<SelectInst>(&I));
  }
  // From the last, so that each split moves few instructions.
  for (ArrayRef<SelectInst *> Run : reverse(Runs))
    branchAround(Run);
}

static bool lowerSelects(Function &F, const TargetMachine &TM) {
  if (!isBranchFree(F))
    return false;
  const TargetSubtargetInfo &STI = *TM.getSubtargetImpl(F);
  protectSelects(F, STI);
  if (TM.getTargetTriple().isRISCV() && !hasExtension(STI, "zicond") &&
      !hasExtension(STI, "xventanacondops"))
    restoreBranches(F, *STI.getTargetLowering());
  return true;
}

const IRFunctionPass xise::SelectsPass{{"xise-selects",
                                        "Selects under the branch-free rule",
                                        createLegacyPass<SelectsPass>},
                                       lowerSelects};
