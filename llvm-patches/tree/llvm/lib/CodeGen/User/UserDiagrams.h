//===-- UserDiagrams.h - Binary decision diagrams ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Here two words are equal exactly if their functions are. That suits sums and
// comparisons, as in saturation. A product makes the diagrams too large.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_USER_USERDIAGRAMS_H
#define LLVM_LIB_CODEGEN_USER_USERDIAGRAMS_H

#include "UserSteps.h"
#include "llvm/ADT/DenseMap.h"

namespace llvm::xise::user {

class Diagrams {
public:
  /// A node's number. The constants are 0 and 1.
  using Bit = unsigned;
  /// The lowest bit comes first.
  using Word = std::vector<Bit>;

  /// Any value. Each \p Name, from 0 to 2, gives another.
  Word unknown(unsigned Name, unsigned Width);
  static bool hasRule(Op Operation) {
    return Operation <= Op::Mul ||
           (Operation >= Op::Shl && Operation <= Op::PopCount);
  }
  Word apply(Op Operation, unsigned Width, ArrayRef<Word> Sources);
  /// After too much work, no result holds.
  bool hasGivenUp() const { return WorkLeft <= 0; }

private:
  struct Node {
    unsigned Variable;
    Bit IfClear, IfSet;
  };

  Bit makeNode(unsigned Variable, Bit IfClear, Bit IfSet);
  Bit choose(Bit Condition, Bit A, Bit B);
  Bit invert(Bit A) { return choose(A, 0, 1); }
  Bit differ(Bit A, Bit B) { return choose(A, invert(B), B); }

  Word select(Bit Condition, Word A, const Word &B);
  Word add(Word A, const Word &B, bool Subtracts = false);
  Word shift(Op Operation, Word A, const Word &Count);
  Bit compare(Op Operation, const Word &A, const Word &B);

  using Key = std::tuple<unsigned, unsigned, unsigned>;
  std::vector<Node> Nodes{{UINT_MAX, 0, 0}, {UINT_MAX, 1, 1}};
  DenseMap<Key, Bit> Numbers, Choices;
  int WorkLeft = 50000;
};

} // namespace llvm::xise::user

#endif
