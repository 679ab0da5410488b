//===-- WideBounds.cpp - The bounds of each node --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Bounds flow forwards, around each loop until they stay the same.
//
// What is needed of a value flows backwards. If a remainder by P only goes into
// sums, products and choices that end in another remainder by P, any number
// that is equal modulo P will do. Such a remainder is lazy: it stops below 2P,
// which saves its last subtraction.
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

static Interval getRemainderRange(const Interval &X, const Interval &Y) {
  Integer Most = std::min(X.abs().Max, std::max(Y.abs().Max - 1, Integer(0)));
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
    return N.Operands[0] == N.Operands[1] ? X.abs() * X.abs() : X * Y;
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
  for (size_t I = 0, Count = G.Nodes.size(); I != Count; ++I) {
    Node &N = G.Nodes[I];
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

//===----------------------------------------------------------------------===//
// Lazy remainders
//===----------------------------------------------------------------------===//

/// Whether \p N stays the same modulo anything if that operand does.
static bool keepsResidue(const Node &N, size_t Operand) {
  if (N.Op == Node::ShiftLeft)
    return Operand == 0 && N.getConstantOperand(1);
  if (N.Op == Node::Select)
    return Operand != 0;
  return is_contained(
      {Node::Add, Node::Subtract, Node::Multiply, Node::Join, Node::Copy},
      N.Op);
}

/// For each node in use, the modulus by which it is needed. 0 means exactly.
static DenseMap<const Node *, Integer> findNeeds(Graph &G) {
  DenseMap<const Node *, Integer> Needs;
  SmallVector<const Node *> Work;
  for (const Node &N : G.Nodes)
    if (N.isSink())
      Work.push_back(&N);
  while (!Work.empty()) {
    const Node &N = *Work.pop_back_val();
    for (auto [I, Operand] : enumerate(N.Operands)) {
      Integer Need = N.IsResidue          ? *N.getConstantOperand(1)
                     : keepsResidue(N, I) ? Needs.lookup(&N)
                                          : 0;
      auto [Entry, IsNew] = Needs.try_emplace(Operand, Need);
      bool Conflicts = Entry->second != Need && Entry->second != 0;
      if (Conflicts)
        Entry->second = 0;
      if (IsNew || Conflicts)
        Work.push_back(Operand);
    }
  }
  return Needs;
}

/// Widens the bounds of what lazy remainders flow into. Fails if a loop keeps
/// them growing.
static bool spreadLaziness(ArrayRef<Node *> Followers) {
  for (unsigned Round = 0; Round != 12; ++Round) {
    bool HasGrown = false;
    for (Node *N : Followers) {
      Interval Range = N->Range;
      if (N->Op != Node::Join)
        Range = computeRange(*N);
      else
        for (const Node *Operand : N->Operands)
          Range = Range.join(Operand->Range);
      if (Range.bits() > 4 * xise::MaxWideBits)
        return false;
      HasGrown |= !(Range == N->Range);
      N->Range = Range;
    }
    if (!HasGrown)
      return true;
  }
  return false;
}

static void makeRemaindersLazy(Graph &G, unsigned WordBits) {
  DenseMap<const Node *, Integer> Needs = findNeeds(G);
  SmallVector<std::pair<Node *, Interval>> Before;
  SmallVector<Node *> Followers;
  for (Node &N : G.Nodes) {
    Integer P = Needs.lookup(&N);
    if (P == 0)
      continue;
    Before.emplace_back(&N, N.Range);
    // The spare bit must cost no limb.
    N.IsLazy = N.IsResidue && *N.getConstantOperand(1) == P &&
               N.Operands[0]->Range.Max >= P && P.bits() > 2 * WordBits &&
               P.bits() % WordBits != 0;
    if (N.IsLazy)
      N.Range = {0, 2 * P - 1};
    else if (keepsResidue(N, N.Op == Node::Select))
      Followers.push_back(&N);
  }
  if (!spreadLaziness(Followers))
    for (auto &[N, Range] : Before) {
      N->Range = Range;
      N->IsLazy = false;
    }
}

void wide::findBounds(Graph &G, unsigned WordBits) {
  solveBounds(G);
  removeConversions(G);
  for (Node &N : G.Nodes)
    N.IsResidue = N.Op == Node::Remainder && N.getConstantOperand(1) &&
                  *N.getConstantOperand(1) > 0 &&
                  !N.Operands[0]->Range.isSigned();
  makeRemaindersLazy(G, WordBits);
}
