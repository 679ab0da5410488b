//===-- WideFormulas.h - The graph as formulas ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A formula, such as a * b % P, is a tree of nodes that is computed in one
// piece. Only its result is held, in registers or in a slot of the frame. Its
// leaves are the results of other formulas, memory that it reads in place, and
// narrow values.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_WIDE_WIDEFORMULAS_H
#define LLVM_LIB_CODEGEN_WIDE_WIDEFORMULAS_H

#include "WideArithmetic.h"
#include "WideGraph.h"

namespace llvm::xise::wide {

struct Formula {
  const Node *Expression;
  /// A sink, a Join, or the node whose value is then held.
  const Node *Target;
  /// Its code goes before this.
  Instruction *At;
  SmallVector<const Node *, 4> Leaves;
  /// The others, each before its operands.
  SmallVector<const Node *, 4> Operations;

  bool isCopy() const { return Operations.empty(); }
  bool has(Node::Kind Op) const {
    return any_of(Operations, [&](const Node *N) { return N->Op == Op; });
  }
  bool multipliesOrDivides() const {
    return has(Node::Multiply) || has(Node::Montgomery) ||
           has(Node::Quotient) || has(Node::Remainder);
  }
  /// Of the longest leaf or result.
  unsigned getLongestBits() const;
  /// Those of its result that the target takes, and those that hold them.
  unsigned getNeededBits(const Core &C) const {
    unsigned Bits = C.storedBits(Expression->Range.bits());
    return Target->isSink() ? std::min(Bits, Target->Bits) : Bits;
  }
  unsigned getResultBits(const Core &C) const {
    return C.storedBits(getNeededBits(C));
  }
};

/// In the order of their places.
std::vector<Formula> findFormulas(const Graph &G, Function &F,
                                  unsigned WordBits);

/// Emits the code of \p F, given a number for each leaf. The result is right in
/// the bits that its target takes: WideEvaluation.cpp.
Number evaluate(const Formula &F, ArrayRef<Number> Leaves, Arithmetic &A);

/// A slot for each target for which \p GetBits gives a size. Values that are
/// never needed at once share one: WideSlots.cpp.
DenseMap<const Node *, AllocaInst *>
assignSlots(Function &F, ArrayRef<Formula> Formulas,
            function_ref<unsigned(const Node &)> GetBits, Align Alignment);

} // namespace llvm::xise::wide

#endif
