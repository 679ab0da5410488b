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

/// A comparison of the source's that tells which operand \p Extreme gives.
static ICmpInst *findComparison(MinMaxIntrinsic &Extreme) {
  Value *X = Extreme.getLHS(), *Y = Extreme.getRHS();
  if (isa<Constant>(X))
    return nullptr;
  for (User *U : X->users())
    if (auto *Test = dyn_cast<ICmpInst>(U);
        Test && Test->getParent() == Extreme.getParent() &&
        Test->isRelational() && Test->isSigned() == Extreme.isSigned() &&
        Test->getOperand(Test->getOperand(0) == X) == Y &&
        isSourceChoice(*Test))
      return Test;
  return nullptr;
}

/// Whether \p Extreme is one of the two that keep a value between constants.
static bool saturates(const MinMaxIntrinsic &Extreme) {
  auto IsOther = [&](const Value *V) {
    const auto *Other = dyn_cast<MinMaxIntrinsic>(V);
    return Other && isa<Constant>(Other->getRHS()) &&
           Other->getIntrinsicID() != Extreme.getIntrinsicID();
  };
  return isa<Constant>(Extreme.getRHS()) &&
         (IsOther(Extreme.getLHS()) || any_of(Extreme.users(), IsOther));
}

static void expandExtreme(MinMaxIntrinsic &Extreme, bool IsMostlyFirst) {
  IRBuilder<> B(&Extreme);
  Value *X = Extreme.getLHS(), *Y = Extreme.getRHS(), *IsX = nullptr;
  if (ICmpInst *Test = findComparison(Extreme)) {
    if (Extreme.comesBefore(Test))
      Test->moveBefore(&Extreme);
    IsX = Test;
    X = Test->getOperand(0);
    Y = Test->getOperand(1);
    if (Test->getStrictPredicate() != Extreme.getPredicate())
      std::swap(X, Y);
  } else {
    IsX = B.CreateICmp(Extreme.getPredicate(), X, Y);
    if (auto *Comparison = dyn_cast<Instruction>(IsX))
      Comparison->addAnnotationMetadata(SourceChoice);
  }
  Value *Choice = B.CreateSelect(IsX, X, Y);
  if (auto *Select = dyn_cast<SelectInst>(Choice); Select && IsMostlyFirst) {
    constexpr uint32_t Odds = 16;
    Select->setMetadata(LLVMContext::MD_prof,
                        MDBuilder(B.getContext()).createBranchWeights(Odds, 1));
    if (X != Extreme.getLHS())
      Select->swapProfMetadata();
  }
  replaceChoice(Extreme, Choice);
}

/// Moves \p Run down to \p Select, if they share a condition, and only a few
/// instructions lie between them of which none needs a result of \p Run.
static bool joinRun(ArrayRef<SelectInst *> Run, SelectInst &Select) {
  constexpr unsigned MostBetween = 8;
  if (Run.back()->getCondition() != Select.getCondition())
    return false;
  unsigned Between = 0;
  for (Instruction *I = Run.back()->getNextNonDebugInstruction(); I != &Select;
       I = I->getNextNonDebugInstruction())
    if (!I || ++Between > MostBetween ||
        any_of(I->operand_values(),
               [&](Value *Operand) { return is_contained(Run, Operand); }))
      return false;
  if (Between)
    for (SelectInst *Earlier : Run)
      Earlier->moveBefore(&Select);
  return true;
}

/// Gives one branch to \p Selects, which are adjacent and share a condition.
static void branchAround(ArrayRef<SelectInst *> Selects) {
  SelectInst *First = Selects.front();
  SelectsPass.trace(*First, "restores the branch of");
  BasicBlock *Head = First->getParent();
  IRBuilder<> B(First);
  // A constant is best set where it is chosen, so that it takes no register. A
  // variable's old value is best left where it is.
  auto Rank = [](const Value *V) {
    return isa<Constant>(V) ? 0 : isa<PHINode, SelectInst>(V) ? 2 : 1;
  };
  bool SetsThen = Rank(First->getTrueValue()) < Rank(First->getFalseValue());
  Value *Condition = First->getCondition();
  MDNode *Weights = First->getMetadata(LLVMContext::MD_prof);
  BasicBlock *Arm =
      (SetsThen ? SplitBlockAndInsertIfThen(Condition, First, false, Weights)
                : SplitBlockAndInsertIfElse(Condition, First, false, Weights))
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
  // A value is seldom saturated, so its path is to take no branch.
  SmallVector<std::pair<MinMaxIntrinsic *, bool>> Extremes;
  if (!TLI.isOperationLegal(ISD::SMIN, Word))
    for (Instruction &I : instructions(F))
      if (auto *Extreme = dyn_cast<MinMaxIntrinsic>(&I);
          Extreme && I.getType()->isIntegerTy() && isSourceChoice(I))
        Extremes.emplace_back(Extreme, !F.hasOptSize() && saturates(*Extreme));
  for (auto [Extreme, IsMostlyFirst] : Extremes)
    expandExtreme(*Extreme, IsMostlyFirst);

  SmallVector<SmallVector<SelectInst *, 2>> Runs;
  for (Instruction &I : instructions(F)) {
    if (!gainsFromBranch(I))
      continue;
    if (Runs.empty() || !joinRun(Runs.back(), cast<SelectInst>(I)))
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
