//===-- WideModulus.h - Division by a constant ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Remainders and quotients by a positive constant, in constant time.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_WIDE_WIDEMODULUS_H
#define LLVM_LIB_CODEGEN_WIDE_WIDEMODULUS_H

#include "WideArithmetic.h"

namespace llvm::xise::wide {

class Modulus {
public:
  Modulus(Arithmetic &A, const Integer &P) : A(A), C(A.C), P(P) {}

  /// A number from 0 to \p Limit that equals the sum modulo P. With a limit of
  /// P - 1 that is the remainder, and a larger one may save a subtraction.
  Number reduceSum(ArrayRef<ProductTerm> Products, ArrayRef<Term> Terms,
                   const Integer &Limit);

  /// X * Y / 2^Bits modulo P, by one mmul.
  Number multiplyAndDivide(const Number &X, const Number &Y, unsigned Bits);

  /// For a number without a sign.
  Number divide(const Number &X);

private:
  /// Barrett's estimate of X / P is (X >> In) * (2^(In + Out) / P) >> Out.
  struct Estimate {
    unsigned In, Out;
    /// By how much the product may fall short.
    Integer Tolerance;
  };
  /// For each word of the result, which words of X to add or subtract there.
  using WordPlan = SmallVector<SmallVector<int>>;

  Number reduce(const Number &X, const Integer &Limit);
  Number reduceTerms(SmallVector<Term> Terms, const Integer &Limit);
  Number reduceDifference(const Number &X, const Number &Y,
                          const Integer &Limit);
  Number shorten(const Number &X);
  Number multiplyByMMul(const ProductTerm &Product);

  // Each step gives a smaller number that is equal modulo P.

  Integer getLargestMultiple(const Integer &Max) const;
  Number subtractIfAbove(const Number &X, const Integer &Multiple,
                         Value **IsBelow = nullptr);
  Integer getFoldFactor(unsigned At) const;
  Interval getFoldedRange(const Interval &Range, unsigned At) const;
  SmallVector<unsigned> getFoldPlaces(const Interval &Range) const;
  Number fold(const Number &X, unsigned At);
  SmallVector<Estimate> getEstimates(const Integer &Max) const;
  Integer getMaxRest(const Integer &Max, const Estimate &E) const;
  /// The estimate, and what it leaves of X. The first is whole only if asked
  /// for.
  std::pair<Number, Number> divideRoughly(const Number &X, const Estimate &E,
                                          bool NeedsQuotient);
  std::optional<WordPlan> planWords(unsigned Bits) const;
  Number foldWords(const Number &X, const WordPlan &Plan);
  Number foldByMMul(const Number &X);

  /// A multiple of P that makes \p Min nonnegative.
  Integer getOffset(const Integer &Min) const {
    return Min < 0 ? -(Min / P) * P : 0;
  }
  unsigned getLimbBits() const { return C.limbBits(P.bits()); }
  /// Whether a number is best folded by halves, whatever the modulus.
  bool isLong(unsigned Bits) const {
    return Bits > 2 * alignTo(P.bits(), getLimbBits()) + 2 * C.limbBits(Bits);
  }
  bool allowsMMul(unsigned Bits) const {
    return P.isOdd() && C.fitsMMul(std::max(Bits, P.bits()));
  }

  Arithmetic &A;
  const Core &C;
  Integer P;
};

} // namespace llvm::xise::wide

#endif
