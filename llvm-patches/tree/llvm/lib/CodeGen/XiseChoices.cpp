//===-- XiseChoices.cpp - The source's own choices ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// xise-mark-choices runs first in the optimiser, on Clang's own output. Clang
// emits each ?: as a branch. If its operands are wide integers or values of the
// CRF or the MALU, and can both be evaluated safely, the pass makes it a
// select:
//
//   br %c, label %then, label %else            %a = load i256, ptr %x
//   then:  %a = load i256, ptr %x         =>   %b = load i256, ptr %y
//   else:  %b = load i256, ptr %y              %r = select %c, %a, %b
//   end:   %r = phi [%a, %then], [%b, %else]
//
// It then annotates the conditions of the branches that remain: see
// XiseBranchFree.h.
//
// The annotation would be lost where InstCombine makes a minimum or a maximum
// of a choice. So xise-mark-extremes does that before it, and keeps the
// annotation.
//
//===----------------------------------------------------------------------===//

#include "XiseIR.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/XisePasses.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/XiseWide.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::xise;

static bool isChosenWithoutBranch(const PHINode &Phi) {
  const Function &F = *Phi.getFunction();
  Type *Ty = Phi.getType();
  return (Ty->isIntegerTy() && Ty->getIntegerBitWidth() > 64) ||
         Ty == getCRFType(F) || Ty == getMALUType(F);
}

/// The variable p and the type of *p, if \p I loads *p or a member such as
/// p->x.
static std::pair<const Value *, Type *> findRecord(const Instruction &I) {
  const auto *Load = dyn_cast<LoadInst>(&I);
  if (!Load || !Load->isSimple())
    return {};
  const Value *Address = Load->getPointerOperand();
  Type *Record = Load->getType();
  while (const auto *Step = dyn_cast<GetElementPtrInst>(Address)) {
    Record = Step->getSourceElementType();
    if (!Record->isStructTy() || !Step->hasAllConstantIndices() ||
        !cast<Constant>(Step->getOperand(1))->isNullValue())
      return {};
    Address = Step->getPointerOperand();
  }
  const Value *Variable = getLoadStorePointerOperand(Address);
  if (!isa_and_nonnull<AllocaInst, GlobalVariable>(Variable))
    return {};
  return {Variable, Record};
}

/// Whether \p Load reads through a parameter that is a reference, or `this`.
static bool readsThroughReference(const LoadInst &Load) {
  const DataLayout &DL = Load.getDataLayout();
  int64_t Offset = 0;
  const Value *Base =
      GetPointerBaseWithConstantOffset(Load.getPointerOperand(), Offset, DL);
  const auto *Variable =
      dyn_cast_or_null<AllocaInst>(getLoadStorePointerOperand(Base));
  if (!Variable || !Load.isSimple() || Offset < 0)
    return false;
  uint64_t End =
      Offset + DL.getTypeStoreSize(Load.getType()).getKnownMinValue();
  bool IsSet = false;
  for (const User *U : Variable->users()) {
    if (isa<LoadInst>(U))
      continue;
    const auto *Parameter =
        isa<StoreInst>(U) ? dyn_cast<Argument>(U->getOperand(0)) : nullptr;
    if (!Parameter || Parameter->getDereferenceableBytes() < End)
      return false;
    IsSet = true;
  }
  return IsSet;
}

/// Why \p Arm may not run when \p Other is chosen; nothing if it may.
static StringRef findObstacle(const BasicBlock &Arm, const BasicBlock &Other) {
  for (const Instruction &I : drop_end(Arm)) {
    if (I.isIntDivRem() || (I.getOpcode() == Instruction::Mul &&
                            I.getType()->getScalarSizeInBits() > 64))
      return "an operand multiplies or divides";
    if (isSafeToSpeculativelyExecute(&I))
      continue;
    if (!isa<LoadInst>(I))
      return "an operand has a call or a side effect";
    if (readsThroughReference(cast<LoadInst>(I)))
      continue;
    auto Record = findRecord(I);
    if (!Record.first || none_of(Other, [&](const Instruction &Access) {
          return findRecord(Access) == Record;
        }))
      return "an operand is volatile, or is read through a pointer or an index";
  }
  return "";
}

/// Makes a select of the ?: whose result is \p Phi, or says why it cannot.
static StringRef removeBranch(PHINode &Phi) {
  BasicBlock *End = Phi.getParent(), *Then = nullptr, *Else = nullptr;
  BranchInst *Branch = GetIfCondition(End, Then, Else);
  if (!Branch || Then == Branch->getParent() || Else == Branch->getParent())
    return "its condition or an operand has a branch of its own";
  for (auto [Arm, Other] : {std::pair(Then, Else), std::pair(Else, Then)})
    if (StringRef Obstacle = findObstacle(*Arm, *Other); !Obstacle.empty())
      return Obstacle;

  MarkChoicesPass.trace(Phi, "makes a select");
  for (BasicBlock *Arm : {Then, Else})
    for (Instruction &I : make_early_inc_range(drop_end(*Arm))) {
      I.dropUBImplyingAttrsAndMetadata();
      I.moveBefore(Branch);
    }
  IRBuilder<> B(Branch);
  for (PHINode &Choice : make_early_inc_range(End->phis())) {
    Choice.replaceAllUsesWith(B.CreateSelect(
        Branch->getCondition(), Choice.getIncomingValueForBlock(Then),
        Choice.getIncomingValueForBlock(Else)));
    Choice.eraseFromParent();
  }
  B.CreateBr(End);
  Branch->eraseFromParent();
  DeleteDeadBlocks({Then, Else});
  MergeBlockIntoPredecessor(End);
  return "";
}

static bool markChoices(Function &F, const TargetMachine &) {
  if (!isBranchFree(F))
    return false;
  // An inner ?: comes before the one whose operand it is.
  SmallVector<WeakVH> Choices;
  for (BasicBlock *BB : ReversePostOrderTraversal(&F))
    for (PHINode &Phi : BB->phis())
      if (isChosenWithoutBranch(Phi))
        Choices.emplace_back(&Phi);
  for (Value *Choice : Choices)
    if (auto *Phi = cast_or_null<PHINode>(Choice))
      if (StringRef Obstacle = removeBranch(*Phi); !Obstacle.empty())
        OptimizationRemarkEmitter(&F).emit([&] {
          return OptimizationRemarkMissed(WideRemarks, "Branch", Phi)
                 << "this choice is a branch, as " << Obstacle;
        });

  for (BasicBlock &BB : F)
    if (auto *Branch = dyn_cast<BranchInst>(BB.getTerminator());
        Branch && Branch->isConditional())
      if (auto *Condition = dyn_cast<Instruction>(Branch->getCondition()))
        Condition->addAnnotationMetadata(SourceChoice);
  return true;
}

const IRFunctionPass xise::MarkChoicesPass{
    {"xise-mark-choices", "Mark the source's choices"}, markChoices};

/// Whether the source branches on all that \p V is made of: its conditions, and
/// the values that it chooses among, which those conditions compare. A clamp is
/// such a choice. \p Compared collects those values.
static bool choosesCompared(const Value &V,
                            SmallPtrSetImpl<const Value *> &Compared,
                            unsigned Depth = 5) {
  if (isa<ConstantInt>(V) || Compared.contains(&V))
    return true;
  if (isa<ICmpInst, MinMaxIntrinsic>(V) && isSourceChoice(V)) {
    for (unsigned Index : {0, 1})
      Compared.insert(cast<User>(V).getOperand(Index));
    return true;
  }
  // A select's condition is its first operand.
  const auto *I = dyn_cast<Instruction>(&V);
  return Depth != 0 && I &&
         (isa<SelectInst>(I) ||
          (isa<ICmpInst, BinaryOperator>(I) &&
           I->getOperand(0)->getType()->isIntegerTy(1))) &&
         all_of(I->operand_values(), [&](const Value *Operand) {
           return choosesCompared(*Operand, Compared, Depth - 1);
         });
}

static bool markExtremes(Function &F, const TargetMachine &) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Select = dyn_cast<SelectInst>(&I);
    if (!Select || !I.getType()->isIntegerTy())
      continue;
    // InstCombine passes the mark on to the extremes that it makes of a clamp.
    if (SmallPtrSet<const Value *, 4> Compared;
        !I.getType()->isIntegerTy(1) && choosesCompared(I, Compared)) {
      Select->addAnnotationMetadata(SourceChoice);
      Changed = true;
    }
    if (!isSourceChoice(*Select->getCondition()))
      continue;
    Value *X = nullptr, *Y = nullptr;
    SelectPatternFlavor Kind = matchSelectPattern(Select, X, Y).Flavor;
    if (!SelectPatternResult::isMinOrMax(Kind))
      continue;
    MarkExtremesPass.trace(I, "marks a minimum or maximum");
    Intrinsic::ID ID = Kind == SPF_SMIN   ? Intrinsic::smin
                       : Kind == SPF_SMAX ? Intrinsic::smax
                       : Kind == SPF_UMIN ? Intrinsic::umin
                                          : Intrinsic::umax;
    Value *Extreme = IRBuilder<>(Select).CreateBinaryIntrinsic(ID, X, Y);
    if (auto *Call = dyn_cast<Instruction>(Extreme))
      Call->addAnnotationMetadata(SourceChoice);
    Select->replaceAllUsesWith(Extreme);
    Select->eraseFromParent();
    Changed = true;
  }
  return Changed;
}

const IRFunctionPass xise::MarkExtremesPass{
    {"xise-mark-extremes", "Mark the source's minima and maxima"},
    markExtremes,
    /*IsOptional=*/true};
