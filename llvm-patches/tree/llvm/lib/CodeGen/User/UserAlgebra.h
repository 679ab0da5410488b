//===-- UserAlgebra.h - A normal form for expressions -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Two expressions with the same normal form are equal for all inputs. Most
// equal ones that differ only in how they are written get the same form.
//
// A word is a string of bits, and each bit is a polynomial over GF(2). That
// covers logic, and shifts by constants. A sum is a multiple of each of its
// terms, and a product has its factors, in any order. Each bit of a sum with
// carries, and of any other operation, is a new variable of the polynomials.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_USER_USERALGEBRA_H
#define LLVM_LIB_CODEGEN_USER_USERALGEBRA_H

#include "UserSteps.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace llvm::xise::user {

class Algebra {
public:
  /// A polynomial's number. The constants are 0 and 1.
  using Bit = unsigned;
  /// The lowest bit comes first.
  using Word = std::vector<Bit>;

  Algebra();

  static Word constant(const APInt &Value);
  /// Any value. Each \p Name gives another.
  Word unknown(unsigned Name, unsigned Width);
  /// \p Operation is arithmetic.
  Word apply(Op Operation, unsigned Width, ArrayRef<Word> Sources);
  Word lookUp(StringRef Table, const Word &Offset, unsigned Width);

private:
  using Key = std::vector<unsigned>;
  /// The factor of each term. A constant is a multiple of the word 1.
  using Sum = std::map<Word, APInt>;

  /// Numbers each key in the order of its first use.
  struct Numbering {
    unsigned operator()(const Key &Wanted);

    std::map<Key, unsigned> Numbers;
    std::vector<const Key *> Keys;
  };

  Bit variable(const Key &Meaning);
  Bit add(Bit A, Bit B);
  Bit multiply(Bit A, Bit B);
  Word opaque(unsigned Tag, unsigned Width, ArrayRef<Word> Sources);

  Sum toSum(const Word &Value) const;
  Word fromSum(const Sum &Terms, unsigned Width);
  /// Notes that \p Value equals \p Terms, for a sum that uses it.
  Word noteSum(Word Value, const Sum &Terms);

  Word applyBitwise(Op Operation, const Word &A, const Word &B);
  Word applyShift(Op Operation, const Word &A, const Word &B);
  Word applyProduct(const Word &A, const Word &B);
  Bit applyEquality(const Word &A, const Word &B);
  Bit applyOrder(Op Operation, const Word &A, const Word &B);
  Word applySelect(Bit Condition, Word A, Word B);

  /// A monomial is a sorted list of variables, and a polynomial one of
  /// monomials.
  Numbering Variables, Monomials, Polynomials;
  DenseMap<std::pair<Bit, Bit>, Bit> Products;
  std::map<Word, Sum> Sums;
  std::map<Word, std::vector<Word>> Factors;
  /// The bits that tell whether one word is less than another.
  std::map<Bit, std::tuple<Op, Word, Word>> Orders;
  StringMap<unsigned> Tables;
};

} // namespace llvm::xise::user

#endif
