//===-- UserExpressions.h - Expressions with three inputs -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Lists the parts of a function that one instruction could replace. Each is cut
// off from the rest at up to three values, its leaves.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_USER_USEREXPRESSIONS_H
#define LLVM_LIB_CODEGEN_USER_USEREXPRESSIONS_H

#include "UserBranches.h"
#include "UserSteps.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Instruction.h"
#include <map>

namespace llvm {

class GlobalVariable;

namespace xise::user {

/// A value as a run of one associative operation, such as a - b + c. Any other
/// value is a chain with itself as the only term.
struct Chain {
  struct Term {
    Value *V;
    bool IsSubtracted;
  };

  explicit Chain(Instruction &Root);
  /// Whether \p I is within the chain of its user.
  static bool isLink(const Instruction &I);

  Instruction *Root;
  /// Add, Mul, And, Or or Xor, if there are several terms.
  Instruction::BinaryOps Opcode = Instruction::Add;
  SmallVector<Term> Terms;
};

/// Some terms of a chain, as a function of the leaves.
struct Expression {
  SmallVector<Value *, 3> Leaves;
  /// Indices of the chain's terms.
  SmallVector<unsigned> Terms;
  /// What lies between. Each comes after its operands.
  SmallVector<Instruction *> Inner;
};

class ExpressionFinder {
public:
  /// No expression has over \p Longest instructions.
  ExpressionFinder(unsigned Longest, const DominatorTree &Dominators)
      : Longest(Longest), Dominators(Dominators) {}

  /// Whether a user's instruction can take and give values of \p Ty.
  static bool fitsRegister(const Type *Ty);

  /// Call this for each instruction, after its operands.
  void add(Instruction &I);
  void forget(const Value *Erased) { Cuts.erase(Erased); }

  void forEach(const Chain &Of, function_ref<void(const Expression &)> Visit);
  std::optional<Body> toFormula(const Chain &Of, const Expression &Part);

private:
  /// Leaves, in the order in which they were first seen.
  using Cut = SmallVector<Value *, 3>;

  bool isComputable(const Instruction &I);
  /// Those of a phi include its conditions.
  SmallVector<Value *> getSources(Instruction &I) const;
  std::optional<uint32_t> locate(const GlobalValue &Global, Body &Formula);
  SmallVector<Cut> getCuts(Value *V);
  std::optional<Cut> unite(const Cut &A, const Cut &B) const;
  bool collect(Value *V, const Cut &Leaves,
               SmallSetVector<Instruction *, 16> &Inner) const;
  void visitTerms(const Chain &Of, const Cut &Leaves, ArrayRef<unsigned> Terms,
                  function_ref<void(const Expression &)> Visit) const;

  unsigned Longest;
  const DominatorTree &Dominators;
  /// For each instruction that a formula can hold, apart from itself as a leaf.
  DenseMap<const Value *, SmallVector<Cut, 0>> Cuts;
  DenseMap<const Value *, unsigned> Ranks;
  DenseMap<const PHINode *, ChoiceTree> Choices;
  std::map<const GlobalVariable *, std::optional<std::string>> Tables;
};

} // namespace xise::user
} // namespace llvm

#endif
