//===-- WideBounds.cpp - The bounds of each node --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Bounds flow forwards, around each loop until they stay the same.
//
//===----------------------------------------------------------------------===//

#include "WideGraph.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/XiseWide.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

static Interval getQuotientRange(const Interval &X, const Interval &Y) {
  Integer Least = Y.Min > 0 ? Y.Min : Y.Max < 0 ? -Y.Max : 1;
  Integer Most = X.abs().Max / Least;
  return {X.isSigned() || Y.isSigned() ? -Most : 0, Most};
}

/// A constant's bound holds from the first round on. The operand's might grow
/// for as many rounds as it has bits.
static Interval getRemainderRange(const Interval &X, const Interval &Y) {
  Integer Most = std::max(Y.abs().Max - 1, Integer(0));
  if (!Y.isConstant())
    Most = std::min(Most, X.abs().Max);
  return {X.isSigned() ? -Most : 0, Most};
}

static Interval fitInto(const Interval &Range, unsigned Bits) {
  return Range.bits() <= Bits ? Range : Range.wrapped(Bits);
}

/// From those of the operands. Not for a Join.
static Interval computeRange(const Node &N) {
  if (N.Op == Node::Load)
    return Interval::ofBits(N.Bits);
  if (N.Operands.empty() || N.isSink())
    return N.Range;
  const Interval &X = N.Operands.front()->Range, &Y = N.Operands.back()->Range;
  switch (N.Op) {
  case Node::Unsigned:
  case Node::Signed:
    return X.wrapped(N.Bits, N.Op == Node::Signed);
  case Node::Fit:
    return fitInto(X, N.Bits);
  case Node::Add:
    return X + Y;
  case Node::Subtract:
    return X + -Y;
  case Node::Multiply:
    return N.isSquare() ? X.abs() * X.abs() : X * Y;
  case Node::Montgomery: {
    auto Most = [&](const Node *Factor) {
      return Interval::ofBits(N.Bits).contains(Factor->Range)
                 ? Factor->Range.Max
                 : Interval::ofBits(N.Bits).Max;
    };
    return {0, std::max(Y.Max - 1,
                        (Most(N.Operands[0]) * Most(N.Operands[1])) >> N.Bits)};
  }
  case Node::Quotient:
    return getQuotientRange(X, Y);
  case Node::Remainder:
    return getRemainderRange(X, Y);
  case Node::And:
    return X & Y;
  case Node::Or:
  case Node::Xor:
    return X | Y;
  case Node::ShiftLeft:
    return (X << N.getLongestShift())
        .join(Y.isConstant() ? X << N.getLongestShift() : X);
  case Node::ShiftRight:
    return Y.isConstant() ? X >> N.getLongestShift() : X.join(X >> X.bits());
  case Node::Select:
    return N.Operands[1]->Range.join(Y);
  case Node::Less:
  case Node::Equal:
    return {0, 1};
  case Node::CountOnes:
    return {0, X.bits()};
  default:
    return X;
  }
}

static void solveBounds(Graph &G) {
  // After so many rounds, a Join that still grows gets its type's whole range.
  constexpr unsigned Patience = 4;
  DenseSet<const Node *> Known;
  for (const Node &N : G.Nodes)
    if (N.Op == Node::Constant || N.Op == Node::Import)
      Known.insert(&N);

  bool HasGrown = true;
  for (unsigned Round = 0; std::exchange(HasGrown, false); ++Round)
    for (Node &N : G.Nodes) {
      if (N.Op != Node::Join) {
        N.Range = computeRange(N);
        Known.insert(&N);
        continue;
      }
      std::optional<Interval> All;
      if (!Known.insert(&N).second)
        All = N.Range;
      for (const Node *Operand : N.Operands)
        if (Operand != &N && Known.contains(Operand))
          All = All ? All->join(Operand->Range) : Operand->Range;
      Interval Range = All.value_or(Interval());
      if (Range.bits() > N.Bits || (Round >= Patience && !(Range == N.Range)))
        Range = Interval::ofBits(N.Bits);
      HasGrown |= Round == 0 || !(Range == N.Range);
      N.Range = Range;
    }
}

static void removeConversions(Graph &G) {
  auto Skip = [](Node *N) {
    while (N->isConversion() && N->Range == N->Operands[0]->Range)
      N = N->Operands[0];
    return N;
  };
  for (Node &N : G.Nodes)
    if (!N.isSink() && N.Range.isConstant()) {
      N.Op = Node::Constant;
      N.Operands.clear();
    }
  for (Node &N : G.Nodes) {
    for (auto [Index, Operand] : enumerate(N.Operands)) {
      Operand = Skip(Operand);
      if (N.Op != Node::Join || N.Range.contains(Operand->Range))
        continue;
      Operand = G.add(Node::Unsigned, Operand, N.Blocks[Index]->getTerminator(),
                      N.Bits);
      Operand->Range = N.Range;
    }
  }
}

void wide::findBounds(Graph &G) {
  solveBounds(G);
  removeConversions(G);
}

bool wide::updateBounds(ArrayRef<Node *> Nodes) {
  size_t Joins =
      count_if(Nodes, [](const Node *N) { return N->Op == Node::Join; });
  for (size_t Round = 0; Round <= 2 * Joins + 3; ++Round) {
    bool HasGrown = false;
    for (Node *N : Nodes) {
      Interval Range = N->Range;
      if (N->Op != Node::Join)
        Range = computeRange(*N);
      else
        for (const Node *Operand : N->Operands)
          Range = Range.join(Operand->Range);
      if (Range.bits() > 8 * MaxWideBits)
        return false;
      HasGrown |= !(Range == N->Range);
      N->Range = Range;
    }
    if (!HasGrown)
      return true;
  }
  return false;
}
