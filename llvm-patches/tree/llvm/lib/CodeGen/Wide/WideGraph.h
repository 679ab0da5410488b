//===-- WideGraph.h - Wide IR as exact integers -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A function's wide instructions, as a graph of operations on integers without
// a width. Each value of IR equals its node modulo 2^width. Where a value may
// overflow, or is read as signed or unsigned, a conversion is a node of its
// own. The bounds of the nodes show most of those to be needless, and they are
// removed. So (wide)a * b is a product of two short numbers, and nothing in
// (wide)a + P - b wraps.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_WIDE_WIDEGRAPH_H
#define LLVM_LIB_CODEGEN_WIDE_WIDEGRAPH_H

#include "WideInterval.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/ValueHandle.h"
#include <list>

namespace llvm::xise::wide {

struct Node {
  enum Kind : uint8_t {
    // The last two are the result of a phi: a variable that each predecessor
    // sets, and its value at the start of the block.
    Constant,
    Import,
    Load,
    Join,
    Copy,
    // Conversions to so many bits. Fit takes either sign.
    Unsigned,
    Signed,
    Fit,
    // Quotient and Remainder round towards zero, as in C.
    Add,
    Subtract,
    Multiply,
    Quotient,
    Remainder,
    // What mmul gives, for the modulus in its third operand.
    Montgomery,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    Select,
    Less,
    Equal,
    CountOnes,
    // These have no value. An Export replaces its instruction.
    Store,
    Export
  };

  Kind Op;
  SmallVector<Node *, 3> Operands;
  /// The instruction that it comes from.
  Instruction *At;
  /// The width of the type.
  unsigned Bits;
  Interval Range;

  /// Of an Import: an integer that LLVM handles.
  WeakTrackingVH Source;
  /// Of a Join: where each operand comes from.
  SmallVector<BasicBlock *, 2> Blocks;

  /// Of a Remainder: the divisor is a constant and nothing has a sign, so any
  /// number that is equal modulo the divisor may stand in for the operand.
  bool IsResidue = false;
  /// The same goes for its result, which may be up to twice the divisor.
  bool IsLazy = false;

  bool isConversion() const { return Op >= Unsigned && Op <= Fit; }
  bool isDivision() const { return Op == Quotient || Op == Remainder; }
  bool isSquare() const {
    return (Op == Multiply || Op == Montgomery) && Operands[0] == Operands[1];
  }
  bool isSink() const { return Op >= Store; }
  const Integer *getConstantOperand(unsigned I) const {
    return Operands[I]->Op == Constant ? &Operands[I]->Range.Min : nullptr;
  }
  /// Of a shift: the largest count.
  unsigned getLongestShift() const {
    return std::min(Operands[1]->Range.Max, Integer(Bits - 1))
        .slice(0, 32)
        .getZExtValue();
  }
};

struct Graph {
  /// Each comes after its operands, except a Join.
  std::list<Node> Nodes;
  SmallVector<Node *> Sinks;
  /// The instructions that it stands for.
  SmallVector<Instruction *> Replaced;

  Node *add(Node::Kind Op, ArrayRef<Node *> Operands, Instruction *At,
            unsigned Bits) {
    return insert(Nodes.end(), Op, Operands, At, Bits);
  }
  Node *insert(std::list<Node>::iterator Before, Node::Kind Op,
               ArrayRef<Node *> Operands, Instruction *At, unsigned Bits) {
    Node &N = *Nodes.emplace(Before);
    N.Op = Op;
    N.Operands.assign(Operands.begin(), Operands.end());
    N.At = At;
    N.Bits = Bits;
    return &N;
  }
};

/// Rewrites the wide intrinsics, vectors, conversions of floating point and
/// switches with the operations that the graph has: WideRewrites.cpp.
void rewriteRareOperations(Function &F);

void buildGraph(Function &F, Graph &G);

/// Finds the bounds, and removes needless conversions: WideBounds.cpp.
void findBounds(Graph &G);

/// Brings the bounds of \p Nodes in line with those of their operands, which
/// have changed. Fails if a loop keeps them growing.
bool updateBounds(ArrayRef<Node *> Nodes);

/// Uses the freedom in values that are needed only modulo a constant:
/// WideResidues.cpp. \p PrefersMMul tells whether one mmul beats the best other
/// way to multiply modulo a number.
void relaxResidues(Graph &G, Function &F, unsigned WordBits,
                   function_ref<bool(const Integer &)> PrefersMMul);

} // namespace llvm::xise::wide

#endif
