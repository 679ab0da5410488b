//===-- WideModulus.cpp - Division by a constant --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A reduction is a series of steps, each of which lowers the number's bound:
//
//   a conditional subtraction   for a number that is a few times P
//   folding                     h * 2^k + l becomes h * (2^k mod P) + l
//   folding by words            the same by additions, for NIST's primes
//   Barrett's method            for any modulus
//   mmul                        for an odd modulus
//
// No modulus is known by name. Each step that makes progress is tried, with the
// best steps after it, and the fastest series is taken.
//
//===----------------------------------------------------------------------===//

#include "WideModulus.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

//===----------------------------------------------------------------------===//
// Subtracting
//===----------------------------------------------------------------------===//

/// Among P times the powers of two.
Integer Modulus::getLargestMultiple(const Integer &Max) const {
  return P << ((Max / P).bits() - 1);
}

Number Modulus::subtractIfAbove(const Number &X, const Integer &Multiple,
                                Value **IsBelow) {
  auto [Difference, Borrow] = A.subtract(X, Multiple);
  if (IsBelow)
    *IsBelow = Borrow;
  Interval Range{0, std::max(Multiple - 1, X.Range.Max - Multiple)};
  unsigned Bits = C.storedBits(Range.bits());
  return A.within(A.select(Borrow, X, Difference, Bits), Range, Bits);
}

/// Adds a multiple of P if X < Y, which takes no third operand.
Number Modulus::reduceDifference(const Number &X, const Number &Y,
                                 const Integer &Limit) {
  A.Reductions.push_back("a conditional addition");
  Integer Multiple = getOffset(-Y.Range.Max);
  Interval Range{0, std::max(X.Range.Max, Multiple - 1)};
  unsigned Bits = C.storedBits(std::max(X.bits(), Y.bits()));
  auto AddBack = [&](bool AsComplement) {
    auto [Difference, Borrow] = A.subtract(X, Y);
    Integer Added = AsComplement ? Integer::power(Bits) - Multiple : Multiple;
    Number Sum = A.sum(
        {{Difference}, {A.select(Borrow, Added, Integer(0)), AsComplement}},
        Bits);
    return A.within(Sum, Range, Bits);
  };
  return reduce(A.cheapest(hash_combine(StringRef("difference"), X, Y, P),
                           {[&] { return AddBack(false); },
                            [&] { return AddBack(true); }}),
                Limit);
}

//===----------------------------------------------------------------------===//
// Folding
//===----------------------------------------------------------------------===//

/// 2^At modulo P. It is negative where that makes it much shorter.
Integer Modulus::getFoldFactor(unsigned At) const {
  Integer Factor = Integer::power(At) % P;
  return (P - Factor).bits() + C.WordBits < Factor.bits() ? Factor - P : Factor;
}

Interval Modulus::getFoldedRange(const Interval &Range, unsigned At) const {
  return (Range >> At) * Interval::only(getFoldFactor(At)) + Range.wrapped(At);
}

/// Those at which a fold makes enough progress.
SmallVector<unsigned> Modulus::getFoldPlaces(const Interval &Range) const {
  unsigned Size = P.bits(), Bits = Range.bits(), Limb = getLimbBits();
  auto GetBound = [&](unsigned At) {
    Interval Folded = getFoldedRange(Range, At);
    return Folded.Max + getOffset(Folded.Min);
  };
  if (isLong(Bits))
    return {unsigned(alignTo((Bits + Size) / 2, C.limbBits(Bits)))};

  // These must halve the number of bits that are too many.
  SmallVector<unsigned> Places;
  for (unsigned At :
       {getFoldFactor(Size - 1) < 0 ? Size - 1 : Size, Size,
        unsigned(alignTo(Size, C.WordBits)), unsigned(alignTo(Size, Limb))})
    if (Integer Bound = GetBound(At);
        At < Bits && !is_contained(Places, At) && Bound < Range.Max &&
        (Bound < 2 * P ||
         (Bound.bits() < Bits && 2 * Bound.bits() <= Bits + Size + 1)))
      Places.push_back(At);
  // In the CRF, folding only the top limb may save Barrett's method more.
  if (unsigned At = alignDown(Bits - 1, ChunkBits);
      Places.empty() && C.usesCRF(Bits) && Bits <= 4 * ChunkBits && At > Size &&
      GetBound(At).bits() + ChunkBits / 2 <= Bits)
    Places.push_back(At);
  return Places;
}

Number Modulus::fold(const Number &X, unsigned At) {
  Integer Offset = getOffset(getFoldedRange(X.Range, At).Min);
  SmallVector<Term> Terms{{A.wrap(X, At)}};
  if (Offset != 0)
    Terms.push_back({Offset});
  return A.sumOfProducts({{A.shiftRight(X, At), getFoldFactor(At)}}, Terms);
}

/// Works if P is a whole number of words, and 2^k - P a sum of few powers of
/// the word's base. Each word above P is then equal to such a sum too.
std::optional<Modulus::WordPlan> Modulus::planWords(unsigned Bits) const {
  unsigned Size = P.bits() / C.WordBits;
  if (P.bits() % C.WordBits || Bits > 2 * P.bits() + C.WordBits ||
      Bits <= P.bits() + C.WordBits || C.isLarge(P.bits() + 1))
    return std::nullopt;
  SmallVector<int64_t> Base;
  Integer Rest = Integer::power(P.bits()) - P;
  while (Base.size() != Size) {
    APInt Digit = Rest.slice(0, C.WordBits);
    if (!Digit.isSignedIntN(2))
      return std::nullopt;
    Base.push_back(Digit.getSExtValue());
    Rest = (Rest - Base.back()) >> C.WordBits;
  }
  if (Rest != 0)
    return std::nullopt;

  WordPlan Plan(Size);
  SmallVector<int64_t> Digits = Base;
  for (int Word = Size; Word * C.WordBits < Bits; ++Word) {
    for (auto [Column, Digit] : zip_equal(Plan, Digits)) {
      if (std::abs(Digit) > 4)
        return std::nullopt;
      Column.append(std::abs(Digit), Digit < 0 ? -Word : Word);
    }
    int64_t Top = Digits.pop_back_val();
    Digits.insert(Digits.begin(), 0);
    for (auto [Digit, Unit] : zip_equal(Digits, Base))
      Digit += Top * Unit;
  }
  return Plan;
}

Number Modulus::foldWords(const Number &X, const WordPlan &Plan) {
  Limbs Source = A.getLimbs(X, A.words(), divideCeil(X.bits(), C.WordBits));
  SmallVector<Limbs> Rows[2];
  for (auto [I, Column] : enumerate(Plan)) {
    size_t Used[2] = {0, 0};
    for (int Word : Column) {
      bool IsNegative = Word < 0;
      if (Used[IsNegative] == Rows[IsNegative].size())
        Rows[IsNegative].emplace_back(Plan.size(), A.words().zero());
      Rows[IsNegative][Used[IsNegative]++][I] = Source[std::abs(Word)];
    }
  }
  Interval All = Interval::ofBits(P.bits());
  SmallVector<Term> Terms{
      {Number(All, Limbs(ArrayRef(Source).take_front(Plan.size())))},
      {getOffset(-All.Max * Rows[1].size())}};
  for (bool IsNegative : {false, true})
    for (const Limbs &Row : Rows[IsNegative])
      Terms.push_back({Number(All, Row), IsNegative});
  return A.sum(Terms);
}

//===----------------------------------------------------------------------===//
// Barrett's method
//===----------------------------------------------------------------------===//

Integer Modulus::getMaxRest(const Integer &Max, const Estimate &E) const {
  Integer Error =
      (Max >> E.In) * (Integer::power(E.In + E.Out) % P) + E.Tolerance * P;
  return Integer::power(E.In) + (Error >> E.Out) + P - 1;
}

/// The first leaves less than 3P.
SmallVector<Modulus::Estimate> Modulus::getEstimates(const Integer &Max) const {
  // A short quotient takes one multiplication in the core.
  constexpr unsigned Guard = 3;
  if (unsigned In = std::max(P.bits(), Guard + 1) - Guard - 1;
      Max.bits() - In + Guard < C.WordBits)
    return {{In, Max.bits() - In + Guard, 0}};

  SmallVector<Estimate> Estimates;
  unsigned Limb = C.limbBits(Max.bits());
  unsigned Below = alignDown(P.bits() - 1, Limb);
  for (unsigned In : {Below, Below + Limb}) {
    if (In >= Max.bits())
      continue;
    unsigned Out = alignTo(Max.bits() - In, Limb);
    Estimates.push_back({In, Out, 0});
    Estimates.push_back({In, Out, Integer::power(Out - 16)});
    // A bit or two of error cost less than a limb more.
    if (Out > Limb && Max.bits() - In <= Out - Limb + 2)
      Estimates.push_back({In, Out - Limb, Integer::power(Out - Limb)});
    if (Limb == ChunkBits)
      Estimates.push_back({In, Out, Integer::power(Out)});
    else
      Estimates.push_back({In, Out + Limb, Integer::power(Out + Limb - 16)});
  }
  return Estimates;
}

std::pair<Number, Number>
Modulus::divideRoughly(const Number &X, const Estimate &E, bool NeedsQuotient) {
  Interval Range{0, std::min(X.Range.Max, getMaxRest(X.Range.Max, E))};
  unsigned Bits = alignTo(Range.bits(), C.WordBits);
  unsigned QuotientBits = NeedsQuotient ? Exact : Bits;
  Integer Reciprocal = Integer::power(E.In + E.Out) / P;
  Number Quotient =
      A.shiftRight(A.multiplyRoughly(A.shiftRight(X, E.In), Reciprocal,
                                     E.Tolerance, E.Out + QuotientBits),
                   E.Out, QuotientBits);
  Number Rest = A.sum({{X}, {A.multiply(Quotient, P, Bits), true}}, Bits);
  return {Quotient, A.within(Rest, Range, Bits)};
}

Number Modulus::divide(const Number &X) {
  Interval Range{X.Range.Min / P, X.Range.Max / P};
  if (Range.isConstant())
    return Range.Min;
  if (P.isPowerOf2())
    return A.shiftRight(X, P.bits() - 1);

  auto Correct = [&](const Number &Quotient, Number Rest) {
    SmallVector<Term> Terms{{Quotient}};
    while (Rest.Range.Max >= P && !Rest.isConstant()) {
      Integer Multiple = getLargestMultiple(Rest.Range.Max);
      Value *IsBelow = nullptr;
      Rest = subtractIfAbove(Rest, Multiple, &IsBelow);
      Terms.push_back({A.select(IsBelow, Integer(0), Multiple / P)});
    }
    Terms.push_back({Rest.Range.Max / P});
    return A.sumWithin(Terms, Range);
  };
  if (Range.Max < 4)
    return Correct(Integer(0), X);
  A.Reductions.push_back("a reciprocal");
  SmallVector<Arithmetic::Method> Methods;
  for (const Estimate &E : getEstimates(X.Range.Max))
    if (getMaxRest(X.Range.Max, E) < 4 * P)
      Methods.emplace_back([&, E] {
        return std::apply(Correct, divideRoughly(X, E, /*NeedsQuotient=*/true));
      });
  if (P.bits() <= 32)
    Methods.emplace_back([&] { return A.divideByWord(X, P); });
  return A.cheapest(hash_combine(StringRef("quotient"), X, P), Methods);
}

//===----------------------------------------------------------------------===//
// mmul, which divides each product by R = 2^Bits
//===----------------------------------------------------------------------===//

Number Modulus::foldByMMul(const Number &X) {
  unsigned Bits = alignTo(P.bits(), C.WordBits);
  SmallVector<Term> Terms;
  for (unsigned At = 0; At < X.bits(); At += Bits) {
    Number Part = A.wrap(A.shiftRight(X, At, Bits), Bits);
    Terms.push_back(
        {Part.Range.Max < 4 * P && At == 0
             ? Part
             : A.mmul(Part, Integer::power(At + Bits) % P, P, Bits)});
  }
  return A.sum(Terms);
}

Number Modulus::multiplyAndDivide(const Number &X, const Number &Y,
                                  unsigned Bits) {
  A.Reductions.push_back("mmul in Montgomery form");
  Integer Limit = Interval::ofBits(Bits).Max;
  Number First = reduce(X, Limit);
  return A.mmul(First, reduce(Y, Limit), P, Bits);
}

Number Modulus::multiplyByMMul(const ProductTerm &Product) {
  auto [X, Y] = Product.X.isConstant() ? std::tie(Product.Y, Product.X)
                                       : std::tie(Product.X, Product.Y);
  unsigned Bits = alignTo(std::max({X.bits(), Y.bits(), P.bits()}), C.WordBits);
  if (Y.isConstant())
    return A.mmul(X, (Y.Range.Min << Bits) % P, P, Bits);
  return A.mmul(X, A.mmul(Y, Integer::power(2 * Bits) % P, P, Bits), P, Bits);
}

//===----------------------------------------------------------------------===//
// Choosing
//===----------------------------------------------------------------------===//

Number Modulus::reduce(const Number &X, const Integer &Limit) {
  const Integer &Max = X.Range.Max;
  if (X.isConstant())
    return Max % P;
  if (P.isPowerOf2())
    return P == 1 ? Integer(0) : A.wrap(X, P.bits() - 1);
  if (X.isSigned())
    return reduce(A.sum({{X}, {getOffset(X.Range.Min)}}), Limit);
  if (Max <= Limit)
    return X;

  SmallVector<Arithmetic::Method> Methods;
  auto Offer = [&](StringRef Name, Arithmetic::Method Step) {
    Methods.emplace_back([this, &Limit, Name, Step = std::move(Step)] {
      A.Reductions.push_back(Name);
      return reduce(Step(), Limit);
    });
  };
  if (Max < 16 * P)
    Offer("a conditional subtraction",
          [&] { return subtractIfAbove(X, getLargestMultiple(Max)); });

  bool FoldsWell = false;
  for (unsigned At : getFoldPlaces(X.Range)) {
    FoldsWell |= isLong(X.bits()) || getFoldFactor(At).bits() <= P.bits() / 4;
    Offer("folding", [&, At] { return fold(X, At); });
  }
  if (std::optional<WordPlan> Plan = planWords(X.bits()))
    Offer("folding by words", [&, Plan] { return foldWords(X, *Plan); });

  if (Max >= 4 * P && !FoldsWell)
    for (const Estimate &E : getEstimates(Max))
      if (Integer Rest = getMaxRest(Max, E);
          Rest < 4 * P || 2 * Rest.bits() < X.bits() + P.bits())
        Offer("Barrett's method", [&, E] {
          return divideRoughly(X, E, /*NeedsQuotient=*/false).second;
        });
  if (Max >= 16 * P && allowsMMul(0) &&
      X.bits() <= 4 * alignTo(P.bits(), C.WordBits))
    Offer("mmul", [&] { return foldByMMul(X); });
  return A.cheapest(hash_combine(StringRef("remainder"), X, P, Limit), Methods);
}

/// A factor that is much longer than P is best reduced first.
Number Modulus::shorten(const Number &X) {
  return X.isConstant() ||
                 X.bits() > alignTo(P.bits(), getLimbBits()) + getLimbBits()
             ? reduce(X, P - 1)
             : X;
}

Number Modulus::reduceTerms(SmallVector<Term> Terms, const Integer &Limit) {
  Integer Constant;
  for (const Term &T : Terms)
    if (T.Value.isConstant())
      Constant = (Constant + T.range().Min) % P;
  erase_if(Terms, [](const Term &T) { return T.Value.isConstant(); });
  Interval Range = getSumRange(Terms);
  if (Constant == 0 && Terms.size() == 2 && Range.isSigned() &&
      Terms[0].IsNegative != Terms[1].IsNegative) {
    const Number &X = Terms[Terms[0].IsNegative].Value;
    const Number &Y = Terms[Terms[1].IsNegative].Value;
    if (!X.isSigned() && !Y.isSigned() &&
        getOffset(-Y.Range.Max).bits() <=
            C.storedBits(std::max(X.bits(), Y.bits())))
      return reduceDifference(X, Y, Limit);
  }
  Terms.push_back({Constant + getOffset(Range.Min + Constant)});
  return reduce(A.sum(Terms), Limit);
}

Number Modulus::reduceSum(ArrayRef<ProductTerm> Given, ArrayRef<Term> Terms,
                          const Integer &Limit) {
  if (Given.empty())
    return reduceTerms(SmallVector<Term>(Terms), Limit);
  SmallVector<ProductTerm, 2> Products(Given);
  bool FitMMul = true;
  for (ProductTerm &Product : Products) {
    Product.X = shorten(Product.X);
    Product.Y = Product.IsSquare ? Product.X : shorten(Product.Y);
    // Such as a difference that was not reduced.
    for (Number *Factor : {&Product.X, &Product.Y})
      if (Factor->isSigned() && !Product.IsSquare)
        *Factor = A.sum({{*Factor}, {getOffset(Factor->Range.Min)}});
      else if (Factor->isSigned())
        Product.X = Product.Y = A.abs(*Factor);
    FitMMul &= allowsMMul(std::max(Product.X.bits(), Product.Y.bits()));
  }

  SmallVector<Arithmetic::Method> Methods{
      [&] { return reduce(A.sumOfProducts(Products, Terms), Limit); }};
  if (FitMMul && P > 1)
    Methods.emplace_back([&] {
      A.Reductions.push_back("mmul");
      SmallVector<Term> Reduced(Terms);
      for (const ProductTerm &Product : Products)
        Reduced.push_back({multiplyByMMul(Product), Product.IsNegative});
      return reduceTerms(Reduced, Limit);
    });
  return A.cheapest(hash_combine(StringRef("products"), Products[0].X,
                                 Products[0].Y, Products[0].IsSquare,
                                 Products.size(), Terms.size(), P, Limit),
                    Methods);
}
