//===-- WideFormulas.cpp - The graph as formulas --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A node joins the formula of its user if it has only one, in its own block. A
// division ends a formula, so that the same few formulas recur in a function.
//
//===----------------------------------------------------------------------===//

#include "WideFormulas.h"
#include "WideMemory.h"
#include "llvm/ADT/PostOrderIterator.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

unsigned Formula::getLongestBits() const {
  unsigned Bits = Expression->Range.bits();
  for (const Node *Leaf : Leaves)
    Bits = std::max(Bits, Leaf->Range.bits());
  return Bits;
}

namespace {

class FormulaFinder {
public:
  FormulaFinder(const Graph &G, unsigned WordBits) : G(G), WordBits(WordBits) {}
  std::vector<Formula> find(Function &F);

private:
  struct Usage {
    unsigned Count = 0;
    /// The nodes of its formula.
    unsigned Size = 1;
    bool IsHeld = false;
  };

  /// Whether \p N only reads a part of what is held anyway, so that each user
  /// may have its own.
  bool isView(const Node &N) const {
    if (!N.isConversion() || N.Bits % WordBits != 0)
      return false;
    const Node &Whole = *N.Operands[0];
    return Whole.Range.bits() >= N.Bits &&
           (Whole.Op <= Node::Copy || Shared.contains(&Whole) || isView(Whole));
  }
  const Node *skipViews(const Node *N) const {
    while (isView(*N))
      N = N->Operands[0];
    return N;
  }

  void findShared();
  void countUses();
  void limitSizes();
  void collect(Formula &F, const Node &N);
  void add(const Node &Expression, const Node &Target, Instruction *At);
  void holdChangedLoads();

  const Graph &G;
  unsigned WordBits;
  /// The nodes with several users.
  DenseSet<const Node *> Shared;
  DenseMap<const Node *, Usage> Uses;
  std::vector<Formula> Formulas;
};

} // namespace

void FormulaFinder::findShared() {
  DenseSet<const Node *> Seen;
  SmallVector<Node *> Work = G.Sinks;
  while (!Work.empty())
    for (Node *Operand : Work.pop_back_val()->Operands)
      if (Seen.insert(Operand).second)
        Work.push_back(Operand);
      else
        Shared.insert(Operand);
}

void FormulaFinder::countUses() {
  auto Work = to_vector_of<const Node *>(G.Sinks);
  while (!Work.empty()) {
    const Node &User = *Work.pop_back_val();
    bool IsJoin = User.Op == Node::Join;
    for (auto [I, Operand] : enumerate(User.Operands)) {
      const Node &N = *skipViews(Operand);
      bool IsSquared = I == 1 && User.isSquare();
      if (N.Op == Node::Constant || N.Op == Node::Import || IsSquared)
        continue;
      Usage &Use = Uses[&N];
      if (++Use.Count == 1)
        Work.push_back(&N);
      bool IsNear =
          N.At->getParent() == (IsJoin ? User.Blocks[I] : User.At->getParent());
      Use.IsHeld |= !IsNear || N.Op == Node::Join || N.Op == Node::Copy ||
                    (Use.Count > 1 && N.Op != Node::Load) ||
                    (N.isDivision() && !IsJoin && !User.isSink());
    }
  }
}

void FormulaFinder::limitSizes() {
  constexpr unsigned MostNodes = 16;
  for (const Node &N : G.Nodes) {
    if (!Uses.contains(&N))
      continue;
    unsigned Size = 1;
    for (const Node *Operand : N.Operands)
      if (Usage Use = Uses.lookup(skipViews(Operand)); !Use.IsHeld)
        Size += Use.Size;
    Uses[&N].Size = Size;
    // Only the conversions for a Join are at a terminator, and out of order.
    Uses[&N].IsHeld |= Size > MostNodes && !N.At->isTerminator();
  }
}

void FormulaFinder::collect(Formula &F, const Node &N) {
  if (N.Op == Node::Constant || is_contained(F.Leaves, &N) ||
      is_contained(F.Operations, &N))
    return;
  if (N.Op <= Node::Copy || (&N != F.Target && Uses.lookup(&N).IsHeld)) {
    F.Leaves.push_back(&N);
    return;
  }
  F.Operations.push_back(&N);
  for (const Node *Operand : N.Operands)
    collect(F, *Operand);
}

void FormulaFinder::add(const Node &Expression, const Node &Target,
                        Instruction *At) {
  Formulas.push_back({&Expression, &Target, At, {}, {}});
  collect(Formulas.back(), Expression);
}

/// A load that a formula cannot repeat at its own place gets a formula too.
void FormulaFinder::holdChangedLoads() {
  for (const Formula &F : Formulas)
    for (const Node *Leaf : F.Leaves)
      if (Leaf->Op == Node::Load && !Uses[Leaf].IsHeld)
        Uses[Leaf].IsHeld = mayChangeBefore(*cast<LoadInst>(Leaf->At), *F.At);
  for (const Node &N : G.Nodes)
    if (N.Op == Node::Load && Uses.lookup(&N).IsHeld)
      add(N, N, N.At);
}

std::vector<Formula> FormulaFinder::find(Function &F) {
  findShared();
  countUses();
  limitSizes();
  for (const Node &N : G.Nodes)
    if (N.isSink() || (N.Op == Node::Copy && Uses.contains(&N)))
      add(*N.Operands[0], N, N.At);
    else if (N.Op > Node::Copy && Uses.lookup(&N).IsHeld)
      add(N, N, N.At);
  for (const Node &N : G.Nodes)
    if (N.Op == Node::Join && Uses.contains(&N))
      for (auto [Operand, From] : zip(N.Operands, N.Blocks))
        add(*Operand, N, From->getTerminator());
  holdChangedLoads();

  DenseMap<const Instruction *, unsigned> Places;
  for (const BasicBlock *BB : ReversePostOrderTraversal(&F))
    for (const Instruction &I : *BB)
      Places.try_emplace(&I, Places.size());
  // At its own place, a load comes before what is computed from it.
  auto GetRank = [&](const Formula &X) {
    return std::pair(Places.lookup(X.At), X.Target->Op == Node::Copy   ? 0
                                          : X.Target->Op == Node::Load ? 1
                                                                       : 2);
  };
  stable_sort(Formulas, [&](const Formula &X, const Formula &Y) {
    return GetRank(X) < GetRank(Y);
  });
  return std::move(Formulas);
}

std::vector<Formula> wide::findFormulas(const Graph &G, Function &F,
                                        unsigned WordBits) {
  return FormulaFinder(G, WordBits).find(F);
}
