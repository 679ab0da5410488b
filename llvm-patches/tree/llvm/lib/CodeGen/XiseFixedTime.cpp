//===-- XiseFixedTime.cpp - Arithmetic in a fixed time --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Under the branch-free rule, xise-fixed-time rewrites the arithmetic that
// later passes would give a branch, a table, a divider or a routine that exits
// early. A division by a constant becomes a multiplication by its reciprocal:
//
//   %q = udiv i64 %x, 1000   =>   %q = (the high half of (%x >> 3) * M) >> 4
//
// A count of zeros loses its special case for 0, and its table. A signed test
// for the overflow of a product becomes an unsigned one.
//
//===----------------------------------------------------------------------===//

#include "XiseIR.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/CodeGen/XisePasses.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/XiseWide.h"
#include "llvm/Support/DivisionByConstantInfo.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::xise;

namespace {

class FixedTimeRewriter {
public:
  FixedTimeRewriter(Instruction &I, const TargetLowering &TLI)
      : I(I), TLI(TLI), B(&I),
        WordBits(I.getDataLayout().getPointerSizeInBits()) {}

  /// Null if the instruction may stay.
  Value *rewrite();

private:
  bool hasInstruction(unsigned Opcode) const {
    return TLI.isOperationLegalOrCustom(Opcode, MVT::getIntegerVT(WordBits));
  }

  Value *multiplyHigh(Value *X, const APInt &Factor);
  Value *divideUnsigned(Value *X, unsigned Bits, const APInt &Divisor);
  Value *divideSigned(Value *X, const APInt &Divisor);
  Value *rewriteDivision(const APInt &Divisor);
  Value *rewriteCount(IntrinsicInst &Count);
  Value *rewriteSignedProduct(Value *X, Value *Y);

  Instruction &I;
  const TargetLowering &TLI;
  IRBuilder<> B;
  unsigned WordBits;
};

} // namespace

Value *FixedTimeRewriter::multiplyHigh(Value *X, const APInt &Factor) {
  unsigned Bits = Factor.getBitWidth(), Half = Bits / 2;
  if (Bits <= WordBits) {
    Value *Product = B.CreateMul(B.CreateZExt(X, B.getIntNTy(2 * Bits)),
                                 B.getInt(Factor.zext(2 * Bits)));
    return B.CreateTrunc(B.CreateLShr(Product, Bits), X->getType());
  }
  auto Low = [&](Value *V) {
    return B.CreateAnd(V, APInt::getLowBitsSet(Bits, Half));
  };
  auto High = [&](Value *V) { return B.CreateLShr(V, Half); };
  Value *Y = B.getInt(Factor);
  Value *First = B.CreateAdd(B.CreateMul(High(X), Low(Y)),
                             High(B.CreateMul(Low(X), Low(Y))));
  Value *Second = B.CreateAdd(B.CreateMul(Low(X), High(Y)), Low(First));
  return B.CreateAdd(B.CreateAdd(B.CreateMul(High(X), High(Y)), High(First)),
                     High(Second));
}

/// \p X has at most \p Bits bits, and the divisor's type.
Value *FixedTimeRewriter::divideUnsigned(Value *X, unsigned Bits,
                                         const APInt &Divisor) {
  unsigned Width = Divisor.getBitWidth();
  if (Divisor.isPowerOf2())
    return B.CreateLShr(X, Divisor.logBase2());
  if (Divisor.getActiveBits() > Bits)
    return Constant::getNullValue(X->getType());
  if (Divisor.getActiveBits() == Bits)
    return B.CreateZExt(B.CreateICmpUGE(X, B.getInt(Divisor)), X->getType());
  if (2 * Bits < Width) {
    unsigned Shift = Bits + Divisor.ceilLogBase2();
    APInt Factor = APInt::getOneBitSet(Width, Shift).udiv(Divisor) + 1;
    return B.CreateLShr(B.CreateMul(X, B.getInt(Factor)), Shift);
  }

  auto Reciprocal = UnsignedDivisionByConstantInfo::get(Divisor, Width - Bits);
  Value *Quotient =
      multiplyHigh(B.CreateLShr(X, Reciprocal.PreShift), Reciprocal.Magic);
  if (Reciprocal.IsAdd)
    Quotient = B.CreateAdd(B.CreateLShr(B.CreateSub(X, Quotient), 1), Quotient);
  return B.CreateLShr(Quotient, Reciprocal.PostShift);
}

Value *FixedTimeRewriter::divideSigned(Value *X, const APInt &Divisor) {
  unsigned Width = Divisor.getBitWidth();
  APInt Size = Divisor.abs();
  Value *Sign = B.CreateAShr(X, Width - 1), *Quotient = X;
  if (Size.isPowerOf2()) {
    if (unsigned Shift = Size.logBase2())
      Quotient = B.CreateAShr(B.CreateAdd(X, B.CreateLShr(Sign, Width - Shift)),
                              Shift);
  } else if (Width <= WordBits && hasInstruction(ISD::MULHS)) {
    auto Reciprocal = SignedDivisionByConstantInfo::get(Size);
    Value *Product = B.CreateMul(B.CreateSExt(X, B.getIntNTy(2 * Width)),
                                 B.getInt(Reciprocal.Magic.sext(2 * Width)));
    Quotient = B.CreateTrunc(B.CreateLShr(Product, Width), X->getType());
    if (Reciprocal.Magic.isNegative())
      Quotient = B.CreateAdd(Quotient, X);
    Quotient =
        B.CreateSub(B.CreateAShr(Quotient, Reciprocal.ShiftAmount), Sign);
  } else {
    auto WithSign = [&](Value *V) {
      return B.CreateSub(B.CreateXor(V, Sign), Sign);
    };
    Quotient = WithSign(divideUnsigned(
        WithSign(X), ComputeMaxSignificantBits(X, I.getDataLayout()), Size));
  }
  return Divisor.isNegative() ? B.CreateNeg(Quotient) : Quotient;
}

// Selection has such rewrites too, but may first merge two divisions into one
// by a variable.
Value *FixedTimeRewriter::rewriteDivision(const APInt &Divisor) {
  if (Divisor.isZero())
    return nullptr;
  unsigned Opcode = I.getOpcode();
  bool IsSigned = Opcode == Instruction::SDiv || Opcode == Instruction::SRem;
  unsigned Width = PowerOf2Ceil(std::max(Divisor.getBitWidth(), 32U));
  Value *X = B.CreateIntCast(I.getOperand(0), B.getIntNTy(Width), IsSigned);
  APInt By = IsSigned ? Divisor.sext(Width) : Divisor.zext(Width);
  Value *Quotient =
      IsSigned
          ? divideSigned(X, By)
          : divideUnsigned(
                X, computeKnownBits(X, I.getDataLayout()).countMaxActiveBits(),
                By);
  bool IsRemainder = Opcode == Instruction::URem || Opcode == Instruction::SRem;
  return B.CreateTrunc(IsRemainder
                           ? B.CreateSub(X, B.CreateMul(Quotient, B.getInt(By)))
                           : Quotient,
                       I.getType());
}

Value *FixedTimeRewriter::rewriteCount(IntrinsicInst &Count) {
  Intrinsic::ID ID = Count.getIntrinsicID();
  bool IsTrailing = ID == Intrinsic::cttz;
  Value *X = Count.getArgOperand(0);
  Type *Ty = X->getType();
  if (IsTrailing ? TLI.isCheapToSpeculateCttz(Ty)
                 : TLI.isCheapToSpeculateCtlz(Ty))
    return nullptr;
  if (IsTrailing && !hasInstruction(ISD::CTTZ_ZERO_UNDEF))
    return B.CreateUnaryIntrinsic(
        Intrinsic::ctpop,
        B.CreateAnd(B.CreateNot(X), B.CreateSub(X, ConstantInt::get(Ty, 1))));
  if (cast<Constant>(Count.getArgOperand(1))->isOneValue())
    return nullptr;
  return B.CreateSelect(B.CreateIsNull(X),
                        ConstantInt::get(Ty, Ty->getIntegerBitWidth()),
                        B.CreateBinaryIntrinsic(ID, X, B.getTrue()));
}

/// With whether it overflows, for which the library's routine branches.
Value *FixedTimeRewriter::rewriteSignedProduct(Value *X, Value *Y) {
  auto Abs = [&](Value *V) {
    return B.CreateBinaryIntrinsic(Intrinsic::abs, V, B.getFalse());
  };
  Value *Pair =
      B.CreateBinaryIntrinsic(Intrinsic::umul_with_overflow, Abs(X), Abs(Y));
  Value *Size = B.CreateExtractValue(Pair, 0);
  Value *IsNegative = B.CreateIsNeg(B.CreateXor(X, Y));
  Value *Most = B.CreateAdd(
      B.CreateZExt(IsNegative, X->getType()),
      B.getInt(APInt::getSignedMaxValue(X->getType()->getIntegerBitWidth())));
  Value *Overflows =
      B.CreateOr(B.CreateExtractValue(Pair, 1), B.CreateICmpUGT(Size, Most));
  return B.CreateInsertValue(
      B.CreateInsertValue(Pair, Overflows, 1),
      B.CreateSelect(IsNegative, B.CreateNeg(Size), Size), 0);
}

Value *FixedTimeRewriter::rewrite() {
  using namespace PatternMatch;
  if (Value *X = nullptr, *Y = nullptr;
      match(&I, m_Intrinsic<Intrinsic::smul_with_overflow>(m_Value(X),
                                                           m_Value(Y))) &&
      X->getType()->isIntegerTy() &&
      X->getType()->getIntegerBitWidth() > WordBits)
    return rewriteSignedProduct(X, Y);
  if (!I.getType()->isIntegerTy() || isWide(*I.getType(), *I.getFunction()))
    return nullptr;
  if (I.isIntDivRem())
    if (const auto *Divisor = dyn_cast<ConstantInt>(I.getOperand(1)))
      return rewriteDivision(Divisor->getValue());
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (Call &&
      is_contained({Intrinsic::cttz, Intrinsic::ctlz}, Call->getIntrinsicID()))
    return rewriteCount(*Call);
  return nullptr;
}

static bool fixTime(Function &F, const TargetMachine &TM) {
  if (!isBranchFree(F))
    return false;
  const TargetLowering &TLI = *TM.getSubtargetImpl(F)->getTargetLowering();
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (Value *New = FixedTimeRewriter(I, TLI).rewrite()) {
      FixedTimePass.trace(I, "rewrites");
      I.replaceAllUsesWith(New);
      I.eraseFromParent();
      Changed = true;
    }
  return Changed;
}

const IRFunctionPass xise::FixedTimePass{{"xise-fixed-time",
                                          "Arithmetic in a fixed time",
                                          createLegacyPass<FixedTimePass>},
                                         fixTime};
