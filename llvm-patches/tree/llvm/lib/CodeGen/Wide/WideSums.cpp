//===-- WideSums.cpp - Sums, comparisons and choices ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// All are chains over the limbs. A comparison is the borrow of a difference.
//
//===----------------------------------------------------------------------===//

#include "WideArithmetic.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

Number Arithmetic::addByLibrary(const Number &X, const Term &Y,
                                const Interval &Range) {
  Number Result = allocate(Range, C.storedBits(Range.bits()));
  // An operand need not be copied for the sake of a last chunk that it lacks.
  unsigned Body = Result.StoredBits;
  for (const Number *Operand : {&X, &Y.Value})
    if (Operand->isInMemory() && alignDown(Operand->StoredBits, ChunkBits) ==
                                     Result.StoredBits - ChunkBits)
      Body = Result.StoredBits - ChunkBits;
  Value *Carry = callOnChunks(Y.IsNegative ? "subtract" : "add", Result.Address,
                              {getAddress(X, Body), getAddress(Y.Value, Body)},
                              Body, 9, getCRFState(), Words->Ty);
  if (Body != Result.StoredBits)
    storeTop(Result, Body,
             sum({{shiftRight(X, Body)},
                  {shiftRight(Y.Value, Body), Y.IsNegative},
                  {fromValue(Carry, {0, 1}), Y.IsNegative}},
                 ChunkBits));
  return Result;
}

/// \p Carry is null, or an i1 that counts with the sign of \p Y.
Number Arithmetic::addPair(const Number &X, const Term &Y, Value *Carry,
                           unsigned Bits) {
  Interval Other = Y.Value.Range + Interval{0, Carry ? 1 : 0};
  Interval Range =
      getResultRange(X.Range + (Y.IsNegative ? -Other : Other), Bits);
  if (Range.isConstant())
    return Range.Min;
  if (C.isLarge(Range.bits()))
    return addByLibrary(X, Y, Range);
  Unit &U = unitFor(Range.bits());
  unsigned Count = divideCeil(Range.bits(), U.Bits);
  Limbs Sum = getLimbs(X, U, Count);
  U.chain(Sum, getLimbs(Y.Value, U, Count), Y.IsNegative, Carry);
  return {Range, Sum};
}

/// Merges the constants. The terms to add come first, from the longest down.
static SmallVector<Term> normalise(ArrayRef<Term> Terms) {
  SmallVector<Term> Sorted;
  Integer Constant;
  for (const Term &T : Terms)
    if (T.Value.isConstant())
      Constant = Constant + T.range().Min;
    else
      Sorted.push_back(T);
  bool AddsNothing = all_of(Sorted, [](const Term &T) { return T.IsNegative; });
  if (AddsNothing || Constant > 0)
    Sorted.push_back({Constant});
  else if (Constant < 0)
    Sorted.push_back({-Constant, true});
  stable_sort(Sorted, [](const Term &X, const Term &Y) {
    return std::pair(X.IsNegative, Y.Value.bits()) <
           std::pair(Y.IsNegative, X.Value.bits());
  });
  return Sorted;
}

Number Arithmetic::sum(ArrayRef<Term> Terms, unsigned Bits) {
  SmallVector<Term> Sorted(Terms);
  // LLVM makes "x - bit" the sum of x and a mask.
  for (Term &T : Sorted)
    if (T.Value.Range == Interval{-1, 0})
      T = {fromBit(toValue(T.Value, B.getInt1Ty())), !T.IsNegative};
  Sorted = normalise(Sorted);
  Interval Range = getResultRange(getSumRange(Sorted), Bits);
  bool IsLarge = C.isLarge(Range.bits());
  auto IsCarry = [&](size_t I) {
    return I < Sorted.size() && !IsLarge &&
           Sorted[I].Value.Range == Interval{0, 1} &&
           Sorted[I].IsNegative == Sorted[I - 1].IsNegative;
  };

  if (Sorted.size() > 2U + IsCarry(2) && !IsLarge && !C.HasCarryFlag &&
      !C.usesCRF(Range.bits())) {
    SmallVector<Limbs> Added, Subtracted;
    for (const Term &T : Sorted)
      (T.IsNegative ? Subtracted : Added)
          .push_back(
              getLimbs(T.Value, *Words, divideCeil(Range.bits(), C.WordBits)));
    return {Range, sumColumns(B, Added, Subtracted)};
  }

  Bits = C.storedBits(Range.bits());
  Number Total = Sorted.front().Value;
  for (size_t I = 1; I != Sorted.size(); ++I) {
    const Term &Next = Sorted[I];
    Value *Carry =
        IsCarry(I + 1) ? toValue(Sorted[++I].Value, B.getInt1Ty()) : nullptr;
    Total = addPair(Total, Next, Carry, Bits);
  }
  return Sorted.size() == 1 ? Total : within(Total, Range, Bits);
}

Number Arithmetic::sumWithin(ArrayRef<Term> Terms, const Interval &Range) {
  unsigned Bits = C.storedBits(Range.bits());
  return within(sum(Terms, Bits), Range, Bits);
}

std::pair<Number, Value *> Arithmetic::subtract(const Number &X,
                                                const Number &Y) {
  unsigned Bits = C.storedBits(std::max(X.bits(), Y.bits()));
  Interval Range = Interval::ofBits(Bits);
  if (C.isLarge(Bits)) {
    Number Result = allocate(Range, Bits);
    Value *Borrow = callOnChunks("subtract", Result.Address,
                                 {getAddress(X, Bits), getAddress(Y, Bits)},
                                 Bits, 9, getCRFState(), Words->Ty);
    return {Result, B.CreateTrunc(Borrow, B.getInt1Ty())};
  }

  Unit &U = unitFor(Bits);
  unsigned Count = Bits / U.Bits;
  Limbs Result = getLimbs(X, U, Count), Other = getLimbs(Y, U, Count);
  // A modulus just below a power of two is best added as its complement.
  if (Y.isConstant() && Y.Range.Min > 0)
    if (Limbs Complement = getLimbs(-Y.Range.Min, U, Count);
        count_if(Complement, isZero) > count_if(Other, isZero)) {
      Value *Carry = U.chain(Result, Complement, /*Subtracts=*/false);
      return {{Range, Result}, Carry ? B.CreateNot(Carry) : B.getTrue()};
    }
  Value *Borrow = U.chain(Result, Other, /*Subtracts=*/true);
  return {{Range, Result}, Borrow ? Borrow : B.getFalse()};
}

Number Arithmetic::select(Value *Condition, const Number &X, const Number &Y,
                          unsigned Bits) {
  if (const auto *Known = dyn_cast<ConstantInt>(Condition))
    return Known->isOne() ? X : Y;
  Interval Range = getResultRange(X.Range.join(Y.Range), Bits);
  if (Range.isConstant())
    return Range.Min;
  Bits = C.storedBits(Range.bits());
  if (C.isLarge(Bits)) {
    Number Result = allocate(Range, Bits);
    callOnChunks("select", Result.Address,
                 {getAddress(X, Bits), getAddress(Y, Bits),
                  B.CreateZExt(Condition, Words->Ty)},
                 Bits, 7, getCRFState());
    return Result;
  }
  Unit &U = unitFor(Bits);
  Limbs Result = getLimbs(X, U, Bits / U.Bits);
  for (auto [Limb, Other] : zip_equal(Result, getLimbs(Y, U, Bits / U.Bits)))
    Limb = U.select(Condition, Limb, Other);
  return {Range, Result};
}

Number Arithmetic::negateIf(Value *Condition, const Number &X, unsigned Bits) {
  if (isZero(Condition))
    return X;
  return select(Condition, sum({{X, true}}, Bits), X, Bits);
}

Number Arithmetic::abs(const Number &X) {
  if (X.isConstant())
    return X.Range.Min.abs();
  unsigned Bits = C.storedBits(X.bits());
  return within(negateIf(isNegative(X), X, Bits), X.Range.abs(), Bits);
}

Value *Arithmetic::isNegative(const Number &X) {
  if (!X.isSigned() || X.Range.Max < 0)
    return B.getInt1(X.isSigned());
  return B.CreateIsNeg(getWord(X, (X.bits() - 1) / C.WordBits));
}

Value *Arithmetic::isLess(const Number &X, const Number &Y) {
  if (X.Range.Max < Y.Range.Min || X.Range.Min >= Y.Range.Max)
    return B.getInt1(X.Range.Max < Y.Range.Min);
  // LLVM writes X >= 0 as -1 < X.
  if (X.Range == Interval::only(-1))
    return B.CreateNot(isNegative(Y));
  if (X.isSigned() || Y.isSigned())
    return isNegative(sum({{X}, {Y, true}}));
  return subtract(X, Y).second;
}

Value *Arithmetic::hasNoBits(const Number &X) {
  if (X.isConstant())
    return B.getInt1(X.Range.Min == 0);
  unsigned Bits = C.storedBits(X.bits());
  if (C.isLarge(Bits))
    return B.CreateIsNull(callOnChunks("any", nullptr, getAddress(X, Bits),
                                       Bits, 3, 0, Words->Ty));
  if (X.isInCRF())
    return B.CreateNot(subtract(Integer(0), wrap(X, Bits)).second);
  return B.CreateIsNull(
      B.CreateOr(getLimbs(X, *Words, divideCeil(X.bits(), C.WordBits))));
}

Value *Arithmetic::isEqual(const Number &X, const Number &Y) {
  if (Y.Range == Interval::only(0))
    return hasNoBits(X);
  unsigned Bits = X.Range.join(Y.Range).bits();
  return hasNoBits(C.usesCRF(Bits) ? sum({{X}, {Y, true}}, Bits)
                                   : bitwise(Instruction::Xor, X, Y));
}
