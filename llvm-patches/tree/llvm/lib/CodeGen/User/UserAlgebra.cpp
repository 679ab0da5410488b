//===-- UserAlgebra.cpp - A normal form for expressions -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Computes the normal form of each operation. Whatever has no rule here becomes
// variables that stand for just that operation on just those words, which is
// always sound.
//
//===----------------------------------------------------------------------===//

#include "UserAlgebra.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace llvm::xise::user {

using Bit = Algebra::Bit;
using Word = Algebra::Word;

/// What a variable may stand for, apart from an Op.
enum Meaning : unsigned { Input = 256, LongProduct, FirstTable };

//===----------------------------------------------------------------------===//
// Bits
//===----------------------------------------------------------------------===//

unsigned Algebra::Numbering::operator()(const Key &Wanted) {
  auto [Entry, IsNew] = Numbers.try_emplace(Wanted, Keys.size());
  if (IsNew)
    Keys.push_back(&Entry->first);
  return Entry->second;
}

Algebra::Algebra() {
  Polynomials({});
  Polynomials({Monomials({})});
}

Bit Algebra::variable(const Key &Meaning) {
  return Polynomials({Monomials({Variables(Meaning)})});
}

Bit Algebra::add(Bit A, Bit B) {
  if (!A || !B)
    return A | B;
  const Key &X = *Polynomials.Keys[A], &Y = *Polynomials.Keys[B];
  Key Result;
  std::set_symmetric_difference(X.begin(), X.end(), Y.begin(), Y.end(),
                                std::back_inserter(Result));
  return Polynomials(Result);
}

Bit Algebra::multiply(Bit A, Bit B) {
  constexpr size_t MostMonomials = 512;
  if (A > B)
    std::swap(A, B);
  if (A <= 1 || A == B)
    return A ? B : 0;
  if (auto Known = Products.find({A, B}); Known != Products.end())
    return Known->second;
  const Key &X = *Polynomials.Keys[A], &Y = *Polynomials.Keys[B];
  if (X.size() * Y.size() > MostMonomials)
    return variable({LongProduct, A, B});

  Key All, Result;
  for (unsigned M : X)
    for (unsigned N : Y) {
      const Key &P = *Monomials.Keys[M], &Q = *Monomials.Keys[N];
      Key Both;
      std::set_union(P.begin(), P.end(), Q.begin(), Q.end(),
                     std::back_inserter(Both));
      All.push_back(Monomials(Both));
    }
  sort(All);
  for (unsigned M : All)
    if (!Result.empty() && Result.back() == M)
      Result.pop_back();
    else
      Result.push_back(M);
  return Products[{A, B}] = Polynomials(Result);
}

//===----------------------------------------------------------------------===//
// Words
//===----------------------------------------------------------------------===//

Word Algebra::constant(const APInt &Value) {
  Word Bits;
  for (unsigned I = 0; I != Value.getBitWidth(); ++I)
    Bits.push_back(Value[I]);
  return Bits;
}

static bool isConstant(const Word &Bits) {
  return all_of(Bits, [](Bit B) { return B <= 1; });
}

static APInt getConstant(const Word &Bits) {
  APInt Value(Bits.size(), 0);
  for (auto [I, B] : enumerate(Bits))
    Value.setBitVal(I, B);
  return Value;
}

static Word resized(Word Bits, unsigned Width, Bit Fill = 0) {
  Bits.resize(Width, Fill);
  return Bits;
}

Word Algebra::unknown(unsigned Name, unsigned Width) {
  Word Bits;
  for (unsigned I = 0; I != Width; ++I)
    Bits.push_back(variable({Input, Name, I}));
  return Bits;
}

Word Algebra::opaque(unsigned Tag, unsigned Width, ArrayRef<Word> Sources) {
  Key Whole{Tag, Width};
  for (const Word &Source : Sources) {
    Whole.push_back(Source.size());
    append_range(Whole, Source);
  }
  unsigned Name = Variables(Whole);
  Word Bits;
  for (unsigned I = 0; I != Width; ++I)
    Bits.push_back(variable({Input, ~Name, I}));
  return Bits;
}

Word Algebra::lookUp(StringRef Table, const Word &Offset, unsigned Width) {
  if (isConstant(Offset))
    if (uint64_t Start = getConstant(Offset).getZExtValue();
        Start + divideCeil(Width, 8) <= Table.size())
      return constant(fromBytes(Table.substr(Start), Width));
  Word Bits = opaque(FirstTable +
                         Tables.try_emplace(Table, Tables.size()).first->second,
                     Width, Offset);

  // A bit that no entry has is zero.
  unsigned Stride = 1;
  for (unsigned I = 0; I != 2 && !Offset[I]; ++I)
    Stride *= 2;
  APInt Seen(Width, 0);
  for (size_t Start = 0; Start < Table.size() && !Seen.isAllOnes();
       Start += Stride)
    Seen |= fromBytes(Table.substr(Start), Width);
  for (auto [I, B] : enumerate(Bits))
    B = Seen[I] ? B : 0;
  return Bits;
}

//===----------------------------------------------------------------------===//
// Sums
//===----------------------------------------------------------------------===//

/// Adds \p Factor times \p Terms, modulo two to the width of \p Factor.
static void addMultiple(std::map<Word, APInt> &Total,
                        const std::map<Word, APInt> &Terms,
                        const APInt &Factor) {
  unsigned Width = Factor.getBitWidth();
  for (const auto &[Term, Own] : Terms) {
    Word Cut = resized(Term, Width);
    auto Entry = Total.try_emplace(Cut, Width, 0).first;
    Entry->second += Own.trunc(Width) * Factor;
    if (Entry->second.isZero() || all_of(Cut, [](Bit B) { return !B; }))
      Total.erase(Entry);
  }
}

static std::map<Word, APInt> scaled(const std::map<Word, APInt> &Terms,
                                    const APInt &Factor) {
  std::map<Word, APInt> Total;
  addMultiple(Total, Terms, Factor);
  return Total;
}

Algebra::Sum Algebra::toSum(const Word &Value) const {
  if (isConstant(Value))
    return {{resized({1}, Value.size()), getConstant(Value)}};
  auto Noted = Sums.find(Value);
  return Noted != Sums.end() ? Noted->second
                             : Sum{{Value, APInt(Value.size(), 1)}};
}

Word Algebra::noteSum(Word Value, const Sum &Terms) {
  Sums.try_emplace(Value, Terms);
  return Value;
}

// Up to the first column that may carry, a bit is just the sum of its column.
// Any later one depends on the columns up to its own, and on no other, so that
// cutting a sum gives the narrower sum.
Word Algebra::fromSum(const Sum &Terms, unsigned Width) {
  Word Bits;
  bool MayCarry = false;
  for (unsigned Column = 0; Column != Width; ++Column) {
    if (MayCarry) {
      Key Meaning{unsigned(Op::Add), Column};
      for (const auto &[Term, Factor] : scaled(Terms, APInt(Column + 1, 1))) {
        append_range(Meaning, Term);
        append_range(Meaning, constant(Factor));
      }
      Bits.push_back(variable(Meaning));
      continue;
    }
    Bit Total = 0;
    for (const auto &[Term, Factor] : Terms)
      for (unsigned Shift = 0; Shift <= Column; ++Shift)
        if (Factor[Shift]) {
          MayCarry = MayCarry || multiply(Total, Term[Column - Shift]);
          Total = add(Total, Term[Column - Shift]);
        }
    Bits.push_back(Total);
  }
  return noteSum(Bits, Terms);
}

//===----------------------------------------------------------------------===//
// Operations
//===----------------------------------------------------------------------===//

Word Algebra::applyBitwise(Op Operation, const Word &A, const Word &B) {
  Word Bits;
  for (auto [X, Y] : zip(A, B))
    Bits.push_back(add(Operation == Op::And ? 0 : add(X, Y),
                       Operation == Op::Xor ? 0 : multiply(X, Y)));
  // ~A is -1 - A.
  APInt MinusOne = APInt::getAllOnes(A.size());
  if (Operation != Op::Xor || B != constant(MinusOne))
    return Bits;
  Sum Terms = toSum(B);
  addMultiple(Terms, toSum(A), MinusOne);
  return noteSum(Bits, Terms);
}

Word Algebra::applyShift(Op Operation, const Word &A, const Word &B) {
  unsigned Width = A.size();
  if (!isConstant(B))
    return opaque(unsigned(Operation), Width, {A, B});
  unsigned Count = getConstant(B).getLimitedValue(Width);
  if (Operation != Op::Shl)
    return resized(Word(A.begin() + Count, A.end()), Width,
                   Operation == Op::AShr ? A.back() : 0);
  Word Bits(Count);
  append_range(Bits, A);
  return noteSum(resized(Bits, Width),
                 scaled(toSum(A), APInt(Width, 1).shl(Count)));
}

Word Algebra::applyProduct(const Word &A, const Word &B) {
  if (isConstant(B))
    return fromSum(scaled(toSum(A), getConstant(B)), A.size());
  if (isConstant(A))
    return applyProduct(B, A);
  std::vector<Word> All;
  APInt Multiple(A.size(), 1);
  for (Word Factor : {A, B}) {
    if (Sum Terms = toSum(Factor); Terms.size() == 1) {
      Factor = Terms.begin()->first;
      Multiple *= Terms.begin()->second;
    }
    constexpr size_t MostFactors = 8;
    auto Known = Factors.find(Factor);
    if (Known != Factors.end() && Known->second.size() < MostFactors)
      append_range(All, Known->second);
    else
      All.push_back(Factor);
  }

  // Sorted by their low bits first, the factors stay so when they are cut.
  sort(All);
  Word Bits;
  for (unsigned Width = 1; Width <= A.size(); ++Width) {
    Key Meaning{unsigned(Op::Mul), Width};
    for (const Word &Factor : All)
      append_range(Meaning, resized(Factor, Width));
    Bits.push_back(variable(Meaning));
  }
  Factors.try_emplace(Bits, All);
  return fromSum({{Bits, Multiple}}, A.size());
}

Bit Algebra::applyEquality(const Word &A, const Word &B) {
  Word Differences = applyBitwise(Op::Xor, A, B);
  erase(Differences, 0);
  sort(Differences);
  Differences.erase(unique(Differences), Differences.end());
  if (Differences.size() <= 1)
    return Differences.empty() ? 1 : add(Differences.front(), 1);
  return opaque(unsigned(Op::Eq), 1, Differences).front();
}

Bit Algebra::applyOrder(Op Operation, const Word &A, const Word &B) {
  if (Operation == Op::SLT && B == Word(B.size(), 0))
    return A.back();
  if (Operation == Op::SLT && A == Word(A.size(), 1))
    return add(B.back(), 1);
  Bit IsLess = opaque(unsigned(Operation), 1, {A, B}).front();
  Orders.try_emplace(IsLess, Operation, A, B);
  return IsLess;
}

Word Algebra::applySelect(Bit Condition, Word A, Word B) {
  if (Orders.count(add(Condition, 1)))
    return applySelect(add(Condition, 1), B, A);
  // A minimum or a maximum may as well compare the other way round.
  if (auto Order = Orders.find(Condition); Order != Orders.end())
    if (const auto &[Operation, X, Y] = Order->second;
        Y < X && std::minmax(A, B) == std::minmax(X, Y))
      return applySelect(applyOrder(Operation, Y, X), B, A);
  for (auto [X, Y] : zip(A, B))
    X = add(Y, multiply(Condition, add(X, Y)));
  return A;
}

Word Algebra::apply(Op Operation, unsigned Width, ArrayRef<Word> Sources) {
  if (all_of(Sources, isConstant))
    if (auto Known = map_to_vector<3>(Sources, getConstant);
        canCompute(Operation, Known))
      return constant(compute(Operation, Width, Known));

  const Word &A = Sources.front(), &B = Sources.back();
  switch (Operation) {
  case Op::Move:
    return Width < A.size() && Sums.count(A)
               ? noteSum(resized(A, Width), scaled(toSum(A), APInt(Width, 1)))
               : resized(A, Width);
  case Op::Extend:
    return resized(A, Width, A.back());
  case Op::Add:
  case Op::Sub: {
    Sum Terms = scaled(toSum(A), APInt(Width, 1));
    addMultiple(Terms, toSum(B),
                Operation == Op::Add ? APInt(Width, 1)
                                     : APInt::getAllOnes(Width));
    return fromSum(Terms, Width);
  }
  case Op::Mul:
    return applyProduct(A, B);
  case Op::Shl:
  case Op::LShr:
  case Op::AShr:
    return applyShift(Operation, A, B);
  case Op::And:
  case Op::Or:
  case Op::Xor:
    return applyBitwise(Operation, A, B);
  case Op::Eq:
    return {applyEquality(A, B)};
  case Op::ULT:
  case Op::SLT:
    return {applyOrder(Operation, A, B)};
  case Op::Select:
    return applySelect(A.front(), Sources[1], B);
  case Op::Reverse:
    return Word(A.rbegin(), A.rend());
  case Op::SwapBytes: {
    Word Bits;
    for (unsigned I = 0; I != Width; ++I)
      Bits.push_back(A[Width - 8 - I / 8 * 8 + I % 8]);
    return Bits;
  }
  case Op::FAdd:
  case Op::FMul:
  case Op::FEq:
    return opaque(unsigned(Operation), Width, {std::min(A, B), std::max(A, B)});
  default:
    return opaque(unsigned(Operation), Width, Sources);
  }
}

} // namespace llvm::xise::user
