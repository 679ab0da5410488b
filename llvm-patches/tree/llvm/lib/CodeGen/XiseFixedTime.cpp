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
// A count of zeros loses its special case for 0, and its table.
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
  bool selectionMultiplies(const APInt &Divisor, bool IsSigned) const;
  Value *multiplyHigh(Value *X, const APInt &Factor);
  Value *divideUnsigned(Value *X, unsigned Bits, const APInt &Divisor);
  Value *rewriteDivision(const APInt &Divisor);
  Value *rewriteCount(IntrinsicInst &Count);

  Instruction &I;
  const TargetLowering &TLI;
  IRBuilder<> B;
  unsigned WordBits;
};

} // namespace

/// Whether instruction selection does without a division by itself, which it
/// does with a few instructions less.
bool FixedTimeRewriter::selectionMultiplies(const APInt &Divisor,
                                            bool IsSigned) const {
  const Function &F = *I.getFunction();
  unsigned Bits = Divisor.getBitWidth();
  if (!hasInstruction(ISD::MULHU) || F.hasMinSize() || F.hasOptNone() ||
      TLI.isIntDivCheap(MVT::getIntegerVT(WordBits), F.getAttributes()))
    return false;
  if (Bits != 2 * WordBits)
    return Bits <= WordBits && Bits >= 8 && isPowerOf2_32(Bits);
  // It adds the two words, if the divisor allows that.
  return !IsSigned && !F.hasOptSize() && !F.hasProfileData() &&
         Divisor.isIntN(WordBits) &&
         APInt::getOneBitSet(Bits, WordBits)
             .urem(Divisor.lshr(Divisor.countr_zero()))
             .isOne();
}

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

Value *FixedTimeRewriter::rewriteDivision(const APInt &Divisor) {
  unsigned Opcode = I.getOpcode(), Bits = Divisor.getBitWidth();
  bool IsSigned = Opcode == Instruction::SDiv || Opcode == Instruction::SRem;
  if (Divisor.isZero() || selectionMultiplies(Divisor, IsSigned))
    return nullptr;

  const DataLayout &DL = I.getDataLayout();
  unsigned Width = alignTo(Bits, WordBits);
  Value *X = B.CreateIntCast(I.getOperand(0), B.getIntNTy(Width), IsSigned);
  APInt By = IsSigned ? Divisor.sext(Width) : Divisor.zext(Width);
  Value *Quotient = nullptr;
  if (IsSigned) {
    Value *Sign = B.CreateAShr(X, Width - 1);
    auto WithSign = [&](Value *V) {
      return B.CreateSub(B.CreateXor(V, Sign), Sign);
    };
    Quotient = WithSign(divideUnsigned(
        WithSign(X), ComputeMaxSignificantBits(X, DL), By.abs()));
    if (By.isNegative())
      Quotient = B.CreateNeg(Quotient);
  } else {
    Quotient =
        divideUnsigned(X, computeKnownBits(X, DL).countMaxActiveBits(), By);
  }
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

Value *FixedTimeRewriter::rewrite() {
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
