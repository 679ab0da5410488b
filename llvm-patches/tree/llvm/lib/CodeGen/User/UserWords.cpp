//===-- UserWords.cpp - Arithmetic in words -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Splits as the legaliser would, so a copy costs no more than its original.
//
//===----------------------------------------------------------------------===//

#include "UserWords.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

namespace llvm::xise::user {

/// That of a shift or a funnel shift, if it is a constant from 1 to 63.
static std::optional<unsigned> getShiftCount(const Instruction &I) {
  using namespace PatternMatch;
  uint64_t Count = 0;
  if ((match(&I, m_Shift(m_Value(), m_ConstantInt(Count))) ||
       match(&I, m_FShl(m_Value(), m_Value(), m_ConstantInt(Count)))) &&
      Count > 0 && Count < 64)
    return Count;
  return std::nullopt;
}

static bool isSplit(const Value *V) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && I->getType()->isIntegerTy(64) &&
         (I->isBitwiseLogicOp() || getShiftCount(*I));
}

WordCopies::WordCopies(Function &F)
    : Builder(F.getContext(), InstSimplifyFolder(F.getDataLayout()),
              IRBuilderCallbackInserter(
                  [this](Instruction *I) { Added.push_back(I); })) {
  SmallVector<Instruction *> Originals;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *BB)
      if (isSplit(&I) ||
          (isa<SaturatingInst>(I) && I.getType()->isIntegerTy() &&
           I.getType()->getIntegerBitWidth() < 32))
        Originals.push_back(&I);
  for (Instruction *I : Originals) {
    Builder.SetInsertPoint(I);
    if (auto *Sum = dyn_cast<SaturatingInst>(I))
      widen(*Sum);
    else
      split(*I);
  }
}

WordCopies::Halves WordCopies::getHalves(Value *Whole) {
  if (auto Known = Split.find(Whole); Known != Split.end())
    return Known->second;
  // All later code must find the same halves.
  IRBuilderBase::InsertPointGuard Restore(Builder);
  std::optional<BasicBlock::iterator> Place;
  if (auto *I = dyn_cast<Instruction>(Whole); I && !I->isTerminator())
    Place = I->getInsertionPointAfterDef();
  else if (auto *Parameter = dyn_cast<Argument>(Whole))
    Place =
        Parameter->getParent()->getEntryBlock().getFirstNonPHIOrDbgOrAlloca();
  if (Place)
    Builder.SetInsertPoint((*Place)->getParent(), *Place);
  Type *Word = Builder.getInt32Ty();
  Value *Low = Builder.CreateTrunc(Whole, Word);
  Halves Both{Low, Builder.CreateTrunc(Builder.CreateLShr(Whole, 32), Word)};
  return Place ? Split[Whole] = Both : Both;
}

// Each is a left shift of four words, which keeps the upper two.
WordCopies::Halves WordCopies::shift(Instruction &I, unsigned Count) {
  Halves High = getHalves(I.getOperand(0)), Low;
  Value *Fill = I.getOpcode() == Instruction::AShr
                    ? Builder.CreateAShr(High[1], 31)
                    : Builder.getInt32(0);
  Low = I.isShift() ? Halves{Fill, Fill} : getHalves(I.getOperand(1));
  if (I.isShift() && I.getOpcode() != Instruction::Shl) {
    std::swap(High, Low);
    Count = 64 - Count;
  }
  Value *Words[] = {Low[0], Low[1], High[0], High[1]};
  Halves Result;
  for (unsigned Half : {0, 1}) {
    unsigned From = 2 + Half - Count / 32, Bits = Count % 32;
    if (!Bits) {
      Result[Half] = Words[From];
      continue;
    }
    Value *Upper = Builder.CreateShl(Words[From], Bits);
    Result[Half] =
        Builder.CreateOr(Upper, Builder.CreateLShr(Words[From - 1], 32 - Bits));
  }
  return Result;
}

void WordCopies::split(Instruction &I) {
  Halves Result;
  if (std::optional<unsigned> Count = getShiftCount(I)) {
    Result = shift(I, *Count);
  } else {
    Halves A = getHalves(I.getOperand(0)), B = getHalves(I.getOperand(1));
    for (unsigned Half : {0, 1})
      Result[Half] = Builder.CreateBinOp(cast<BinaryOperator>(I).getOpcode(),
                                         A[Half], B[Half]);
  }
  Split[&I] = Result;
  if (all_of(I.users(), isSplit))
    return;
  Value *High =
      Builder.CreateShl(Builder.CreateZExt(Result[1], I.getType()), 32);
  Results.emplace_back(
      &I, Builder.CreateOr(High, Builder.CreateZExt(Result[0], I.getType())));
}

void WordCopies::widen(SaturatingInst &Sum) {
  bool IsSigned = Sum.isSigned();
  auto Widen = [&](Value *V) {
    return Builder.CreateIntCast(V, Builder.getInt32Ty(), IsSigned);
  };
  Value *First = Widen(Sum.getLHS());
  Value *Exact =
      Builder.CreateBinOp(Sum.getBinaryOp(), First, Widen(Sum.getRHS()));
  int Most = maxUIntN(Sum.getType()->getIntegerBitWidth() - IsSigned);
  Value *Below = Builder.CreateBinaryIntrinsic(Intrinsic::smin, Exact,
                                               Builder.getInt32(Most));
  Value *Within = Builder.CreateBinaryIntrinsic(
      Intrinsic::smax, Below, Builder.getInt32(IsSigned ? ~Most : 0));
  Results.emplace_back(&Sum, Builder.CreateTrunc(Within, Sum.getType()));
}

void WordCopies::finish(bool Replaces) {
  SmallVector<WeakTrackingVH> Unused;
  for (auto &[Original, Copy] : Results)
    if (Replaces && Original && Copy) {
      Original->replaceAllUsesWith(Copy);
      Unused.emplace_back(Original);
    }
  for (Value *Copy : Added)
    if (Copy)
      Unused.emplace_back(Copy);
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Unused);
}

} // namespace llvm::xise::user
