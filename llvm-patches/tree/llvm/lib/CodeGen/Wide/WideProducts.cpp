//===-- WideProducts.cpp - Products ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each unit that the core has offers a method, and the fastest is taken. A
// unit's method is straight code up to a size, and its routine in the library
// beyond.
//
// A product takes up to two more terms at little cost, as X * Y + Z + W needs
// no more limbs than X * Y.
//
//===----------------------------------------------------------------------===//

#include "WideArithmetic.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/IR/XiseSignedDigits.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

namespace llvm::xise::wide {

/// X * Y and some terms to add, all without a sign.
class Multiplication {
public:
  Multiplication(Arithmetic &A, const ProductTerm &Product,
                 ArrayRef<Term> Addends, unsigned Bits, Integer Tolerance = 0);

  Number emit();

private:
  /// The sizes of the two factors in a routine's inner loop, as in
  /// system/wide/rows.h, and the cycles of that loop.
  struct Blocks {
    unsigned HeldBits, StepBits, Cycles;
    StateMask State;
  };

  void offerRows(Unit &U, const Blocks &InLibrary);
  void offerLibrary(const Blocks &Sizes);
  void offerParts();

  SmallVector<Factor> getFactors(const Number &N, Unit &U, unsigned Count);
  unsigned countSkippedColumns(ArrayRef<Factor> Row, ArrayRef<Factor> Column,
                               unsigned LimbBits) const;
  Number addRest(const Number &Product, ArrayRef<Term> Rest) {
    SmallVector<Term> Terms(Rest);
    Terms.push_back({Product});
    return A.sum(Terms, Bits);
  }
  /// Of a result of which \p Stored bits are computed, but only Bits right.
  Interval getRange(ArrayRef<Term> Included, unsigned Stored) const;

  Number byRows(Unit &U);
  Number asSquare(Unit &U);
  Number byShifts(ArrayRef<SignedDigit> Digits);
  Number byParts(const Number &Split, const Number &Other, unsigned At);
  Number byKaratsuba();
  Number byMWord(const Number &Held, const Number &Scanned);
  Number byMMul();
  Number byLibrary(const Number &Held, const Number &Scanned,
                   const Blocks &Sizes);

  Arithmetic &A;
  const Core &C;
  /// A constant is Y. Otherwise Y is the shorter.
  Number X, Y;
  bool IsSquare;
  ArrayRef<Term> Addends;
  Integer Tolerance;
  Interval Whole;
  unsigned Bits;
  SmallVector<Arithmetic::Method> Methods;
};

} // namespace llvm::xise::wide

Multiplication::Multiplication(Arithmetic &A, const ProductTerm &Product,
                               ArrayRef<Term> Addends, unsigned Wanted,
                               Integer Tolerance)
    : A(A), C(A.C), X(Product.X), Y(Product.Y), IsSquare(Product.IsSquare),
      Addends(Addends), Tolerance(std::move(Tolerance)),
      Whole(X.Range * Y.Range + getSumRange(Addends)),
      Bits(std::min(Wanted, Whole.bits())) {
  if (X.isConstant() || (!Y.isConstant() && X.bits() < Y.bits()))
    std::swap(X, Y);
}

Interval Multiplication::getRange(ArrayRef<Term> Included,
                                  unsigned Stored) const {
  Interval Range = X.Range * Y.Range + getSumRange(Included);
  if (Range.bits() > Bits)
    return Interval::ofBits(Stored);
  return {Tolerance == 0 ? Range.Min : 0, Range.Max};
}

//===----------------------------------------------------------------------===//
// On limbs
//===----------------------------------------------------------------------===//

SmallVector<Factor> Multiplication::getFactors(const Number &N, Unit &U,
                                               unsigned Count) {
  SmallVector<Factor> Factors;
  Count = std::min<unsigned>(Count, divideCeil(N.bits(), U.Bits));
  for (auto [I, Limb] : enumerate(A.getLimbs(N, U, Count)))
    Factors.push_back(
        {Limb, N.isConstant()
                   ? N.Range.Min.slice(I * U.Bits, U.Bits).getActiveBits()
                   : std::min<unsigned>(U.Bits, N.bits() - I * U.Bits)});
  return Factors;
}

/// How many of the lowest columns add up to no more than the tolerance.
unsigned Multiplication::countSkippedColumns(ArrayRef<Factor> Row,
                                             ArrayRef<Factor> Column,
                                             unsigned LimbBits) const {
  Integer Skipped;
  unsigned Count = 0;
  for (; Count != Row.size() + Column.size(); ++Count) {
    for (auto [I, Limb] : enumerate(Column.take_front(Count + 1)))
      if (Count - I < Row.size())
        Skipped = Skipped + Integer::power(Limb.Bits + Row[Count - I].Bits +
                                           Count * LimbBits);
    if (Skipped > Tolerance)
      break;
  }
  return Count;
}

Number Multiplication::byRows(Unit &U) {
  unsigned Count = divideCeil(Bits, U.Bits);
  SmallVector<Factor> Row = getFactors(X, U, Count),
                      Column = getFactors(Y, U, Count);
  if (Row.size() < Column.size())
    std::swap(Row, Column);

  // The sum starts as one addend, and each row takes a limb of the other.
  SmallVector<Term> Included, Rest;
  Number Start, Extra;
  for (const Term &T : Addends) {
    size_t Size = std::min<size_t>(divideCeil(T.Value.bits(), U.Bits), Count);
    Number *Place = Start.Range.Max == 0 && Size <= Row.size()      ? &Start
                    : Extra.Range.Max == 0 && Size <= Column.size() ? &Extra
                                                                    : nullptr;
    (Place ? Included : Rest).push_back(T);
    if (Place)
      *Place = T.Value;
  }

  unsigned Skipped = countSkippedColumns(Row, Column, U.Bits);
  Limbs Sum = A.getLimbs(Start, U, Count);
  for (auto [I, Limb] : enumerate(Column)) {
    size_t First = std::max<size_t>(I, Skipped);
    size_t End = std::min<size_t>(Count, I + Row.size() + 1);
    if (First < End)
      U.addRow(MutableArrayRef(Sum).slice(First, End - First),
               ArrayRef(Row).drop_front(First - I), Limb,
               A.getLimb(Extra, U, I), Bits - First * U.Bits);
  }
  return addRest({getRange(Included, Count * U.Bits), Sum}, Rest);
}

/// Each product of two different limbs is computed once, and doubled.
Number Multiplication::asSquare(Unit &U) {
  unsigned Count = divideCeil(Bits, U.Bits);
  SmallVector<Factor> Row = getFactors(X, U, Count);
  Limbs Mixed(Count, U.zero()), Diagonal;
  for (auto [I, Limb] : enumerate(drop_end(Row)))
    if (size_t First = 2 * I + 1; First < Count)
      U.addRow(
          MutableArrayRef(Mixed).drop_front(First).take_front(Row.size() - I),
          ArrayRef(Row).drop_front(I + 1), Limb, U.zero(),
          Bits - First * U.Bits);
  Interval All = Interval::ofBits(Count * U.Bits);
  Number Doubled = A.shiftLeft({All, Mixed}, 1, Count * U.Bits);

  for (const Factor &Limb : ArrayRef(Row).take_front(divideCeil(Count, 2))) {
    auto [Low, High] = U.multiply(Limb, Limb, Bits - Diagonal.size() * U.Bits);
    Diagonal.append({Low, High});
  }
  Diagonal.resize(Count, U.zero());
  Limbs Sum = A.getLimbs(Doubled, U, Count);
  U.chain(Sum, Diagonal, /*Subtracts=*/false);
  return addRest({getRange({}, Count * U.Bits), Sum}, Addends);
}

//===----------------------------------------------------------------------===//
// On numbers
//===----------------------------------------------------------------------===//

/// For a constant Y. The CRF shifts by a few bits fastest, so it keeps doubling
/// one sum.
Number Multiplication::byShifts(ArrayRef<SignedDigit> Digits) {
  unsigned Stored = C.storedBits(Bits);
  SmallVector<Term> Terms(Addends);
  if (C.usesCRF(Bits)) {
    Number Total = X;
    Integer Factor = 1;
    for (auto [Above, Digit] : zip(Digits, drop_begin(Digits))) {
      unsigned Gap = Above.Position - Digit.Position;
      Factor = (Factor << Gap) + (Digit.IsNegative ? -1 : 1);
      Total = A.sumWithin(
          {{A.shiftLeft(Total, Gap, Stored)}, {X, Digit.IsNegative}},
          (X.Range * Interval::only(Factor)).truncated(Stored));
    }
    Terms.push_back({A.shiftLeft(Total, Digits.back().Position, Stored)});
  } else {
    for (auto [Position, IsNegative] : Digits)
      Terms.push_back({A.shiftLeft(X, Position, Stored), IsNegative});
  }
  return A.sumWithin(Terms, Whole.truncated(Stored));
}

/// Multiplies \p Other by the bits of \p Split below \p At, and then by the
/// rest.
Number Multiplication::byParts(const Number &Split, const Number &Other,
                               unsigned At) {
  Number Low =
      Multiplication(A, {A.wrap(Split, At), Other}, Addends, Bits, Tolerance)
          .emit();
  Number High = A.multiply(A.shiftRight(Split, At), Other, Bits - At);
  return A.sum({{Low}, {A.shiftLeft(High, At, Bits)}}, Bits);
}

/// The middle term is x0 * y0 + x1 * y1 - (x0 - x1) * (y0 - y1).
Number Multiplication::byKaratsuba() {
  unsigned Half = alignTo(divideCeil(X.bits(), 2), C.WordBits);
  Number X0 = A.wrap(X, Half), X1 = A.shiftRight(X, Half);
  Number Y0 = A.wrap(Y, Half), Y1 = A.shiftRight(Y, Half);
  auto Multiply = [&](const Number &First, const Number &Second) {
    return A.sumOfProducts({{First, Second, IsSquare}}, {});
  };
  Number XGap = A.sum({{X0}, {X1, true}}), YGap = A.sum({{Y0}, {Y1, true}});
  Number Gaps = A.negateIf(
      IsSquare ? A.B.getFalse()
               : A.B.CreateXor(A.isNegative(XGap), A.isNegative(YGap)),
      Multiply(A.abs(XGap), A.abs(YGap)));
  Number Low = Multiply(X0, Y0), High = Multiply(X1, Y1);
  Number Middle = A.sumWithin({{Low}, {High}, {Gaps, true}},
                              X0.Range * Y1.Range + X1.Range * Y0.Range);
  return addRest(
      A.sumWithin(
          {{Low}, {A.shiftLeft(Middle, Half)}, {A.shiftLeft(High, 2 * Half)}},
          X.Range * Y.Range),
      Addends);
}

//===----------------------------------------------------------------------===//
// mword and mmul
//===----------------------------------------------------------------------===//

Number Multiplication::byMWord(const Number &Held, const Number &Scanned) {
  constexpr unsigned FEBits = 32 * FEWords;
  if (unsigned Size = std::min(Held.bits(), Bits); Size > FEBits)
    return byParts(Held, Scanned, alignDown(Size - 1, FEBits));

  auto Emit = [&](Intrinsic::ID ID, ArrayRef<Value *> Arguments = {}) {
    return A.B.CreateIntrinsic(ID, {}, Arguments);
  };
  auto Hold = [&](const Number &N) {
    for (unsigned I = 0; I != FEWords; ++I)
      Emit(Intrinsic::xise_mword_set, {A.B.getInt32(I), A.getWord(N, I)});
  };
  Emit(Intrinsic::xise_rsacc);
  // Without a carry flag, ACC adds faster than the core.
  ArrayRef<Term> Included;
  if (!C.HasCarryFlag && !Addends.empty() &&
      Addends[0].Value.bits() <= FEBits) {
    Included = Addends.take_front();
    Hold(Included[0].Value);
    Emit(Intrinsic::xise_mword, A.B.getInt32(1));
  }
  Hold(Held);
  Limbs Result;
  Interval Range = getRange(Included, alignTo(Bits, 32));
  for (unsigned I = 0; I * 32 < Range.bits(); ++I) {
    if (Value *Word = A.getWord(Scanned, I); !isZero(Word))
      Emit(Intrinsic::xise_mword, Word);
    Result.push_back(Emit(Intrinsic::xise_shacc));
  }
  return addRest({Range, Result}, Addends.drop_front(Included.size()));
}

Number Arithmetic::mmul(const Number &X, const Number &Y,
                        const Integer &Modulus, unsigned Bits) {
  Integer Most = std::max(Modulus - 1, (X.Range.Max * Y.Range.Max) >> Bits);
  Number Result = allocate({0, Most}, Bits);
  Value *First = getAddress(X, Bits);
  bool IsSame = !X.isConstant() && X.Address == Y.Address &&
                X.Parts == Y.Parts && X.Range == Y.Range;
  Value *Second = IsSame ? First : getAddress(Y, Bits);
  B.CreateIntrinsic(Intrinsic::xise_mmul, {},
                    {Result.Address, First, Second, getAddress(Modulus, Bits),
                     B.getInt32(Bits / 32)});
  return Result;
}

/// Modulo 2^n - 1, a division by 2^n changes nothing.
Number Multiplication::byMMul() {
  unsigned Length = alignTo(X.bits() + Y.bits(), C.WordBits);
  Number Product = A.mmul(X, Y, Integer::power(Length) - 1, Length);
  return addRest(Product.knownAs(X.Range * Y.Range), Addends);
}

//===----------------------------------------------------------------------===//
// The library
//===----------------------------------------------------------------------===//

Number Multiplication::byLibrary(const Number &Held, const Number &Scanned,
                                 const Blocks &Sizes) {
  unsigned HeldBits = alignTo(std::min(Held.bits(), Bits), Sizes.HeldBits);
  bool Squares = IsSquare && Bits >= Whole.bits() && HeldBits > Sizes.HeldBits;
  unsigned ScannedBits =
      Squares ? HeldBits
              : alignTo(std::min(Scanned.bits(), Bits), Sizes.StepBits);
  unsigned Total = HeldBits + ScannedBits;
  unsigned To = Squares
                    ? Total
                    : std::min<unsigned>(alignTo(Bits, Sizes.StepBits), Total);
  // Each row leaves out less than 2^From.
  unsigned Rows = HeldBits / Sizes.HeldBits,
           Steps = ScannedBits / Sizes.StepBits;
  unsigned From =
      alignDown(std::max((Tolerance / Rows).bits(), 1U) - 1, Sizes.StepBits);
  Number Result =
      A.allocate(getRange({}, To), std::min(Total, To + Sizes.HeldBits));
  Result.StoredBits = To;

  auto Count = [&](unsigned N) { return A.getCount(N / Sizes.StepBits); };
  unsigned Cycles = Rows * (Steps * Sizes.Cycles + 30);
  if (Squares)
    A.Routines.call(
        A.B, "square", A.B.getVoidTy(),
        {Result.Address, A.getAddress(Held, HeldBits), Count(HeldBits)},
        Cycles * 2 / 3, Sizes.State);
  else
    A.Routines.call(A.B, "multiply", A.B.getVoidTy(),
                    {Result.Address, A.getAddress(Held, HeldBits),
                     Count(HeldBits), A.getAddress(Scanned, ScannedBits),
                     Count(ScannedBits), Count(From), Count(To)},
                    From > Total / 4 || To < Total * 3 / 4 ? Cycles * 2 / 3
                                                           : Cycles,
                    Sizes.State);
  return addRest(Result, Addends);
}

//===----------------------------------------------------------------------===//
// Choosing
//===----------------------------------------------------------------------===//

void Multiplication::offerLibrary(const Blocks &Sizes) {
  Methods.emplace_back([this, Sizes] { return byLibrary(X, Y, Sizes); });
  if (!IsSquare && Sizes.HeldBits != Sizes.StepBits)
    Methods.emplace_back([this, Sizes] { return byLibrary(Y, X, Sizes); });
}

/// A few bits beyond the last whole chunk would cost as much as a chunk.
void Multiplication::offerParts() {
  for (auto [Split, Other] : {std::pair(&X, &Y), std::pair(&Y, &X)})
    if (unsigned At = alignDown(Split->bits() - 1, ChunkBits);
        At && At < Bits && Split->bits() - At <= 32 && Other->bits() > 32) {
      Methods.emplace_back([this, Split = Split, Other = Other, At] {
        return byParts(*Split, *Other, At);
      });
      return;
    }
}

void Multiplication::offerRows(Unit &U, const Blocks &InLibrary) {
  auto Size = [&](const Number &N) {
    return divideCeil(std::min(N.bits(), Bits), U.Bits);
  };
  unsigned Most = U.Bits == ChunkBits ? (C.IsForSize ? 9 : 30)
                                      : (C.IsForSize       ? 16
                                         : C.HasMultiplier ? 160
                                                           : 81);
  if (Size(X) * Size(Y) > Most || C.isLarge(std::min(X.bits(), Bits)))
    return offerLibrary(InLibrary);
  Methods.emplace_back([this, &U] { return byRows(U); });
  if (IsSquare && Size(X) > 1)
    Methods.emplace_back([this, &U] { return asSquare(U); });
}

Number Multiplication::emit() {
  if (Whole.isConstant())
    return Whole.Min;
  if (Interval Product = X.Range * Y.Range; Product.isConstant())
    return addRest(Product.Min, Addends);
  if (Y.isConstant()) {
    auto Digits = getSignedDigits(Y.Range.Min.asSigned());
    if (Digits.size() == 1)
      return byShifts(Digits);
    if (Digits.size() <= 8)
      Methods.emplace_back([this, Digits] { return byShifts(Digits); });
  }

  unsigned Longer = std::min(std::max(X.bits(), Y.bits()), Bits);
  unsigned Shorter = std::min({X.bits(), Y.bits(), Bits});
  unsigned WordsAChunk = ChunkBits / C.WordBits;
  if (C.HasCRF)
    offerRows(*A.CRF, {4 * ChunkBits, ChunkBits, 90, CRFState});
  if (!C.HasCRF || Shorter <= 2 * C.WordBits)
    offerRows(A.words(), {ChunkBits, ChunkBits,
                          C.HasMultiplier ? WordsAChunk * WordsAChunk *
                                                (7 + 2 * C.SlowCycles)
                                          : 2600U,
                          0});

  if (C.HasCRF || !C.HasMultiplier || Shorter > 12 * C.WordBits)
    offerParts();

  if (C.HasMWord && divideCeil(Shorter, 32 * FEWords) * divideCeil(Longer, 32) >
                        (C.IsForSize ? 10 : 40)) {
    offerLibrary({2 * ChunkBits, ChunkBits, 70, MWordState});
  } else if (C.HasMWord) {
    Methods.emplace_back([this] { return byMWord(X, Y); });
    Methods.emplace_back([this] { return byMWord(Y, X); });
  }

  if (C.fitsMMul(X.bits() + Y.bits()))
    Methods.emplace_back([this] { return byMMul(); });
  else if (C.HasMMul)
    offerLibrary({4 * ChunkBits, 4 * ChunkBits,
                  getMMulCycles(8 * ChunkBits, C.WordBits) + 700, MMulState});

  if (!C.HasMultiplier && !C.HasCRF && !C.HasMWord && !C.HasMMul &&
      !C.IsForSize && Bits == Whole.bits() && Y.bits() > X.bits() * 3 / 4 &&
      Y.bits() <= X.bits() && X.bits() > 48 && X.bits() <= 256 &&
      X.bits() > C.WordBits)
    Methods.emplace_back([this] { return byKaratsuba(); });

  return A.cheapest(hash_combine(StringRef("product"), X, Y, IsSquare, Whole,
                                 Addends.size(), Bits, Tolerance),
                    Methods);
}

Number Arithmetic::multiplyRoughly(const Number &X, const Number &Y,
                                   const Integer &Tolerance, unsigned Bits) {
  return Multiplication(*this, {X, Y}, {}, Bits, Tolerance).emit();
}

Number Arithmetic::sumOfProducts(ArrayRef<ProductTerm> Products,
                                 ArrayRef<Term> Terms, unsigned Bits) {
  Interval Whole = getSumRange(Terms);
  for (const ProductTerm &P : Products) {
    Interval Range = P.X.Range * P.Y.Range;
    Whole = Whole + (P.IsNegative ? -Range : Range);
  }
  bool IsWhole = Whole.bits() <= Bits;
  if (IsWhole)
    Bits = C.storedBits(Whole.bits());

  SmallVector<Term> Sum, Addends;
  for (const Term &T : Terms)
    (T.IsNegative || T.Value.isSigned() ? Sum : Addends).push_back(T);
  stable_sort(Addends, [](const Term &X, const Term &Y) {
    return X.Value.bits() > Y.Value.bits();
  });

  for (ProductTerm P : Products) {
    if (P.IsSquare)
      P.X = P.Y = P.X.bits() < Bits ? abs(P.X) : wrap(P.X, C.storedBits(Bits));
    // A negative X is its two's complement less 2^n.
    for (int Turn = 0; Turn != 2; ++Turn, std::swap(P.X, P.Y)) {
      if (P.X.isConstant() && P.X.isSigned()) {
        P.X = -P.X.Range.Min;
        P.IsNegative = !P.IsNegative;
      } else if (P.X.isSigned()) {
        unsigned Size = C.storedBits(std::min(P.X.bits(), Bits));
        if (Size < Bits)
          Sum.push_back(
              {shiftLeft(select(isNegative(P.X), P.Y, Integer(0), Bits - Size),
                         Size, Bits),
               !P.IsNegative});
        P.X = wrap(P.X, Size);
      }
    }
    SmallVector<Term> Taken;
    if (!P.IsNegative)
      std::swap(Taken, Addends);
    Sum.push_back({Multiplication(*this, P, Taken, Bits).emit(), P.IsNegative});
  }
  Sum.append(Addends);
  return IsWhole ? sumWithin(Sum, Whole) : sum(Sum, Bits);
}
