//===-- WideArithmetic.h - Operations on numbers ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each operation takes numbers of any size and in any place. It emits straight
// code for a short result, and calls the library for a large one. None has a
// branch or an address that depends on a value, except divideByVariable.
//
// With an argument `Bits`, the result is right only modulo 2^Bits, and no more
// of it is computed than that needs.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_WIDE_WIDEARITHMETIC_H
#define LLVM_LIB_CODEGEN_WIDE_WIDEARITHMETIC_H

#include "WideNumbers.h"

namespace llvm::xise::wide {

/// For `Bits`: the whole result.
constexpr unsigned Exact = 1U << 30;

/// Of a sum.
struct Term {
  Number Value;
  bool IsNegative = false;

  /// Of what it adds to the sum.
  Interval range() const { return IsNegative ? -Value.Range : Value.Range; }
};

/// Of the sum of \p Terms.
inline Interval getSumRange(ArrayRef<Term> Terms) {
  Interval Range;
  for (const Term &T : Terms)
    Range = Range + T.range();
  return Range;
}

struct ProductTerm {
  Number X, Y;
  bool IsSquare = false, IsNegative = false;
};

class Arithmetic : public NumberBuilder {
public:
  using NumberBuilder::NumberBuilder;

  // WideSums.cpp

  Number sum(ArrayRef<Term> Terms, unsigned Bits = Exact);
  /// For a sum that the caller knows to be in \p Range.
  Number sumWithin(ArrayRef<Term> Terms, const Interval &Range);

  /// For numbers without a sign. The first result is right in the limbs of the
  /// longer one, and the second is whether X < Y.
  std::pair<Number, Value *> subtract(const Number &X, const Number &Y);

  Number select(Value *Condition, const Number &X, const Number &Y,
                unsigned Bits = Exact);
  Number negateIf(Value *Condition, const Number &X, unsigned Bits = Exact);
  Number abs(const Number &X);

  Value *isNegative(const Number &X);
  Value *isLess(const Number &X, const Number &Y);
  Value *isEqual(const Number &X, const Number &Y);

  // WideBits.cpp

  /// Converts to a type of so many bits.
  Number wrap(const Number &X, unsigned Bits, bool IsSigned = false);
  /// The number in \p Range that \p X equals modulo 2^Bits.
  Number within(const Number &X, const Interval &Range, unsigned Bits);

  Number shiftLeft(const Number &X, unsigned By, unsigned Bits = Exact);
  Number shiftRight(const Number &X, unsigned By, unsigned Bits = Exact);
  /// The count is a word, of at most \p Most.
  Number shiftLeft(Number X, Value *By, unsigned Most, unsigned Bits);
  Number shiftRight(Number X, Value *By, unsigned Most, unsigned Bits);

  Number bitwise(Instruction::BinaryOps Opcode, const Number &X,
                 const Number &Y, unsigned Bits = Exact);
  Number countOnes(const Number &X);

  // WideProducts.cpp

  Number multiply(const Number &X, const Number &Y, unsigned Bits = Exact) {
    return sumOfProducts({{X, Y}}, {}, Bits);
  }
  Number sumOfProducts(ArrayRef<ProductTerm> Products, ArrayRef<Term> Terms,
                       unsigned Bits = Exact);
  /// For numbers without a sign. It may fall short by \p Tolerance.
  Number multiplyRoughly(const Number &X, const Number &Y,
                         const Integer &Tolerance, unsigned Bits);

  /// X * Y / 2^Bits modulo the odd \p Modulus. It is below that if X or Y is.
  Number mmul(const Number &X, const Number &Y, const Integer &Modulus,
              unsigned Bits);

  // WideDivision.cpp

  /// For numbers without a sign: the quotient and the remainder.
  std::pair<Number, Number> divideByVariable(const Number &X, const Number &Y);
  /// For a divisor of at most 32 bits.
  Number divideByWord(const Number &X, const Integer &Divisor);

private:
  friend class Multiplication;

  Number addPair(const Number &X, const Term &Y, Value *Carry, unsigned Bits);
  Number addByLibrary(const Number &X, const Term &Y, const Interval &Range);
  Value *hasNoBits(const Number &X);

  Number shiftWords(const Number &X, int Left, const Interval &Range);
  Number shiftInCRF(const Number &X, int Left, const Interval &Range);
  Number shiftInMemory(const Number &X, int Left, const Interval &Range);
  Number shift(const Number &X, int Left, unsigned Bits);
  Number shiftWithinWord(const Number &X, Value *By, bool IsLeft,
                         unsigned Bits);

  /// The bounds of a result of which \p Bits bits are needed.
  Interval getResultRange(const Interval &Whole, unsigned Bits) const {
    return Whole.truncated(C.storedBits(std::min(Whole.bits(), Bits)));
  }
  /// Writes \p Top into the rest of \p Result, from bit \p From on.
  void storeTop(const Number &Result, unsigned From, const Number &Top) {
    store(Top, advance(Result.Address, From),
          commonAlignment(Result.Alignment, From / 8), 0,
          Result.StoredBits - From);
  }
};

} // namespace llvm::xise::wide

#endif
