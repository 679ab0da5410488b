//===-- WideUnits.cpp - Arithmetic on limbs -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Three kinds of unit. RISC-V finds each carry by a comparison. ARC has a flag,
// for which this emits the form that is selected as adc and sbc. The CRF has a
// flag too, and instructions that name it.
//
//===----------------------------------------------------------------------===//

#include "WideUnits.h"
#include "../XiseIR.h"
#include "WideLibrary.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/IR/XiseSignedDigits.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

Value *Unit::chain(MutableArrayRef<Value *> Sum, ArrayRef<Value *> Other,
                   bool Subtracts, Value *Carry) {
  for (auto [X, Y] : zip_equal(Sum, Other))
    if (Carry || !isZero(Y))
      X = !Carry && !Subtracts && isZero(X) ? Y : step(X, Y, Subtracts, Carry);
  return Carry;
}

std::pair<Value *, Value *> Unit::multiply(Factor X, Factor Y,
                                           unsigned Needed) {
  if (X.Bits < Y.Bits)
    std::swap(X, Y);
  if (isZero(X.Limb) || isZero(Y.Limb))
    return {zero(), zero()};
  if (Y.Bits == 1)
    return {isa<Constant>(Y.Limb)
                ? X.Limb
                : select(getLowestBit(Y.Limb), X.Limb, zero()),
            zero()};
  if (isa<Constant>(X.Limb))
    std::swap(X, Y);
  return multiplyFully(X.Limb, Y.Limb, std::min(Needed, X.Bits + Y.Bits));
}

// One chain adds the low halves, and a second the high ones.
void Unit::addRow(MutableArrayRef<Value *> Sum, ArrayRef<Factor> Row, Factor Y,
                  Value *Extra, unsigned Needed) {
  Limbs Lows(Sum.size(), zero()), Highs(Sum.size() + 1, zero());
  Highs[0] = Extra;
  for (auto [I, X] : enumerate(Row.take_front(Sum.size())))
    std::tie(Lows[I], Highs[I + 1]) = multiply(X, Y, Needed - I * Bits);
  Highs.pop_back();
  // A limb that is still empty takes its high half without an addition.
  if (isZero(Sum.back()))
    std::swap(Sum.back(), Highs.back());
  chain(Sum, Lows, /*Subtracts=*/false);
  chain(Sum, Highs, /*Subtracts=*/false);
}

/// Returns X + Y, and adds the carry to the word \p Count.
static Value *addCounting(IRBuilderBase &B, Value *X, Value *Y, Value *&Count,
                          bool Subtracts = false) {
  if (isZero(Y))
    return X;
  if (isZero(X) && !Subtracts)
    return Y;
  Value *Result = Subtracts ? B.CreateSub(X, Y) : B.CreateAdd(X, Y);
  Value *Carry = B.CreateZExt(
      Subtracts ? B.CreateICmpULT(X, Y)
                : B.CreateICmpULT(Result, isa<Constant>(Y) ? X : Y),
      X->getType());
  Count = isZero(Count) ? Carry : B.CreateAdd(Count, Carry);
  return Result;
}

Limbs wide::sumColumns(IRBuilderBase &B, ArrayRef<Limbs> Added,
                       ArrayRef<Limbs> Subtracted) {
  Limbs Sum;
  Value *Zero = Constant::getNullValue(Added[0][0]->getType());
  Value *Carries = Zero, *Borrows = Zero;
  for (size_t Column = 0; Column != Added[0].size(); ++Column) {
    Value *Total = std::exchange(Carries, Zero);
    Value *Owed = std::exchange(Borrows, Zero);
    for (const Limbs &Row : Added)
      Total = addCounting(B, Total, Row[Column], Carries);
    for (const Limbs &Row : Subtracted)
      Total = addCounting(B, Total, Row[Column], Borrows, /*Subtracts=*/true);
    Sum.push_back(addCounting(B, Total, Owed, Borrows, /*Subtracts=*/true));
  }
  return Sum;
}

namespace {

class WordUnit : public Unit {
public:
  WordUnit(IRBuilderBase &B, const Core &C)
      : Unit(B, B.getIntNTy(C.WordBits)) {}

  Value *constant(const APInt &Pattern) const override {
    return ConstantInt::get(Ty, Pattern);
  }
  Value *select(Value *Condition, Value *X, Value *Y) override {
    return X == Y ? X : B.CreateSelect(Condition, X, Y);
  }

protected:
  Value *getLowestBit(Value *Limb) override {
    return B.CreateTrunc(Limb, B.getInt1Ty());
  }
  Value *getHighHalf(Value *Pair) {
    return B.CreateTrunc(B.CreateLShr(Pair, Bits), Ty);
  }
  std::pair<Value *, Value *> multiplyFully(Value *X, Value *Y,
                                            unsigned Needed) override {
    if (Needed <= Bits)
      return {B.CreateMul(X, Y), zero()};
    Type *Pair = B.getIntNTy(2 * Bits);
    Value *Product = B.CreateMul(B.CreateZExt(X, Pair), B.CreateZExt(Y, Pair));
    return {multiplyLow(X, Y, Product), getHighHalf(Product)};
  }
  /// With a multiplier, each half is an instruction that may run by itself.
  virtual Value *multiplyLow(Value *X, Value *Y, Value *) {
    return B.CreateMul(X, Y);
  }

  /// Adds or subtracts, and returns whether that overflowed.
  virtual Value *combine(Value *&X, Value *Y, bool Subtracts) = 0;

  Value *step(Value *X, Value *Y, bool Subtracts, Value *&Carry) override {
    if (isZero(X) && isZero(Y))
      return B.CreateIntCast(Subtracts ? Carry : std::exchange(Carry, nullptr),
                             Ty, /*isSigned=*/Subtracts);
    if (!Subtracts && isZero(X))
      std::swap(X, Y);
    Value *First = isZero(Y) ? nullptr : combine(X, Y, Subtracts);
    Value *Second =
        Carry ? combine(X, B.CreateZExt(Carry, Ty), Subtracts) : nullptr;
    Carry = First && Second ? B.CreateOr(First, Second)
            : First         ? First
                            : Second;
    return X;
  }
};

class FlagUnit final : public WordUnit {
  using WordUnit::WordUnit;

  Value *combine(Value *&X, Value *Y, bool Subtracts) override {
    Value *Pair =
        B.CreateBinaryIntrinsic(Subtracts ? Intrinsic::usub_with_overflow
                                          : Intrinsic::uadd_with_overflow,
                                X, Y);
    Value *Overflows = B.CreateExtractValue(Pair, 1);
    X = B.CreateExtractValue(Pair, 0);
    return Overflows;
  }
};

class ComparingUnit : public WordUnit {
public:
  using WordUnit::WordUnit;

  // The high half of a product has room for two carries.
  void addRow(MutableArrayRef<Value *> Sum, ArrayRef<Factor> Row, Factor Y,
              Value *Carry, unsigned Needed) override {
    for (auto [I, Limb] : enumerate(Sum))
      Limb = multiplyAdd(I < Row.size() ? Row[I] : Factor{zero(), 0}, Y, Limb,
                         Carry, Needed - I * Bits);
  }

protected:
  /// The low limb of X * Y + Z + Carry. The high one is the new \p Carry.
  virtual Value *multiplyAdd(Factor X, Factor Y, Value *Z, Value *&Carry,
                             unsigned Needed) {
    auto [Low, High] = multiply(X, Y, Needed);
    Low = addCounting(B, addCounting(B, Low, Z, High), Carry, High);
    Carry = High;
    return Low;
  }

  Value *combine(Value *&X, Value *Y, bool Subtracts) override {
    Value *Old = X;
    if (Subtracts) {
      Value *Borrow = B.CreateICmpULT(Old, Y);
      X = B.CreateSub(Old, Y);
      return Borrow;
    }
    X = B.CreateAdd(Old, Y);
    return B.CreateICmpULT(X, isa<Constant>(Y) ? Old : Y);
  }
};

/// Without a multiplier.
class SoftUnit final : public ComparingUnit {
public:
  SoftUnit(IRBuilderBase &B, const Core &C, Library &Routines)
      : ComparingUnit(B, C), Routines(Routines),
        MostDigits(C.IsForSize ? 4 : 6) {}

private:
  /// Selection makes shifts and additions of such a product.
  bool isSparse(const Value *Limb) const {
    const auto *Word = dyn_cast<ConstantInt>(Limb);
    return Word && getSignedDigits(Word->getValue().zext(Bits + 1)).size() <=
                       MostDigits;
  }
  std::pair<Value *, Value *> call(Value *X, Value *Y, Value *Z, Value *Carry) {
    Value *Pair = Routines.call(B, "multiply_add", B.getIntNTy(2 * Bits),
                                {X, Y, Z, Carry}, Bits * Bits / 4);
    return {B.CreateTrunc(Pair, Ty), getHighHalf(Pair)};
  }

  Value *multiplyLow(Value *, Value *, Value *Product) override {
    return B.CreateTrunc(Product, Ty);
  }
  std::pair<Value *, Value *> multiplyFully(Value *X, Value *Y,
                                            unsigned Needed) override {
    return isSparse(Y) ? WordUnit::multiplyFully(X, Y, Needed)
                       : call(X, Y, zero(), zero());
  }
  Value *multiplyAdd(Factor X, Factor Y, Value *Z, Value *&Carry,
                     unsigned Needed) override {
    if (X.Bits <= 1 || Y.Bits <= 1 || isSparse(X.Limb) || isSparse(Y.Limb))
      return ComparingUnit::multiplyAdd(X, Y, Z, Carry, Needed);
    std::tie(Z, Carry) = call(X.Limb, Y.Limb, Z, Carry);
    return Z;
  }

  Library &Routines;
  size_t MostDigits;
};

class CRFUnit final : public Unit {
public:
  CRFUnit(IRBuilderBase &B, const Core &C)
      : Unit(B, FixedVectorType::get(B.getInt32Ty(), CRFLanes)),
        HasMultiplier(C.HasMultiplier) {}

  Value *constant(const APInt &Pattern) const override {
    SmallVector<uint32_t> Lanes;
    for (unsigned Lane = 0; Lane != CRFLanes; ++Lane)
      Lanes.push_back(Pattern.extractBitsAsZExtValue(32, 32 * Lane));
    return ConstantDataVector::get(B.getContext(), Lanes);
  }

  Value *select(Value *Condition, Value *X, Value *Y) override {
    using namespace PatternMatch;
    if (X == Y)
      return X;
    if (Value *Opposite = nullptr; match(Condition, m_Not(m_Value(Opposite))))
      return select(Opposite, Y, X);
    setCarry(Condition);
    return B.CreateIntrinsic(Intrinsic::xise_crf_sel, {}, {X, Y});
  }

private:
  /// Whether the instructions just before have left \p Bit in the flag.
  bool isInCarry(const Value *Bit) const {
    using namespace PatternMatch;
    unsigned Budget = 64;
    for (const Instruction *I = B.GetInsertPoint()->getPrevNode();
         I && --Budget; I = I->getPrevNode()) {
      if (match(Bit, m_Trunc(m_Specific(I))) &&
          match(I, m_Intrinsic<Intrinsic::xise_crf_get_carry>()))
        return true;
      if (match(I, m_Intrinsic<Intrinsic::xise_crf_set_carry>(
                       m_ZExt(m_Specific(Bit)))))
        return true;
      if (const IntrinsicInfo *Info = getIntrinsicInfo(*I);
          Info ? Info->Writes & maskOf(StateC) : isa<CallBase>(I))
        return false;
    }
    return false;
  }

  void setCarry(Value *Bit) {
    if (!isInCarry(Bit))
      B.CreateIntrinsic(Intrinsic::xise_crf_set_carry, {},
                        B.CreateZExt(Bit, B.getInt32Ty()));
  }

  Value *step(Value *X, Value *Y, bool Subtracts, Value *&Carry) override {
    using namespace Intrinsic;
    if (Carry)
      setCarry(Carry);
    Value *Result =
        B.CreateIntrinsic(Subtracts ? (Carry ? xise_crf_subb : xise_crf_sub)
                                    : (Carry ? xise_crf_addc : xise_crf_add),
                          {}, {X, Y});
    Carry = !Subtracts && isZero(X) && isZero(Y)
                ? nullptr
                : B.CreateTrunc(B.CreateIntrinsic(xise_crf_get_carry, {}, {}),
                                B.getInt1Ty());
    return Result;
  }

  std::pair<Value *, Value *> multiplyFully(Value *X, Value *Y,
                                            unsigned Needed) override {
    if (Needed <= 32 && HasMultiplier)
      return {B.CreateInsertElement(
                  zero(), B.CreateMul(getLowestWord(X), getLowestWord(Y)),
                  uint64_t(0)),
              zero()};
    B.CreateIntrinsic(Intrinsic::xise_crf_mul, {}, {X, Y});
    Value *Low = B.CreateIntrinsic(Intrinsic::xise_crf_mflo, {}, {});
    return {Low, Needed <= Bits
                     ? zero()
                     : B.CreateIntrinsic(Intrinsic::xise_crf_mfhi, {}, {})};
  }

  Value *getLowestWord(Value *Limb) {
    return B.CreateExtractElement(Limb, uint64_t(0));
  }
  Value *getLowestBit(Value *Limb) override {
    return B.CreateTrunc(getLowestWord(Limb), B.getInt1Ty());
  }

  bool HasMultiplier;
};

} // namespace

std::unique_ptr<Unit> wide::createWordUnit(IRBuilderBase &B, const Core &C,
                                           Library &Routines) {
  if (C.HasCarryFlag)
    return std::make_unique<FlagUnit>(B, C);
  if (C.HasMultiplier)
    return std::make_unique<ComparingUnit>(B, C);
  return std::make_unique<SoftUnit>(B, C, Routines);
}

std::unique_ptr<Unit> wide::createCRFUnit(IRBuilderBase &B, const Core &C) {
  return std::make_unique<CRFUnit>(B, C);
}
