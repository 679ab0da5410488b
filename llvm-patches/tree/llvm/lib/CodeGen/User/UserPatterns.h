//===-- UserPatterns.h - Which instruction computes this --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A formula is a body with one routine that has only arithmetic and loads from
// tables, and then returns. A pattern is the formula of a pure instruction.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_USER_USERPATTERNS_H
#define LLVM_LIB_CODEGEN_USER_USERPATTERNS_H

#include "UserSteps.h"
#include "llvm/BinaryFormat/XiseUser.h"
#include <unordered_map>

namespace llvm::xise::user {

/// A way to use an instruction for a formula.
struct Binding {
  const Definition *Def;
  const Body *Pattern;
  /// For each operand the parameter of the formula that it takes, or for a
  /// constant operand its value.
  std::array<uint8_t, MostOperands> Operands;
};

class PatternSet {
public:
  PatternSet(const Catalog &All, bool HasCRF);

  bool empty() const { return Patterns.empty(); }
  /// The steps of the longest.
  unsigned getLongest() const { return Longest; }

  /// The bindings that agree with \p Formula on one sample of its inputs. Each
  /// uses every parameter. One that is narrower than its operand is extended
  /// with zeros, and a narrower result is the instruction's low bits.
  ArrayRef<Binding> findCandidates(const Body &Formula);

  /// Whether the instruction gives the formula's result for all inputs, and
  /// faults for none for which the formula does not.
  bool provesEqual(const Body &Formula, const Binding &Candidate);

private:
  using Table = std::unordered_map<size_t, SmallVector<Binding, 1>>;
  Table makeTable(ArrayRef<APInt> Inputs, unsigned Width) const;
  bool haveOneDiagram(const Body &Formula, const Binding &Candidate);

  std::vector<std::pair<Definition, Body>> Patterns;
  unsigned Longest = 0;
  /// By the widths of the parameters and of the result.
  std::map<SmallVector<unsigned, 4>, Table> Tables;
  /// Unrolled code repeats its formulas.
  std::map<std::pair<const Binding *, std::string>, bool> Proofs;
  /// Diagrams that grow too large take milliseconds.
  unsigned FailuresLeft = 3;
};

} // namespace llvm::xise::user

#endif
