//===-- WideRewrites.cpp - Rare operations --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Rewrites what the graph has no node for, in IR and with the operations that
// it has. Nothing here branches.
//
//===----------------------------------------------------------------------===//

#include "WideGraph.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/XiseWide.h"

using namespace llvm;
using namespace llvm::xise;

namespace {

class Rewriter {
public:
  explicit Rewriter(Instruction &I) : I(I), B(&I) {}

  /// Null if the instruction stays.
  Value *rewrite();

private:
  static unsigned getBits(const Value *V) {
    return V->getType()->getPrimitiveSizeInBits();
  }
  Value *resize(Value *V, unsigned Bits, bool IsSigned = false) {
    return B.CreateIntCast(V, B.getIntNTy(Bits), IsSigned);
  }
  Value *abs(Value *X) {
    return B.CreateSelect(B.CreateIsNeg(X), B.CreateNeg(X), X);
  }

  Value *getBitLength(Value *X);
  Value *reverse(Intrinsic::ID ID, Value *X);
  Value *computeExactly(const BinaryOpIntrinsic &Call);
  Value *rewriteOverflow(WithOverflowInst &Call);
  Value *rewriteSaturation(SaturatingInst &Call);
  Value *rewriteIntrinsic(IntrinsicInst &Call);
  Value *roundsUp(Value *IsOdd, Value *IsHalf, Value *IsMore,
                  Value *IsNegative);
  Value *convertToFloat(Value *X, bool IsSigned);
  Value *convertFromFloat(Value *X);
  Value *saturate(Value *X, Value *Converted, bool IsSigned);
  Value *rewriteElements(BinaryOperator &Vector);
  void rewriteSwitch(SwitchInst &Switch);

  Instruction &I;
  IRBuilder<> B;
};

} // namespace

/// As an i32. Each round keeps the half with the highest bit.
Value *Rewriter::getBitLength(Value *X) {
  Value *Length = B.getInt32(64);
  while (getBits(X) > 64) {
    unsigned Half = PowerOf2Ceil(getBits(X)) / 2;
    Value *High = resize(B.CreateLShr(X, Half), Half);
    Value *IsShort = B.CreateIsNull(High);
    X = B.CreateSelect(IsShort, resize(X, Half), High);
    Length = B.CreateAdd(
        Length, B.CreateSelect(IsShort, B.getInt32(0), B.getInt32(Half)));
  }
  return B.CreateSub(
      Length,
      resize(B.CreateBinaryIntrinsic(Intrinsic::ctlz, X, B.getFalse()), 32));
}

/// For bswap and bitreverse.
Value *Rewriter::reverse(Intrinsic::ID ID, Value *X) {
  unsigned Bits = getBits(X), Low = PowerOf2Ceil(Bits) / 2;
  if (Bits <= 64)
    return B.CreateUnaryIntrinsic(ID, X);
  return B.CreateOr(
      B.CreateShl(resize(reverse(ID, resize(X, Low)), Bits), Bits - Low),
      resize(reverse(ID, resize(B.CreateLShr(X, Low), Bits - Low)), Bits));
}

/// In a signed type that holds any result.
Value *Rewriter::computeExactly(const BinaryOpIntrinsic &Call) {
  unsigned Bits = getBits(Call.getLHS());
  Bits += Call.getBinaryOp() == Instruction::Mul ? Bits + 1 : 2;
  Value *X = resize(Call.getLHS(), Bits, Call.isSigned());
  return B.CreateBinOp(Call.getBinaryOp(), X,
                       resize(Call.getRHS(), Bits, Call.isSigned()));
}

Value *Rewriter::rewriteOverflow(WithOverflowInst &Call) {
  Value *Whole = computeExactly(Call);
  Value *Result = resize(Whole, getBits(Call.getLHS()));
  Value *Parts[] = {Result, B.CreateICmpNE(Whole, resize(Result, getBits(Whole),
                                                         Call.isSigned()))};
  for (User *U : make_early_inc_range(Call.users()))
    if (auto *Part = dyn_cast<ExtractValueInst>(U)) {
      Part->replaceAllUsesWith(Parts[Part->getIndices()[0]]);
      Part->eraseFromParent();
    }
  Value *Pair = PoisonValue::get(Call.getType());
  if (!Call.use_empty())
    Pair = B.CreateInsertValue(B.CreateInsertValue(Pair, Parts[0], 0), Parts[1],
                               1);
  return Pair;
}

Value *Rewriter::rewriteSaturation(SaturatingInst &Call) {
  unsigned Bits = getBits(&Call);
  Value *Result = computeExactly(Call);
  bool IsSigned = Call.isSigned();
  for (const auto &[Bound, Beyond] :
       {std::pair(IsSigned ? APInt::getSignedMinValue(Bits)
                           : APInt::getMinValue(Bits),
                  CmpInst::ICMP_SLT),
        std::pair(IsSigned ? APInt::getSignedMaxValue(Bits)
                           : APInt::getMaxValue(Bits),
                  CmpInst::ICMP_SGT)}) {
    Value *Limit = resize(B.getInt(Bound), getBits(Result), IsSigned);
    Result = B.CreateSelect(B.CreateICmp(Beyond, Result, Limit), Limit, Result);
  }
  return resize(Result, Bits);
}

Value *Rewriter::rewriteIntrinsic(IntrinsicInst &Call) {
  if (auto *Overflowing = dyn_cast<WithOverflowInst>(&Call))
    return rewriteOverflow(*Overflowing);
  if (auto *Saturating = dyn_cast<SaturatingInst>(&Call))
    return rewriteSaturation(*Saturating);
  Value *X = Call.getArgOperand(0), *Y = Call.getOperand(1);
  if (auto *Extreme = dyn_cast<MinMaxIntrinsic>(&Call))
    return B.CreateSelect(B.CreateICmp(Extreme->getPredicate(), X, Y), X, Y);

  unsigned Bits = getBits(X);
  switch (Intrinsic::ID ID = Call.getIntrinsicID()) {
  case Intrinsic::abs:
    return abs(X);
  case Intrinsic::scmp:
  case Intrinsic::ucmp: {
    auto Less = ID == Intrinsic::scmp ? CmpInst::ICMP_SLT : CmpInst::ICMP_ULT;
    Value *IsAbove = B.CreateZExt(B.CreateICmp(Less, Y, X), Call.getType());
    return B.CreateSub(IsAbove,
                       B.CreateZExt(B.CreateICmp(Less, X, Y), Call.getType()));
  }
  case Intrinsic::ctlz:
    return resize(B.CreateSub(B.getInt32(Bits), getBitLength(X)), Bits);
  case Intrinsic::cttz: {
    Value *Below = B.CreateSub(X, B.getIntN(Bits, 1));
    return B.CreateUnaryIntrinsic(Intrinsic::ctpop,
                                  B.CreateAnd(Below, B.CreateNot(X)));
  }
  case Intrinsic::bswap:
  case Intrinsic::bitreverse:
    return reverse(ID, X);
  case Intrinsic::fshl:
  case Intrinsic::fshr: {
    Value *Count = B.CreateURem(Call.getArgOperand(2), B.getIntN(Bits, Bits));
    Value *Rest = B.CreateSub(B.getIntN(Bits, Bits - 1), Count);
    bool IsLeft = ID == Intrinsic::fshl;
    Value *High =
        B.CreateShl(IsLeft ? X : B.CreateShl(X, 1), IsLeft ? Count : Rest);
    return B.CreateOr(High, B.CreateLShr(IsLeft ? B.CreateLShr(Y, 1) : Y,
                                         IsLeft ? Rest : Count));
  }
  default:
    return nullptr;
  }
}

/// Whether a magnitude rounds away from zero. Only under -frounding-math may
/// the mode be another than to the nearest, with a tie to even.
Value *Rewriter::roundsUp(Value *IsOdd, Value *IsHalf, Value *IsMore,
                          Value *IsNegative) {
  Value *Nearest = B.CreateAnd(IsHalf, B.CreateOr(IsMore, IsOdd));
  if (!isa<ConstrainedFPIntrinsic>(I))
    return Nearest;
  Value *Mode = B.CreateIntrinsic(Intrinsic::get_rounding, {}, {});
  auto When = [&](RoundingMode Wanted, Value *Holds) {
    return B.CreateAnd(B.CreateICmpEQ(Mode, B.getInt32(unsigned(Wanted))),
                       Holds);
  };
  Value *IsInexact = B.CreateOr(IsHalf, IsMore);
  return B.CreateOr(
      {When(RoundingMode::NearestTiesToEven, Nearest),
       When(RoundingMode::NearestTiesToAway, IsHalf),
       When(RoundingMode::TowardNegative, B.CreateAnd(IsInexact, IsNegative)),
       When(RoundingMode::TowardPositive,
            B.CreateAnd(IsInexact, B.CreateNot(IsNegative)))});
}

Value *Rewriter::convertToFloat(Value *X, bool IsSigned) {
  const fltSemantics &Format = I.getType()->getFltSemantics();
  unsigned Size = getBits(&I), Precision = APFloat::semanticsPrecision(Format);
  unsigned Bias = APFloat::semanticsMaxExponent(Format);
  unsigned Bits = std::max(getBits(X), Precision + 2),
           Dropped = Bits - Precision;

  Value *Magnitude = resize(IsSigned ? abs(X) : X, Bits);
  Value *Length = getBitLength(Magnitude);
  Value *Top = B.CreateShl(Magnitude,
                           resize(B.CreateSub(B.getInt32(Bits), Length), Bits));
  Value *Digits = resize(B.CreateLShr(Top, Dropped), Size);
  Value *IsHalf = resize(B.CreateLShr(Top, Dropped - 1), 1);
  Value *IsMore = B.CreateIsNotNull(resize(Top, Dropped - 1));
  Value *IsNegative = IsSigned ? B.CreateIsNeg(X) : B.getFalse();
  Value *RoundsUp = roundsUp(resize(Digits, 1), IsHalf, IsMore, IsNegative);
  // The leading digit, and a carry out of the others, count in the exponent.
  Value *Exponent = resize(B.CreateAdd(Length, B.getInt32(Bias - 2)), Size);
  Value *Image = B.CreateAdd(B.CreateAdd(Digits, resize(RoundsUp, Size)),
                             B.CreateShl(Exponent, Precision - 1));
  // Infinity follows the largest number.
  Value *Beyond = B.CreateAdd(
      resize(roundsUp(B.getTrue(), B.getTrue(), B.getTrue(), IsNegative), Size),
      B.getInt(APFloat::getLargest(Format).bitcastToAPInt()));
  Image = B.CreateSelect(B.CreateICmpUGT(Length, B.getInt32(Bias + 1)), Beyond,
                         Image);
  Image = B.CreateSelect(B.CreateIsNull(Length), B.getIntN(Size, 0), Image);
  Image = B.CreateOr(Image, B.CreateShl(resize(IsNegative, Size), Size - 1));
  return B.CreateBitCast(Image, I.getType());
}

Value *Rewriter::convertFromFloat(Value *X) {
  const fltSemantics &Format = X->getType()->getFltSemantics();
  unsigned Size = getBits(X),
           Fraction = APFloat::semanticsPrecision(Format) - 1;
  unsigned Bias = APFloat::semanticsMaxExponent(Format);
  unsigned Bits = getBits(&I) + Fraction;

  Value *Image = B.CreateBitCast(X, B.getIntNTy(Size));
  Value *Biased =
      resize(resize(B.CreateLShr(Image, Fraction), Size - Fraction - 1), 32);
  Value *Digits = B.CreateOr(resize(resize(Image, Fraction), Bits),
                             APInt::getOneBitSet(Bits, Fraction));
  Value *Exponent =
      B.CreateAnd(B.CreateSub(Biased, B.getInt32(Bias)), 2 * Bias + 1);
  Value *Magnitude = B.CreateSelect(
      B.CreateICmpULT(Biased, B.getInt32(Bias)), B.getIntN(getBits(&I), 0),
      resize(
          B.CreateLShr(B.CreateShl(Digits, resize(Exponent, Bits)), Fraction),
          getBits(&I)));
  return B.CreateSelect(B.CreateIsNeg(Image), B.CreateNeg(Magnitude),
                        Magnitude);
}

/// The nearest end of the type for a number beyond it, and 0 for a NaN.
Value *Rewriter::saturate(Value *X, Value *Converted, bool IsSigned) {
  const fltSemantics &Format = X->getType()->getFltSemantics();
  unsigned Bits = getBits(&I);
  auto GetImage = [&](const APFloat &V) {
    return B.getInt(V.bitcastToAPInt());
  };
  APFloat End =
      scalbn(APFloat(Format, 1), Bits - IsSigned, APFloat::rmNearestTiesToEven);
  Value *Image = B.CreateBitCast(X, B.getIntNTy(getBits(X)));
  Value *IsNegative = B.CreateIsNeg(Image);
  Value *Size = B.CreateAnd(Image, APInt::getSignedMaxValue(getBits(X)));
  Value *Limit =
      IsSigned
          ? B.CreateSelect(IsNegative, B.getInt(APInt::getSignedMinValue(Bits)),
                           B.getInt(APInt::getSignedMaxValue(Bits)))
          : B.getInt(APInt::getMaxValue(Bits));
  Value *IsZero = B.CreateICmpUGT(Size, GetImage(APFloat::getInf(Format)));
  return B.CreateSelect(
      IsSigned ? IsZero : B.CreateOr(IsZero, IsNegative), B.getIntN(Bits, 0),
      B.CreateSelect(B.CreateICmpUGE(Size, GetImage(End)), Limit, Converted));
}

Value *Rewriter::rewriteElements(BinaryOperator &Vector) {
  Value *Result = PoisonValue::get(Vector.getType());
  for (unsigned E = 0;
       E != cast<FixedVectorType>(Vector.getType())->getNumElements(); ++E) {
    Value *X = B.CreateExtractElement(Vector.getOperand(0), E);
    Value *Y = B.CreateExtractElement(Vector.getOperand(1), E);
    Result = B.CreateInsertElement(Result,
                                   B.CreateBinOp(Vector.getOpcode(), X, Y), E);
  }
  return Result;
}

/// Switches on the number of the case.
void Rewriter::rewriteSwitch(SwitchInst &Switch) {
  Value *Number = B.getInt32(0);
  for (auto Case : Switch.cases()) {
    ConstantInt *Own = B.getInt32(Case.getCaseIndex() + 1);
    Number = B.CreateSelect(
        B.CreateICmpEQ(Switch.getCondition(), Case.getCaseValue()), Own,
        Number);
    Case.setValue(Own);
  }
  Switch.setCondition(Number);
}

Value *Rewriter::rewrite() {
  const Function &F = *I.getFunction();
  if (auto *Binary = dyn_cast<BinaryOperator>(&I))
    return isa<FixedVectorType>(I.getType()) &&
                   isWide(*I.getType()->getScalarType(), F)
               ? rewriteElements(*Binary)
               : nullptr;
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  Intrinsic::ID ID = Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
  Value *X = I.getOperand(0);
  if (isWide(*I.getType(), F)) {
    if (ID == Intrinsic::fptoui_sat || ID == Intrinsic::fptosi_sat)
      return saturate(X, convertFromFloat(X), ID == Intrinsic::fptosi_sat);
    if (isa<FPToUIInst, FPToSIInst>(I) ||
        ID == Intrinsic::experimental_constrained_fptoui ||
        ID == Intrinsic::experimental_constrained_fptosi)
      return convertFromFloat(X);
  }
  if (!isWide(*X->getType(), F))
    return nullptr;
  if (isa<UIToFPInst>(I) || ID == Intrinsic::experimental_constrained_uitofp)
    return convertToFloat(X, /*IsSigned=*/false);
  if (isa<SIToFPInst>(I) || ID == Intrinsic::experimental_constrained_sitofp)
    return convertToFloat(X, /*IsSigned=*/true);
  if (auto *Switch = dyn_cast<SwitchInst>(&I))
    rewriteSwitch(*Switch);
  return Call ? rewriteIntrinsic(*Call) : nullptr;
}

void wide::rewriteRareOperations(Function &F) {
  SmallVector<WeakVH> Candidates;
  for (Instruction &I : instructions(F))
    if (isa<BinaryOperator, CastInst, SwitchInst, IntrinsicInst>(I))
      Candidates.emplace_back(&I);
  for (Value *Candidate : Candidates)
    if (auto *I = cast_or_null<Instruction>(Candidate))
      if (Value *New = Rewriter(*I).rewrite()) {
        I->replaceAllUsesWith(New);
        I->eraseFromParent();
      }
}
