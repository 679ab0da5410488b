//===-- WideResidues.cpp - Values modulo a constant -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A value that only goes into sums, products and choices which end in
// remainders by P is needed only modulo P. That allows two things.
//
// Such a remainder is lazy. It stops below 2P, which saves its last
// subtraction.
//
// With mmul, a whole web of such values can be in Montgomery form: each is held
// times R, and a product is one mmul in place of two. What enters or leaves the
// web takes one mmul, so this is done where there are more products than that.
//
//===----------------------------------------------------------------------===//

#include "WideGraph.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/CodeGen/XisePasses.h"
#include "llvm/IR/Dominators.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

/// For each node in use, the modulus by which it is needed. 0 means exactly.
using NeedMap = DenseMap<const Node *, Integer>;

/// The operands that \p N adds, multiplies or passes on.
static MutableArrayRef<Node *> getRingOperands(Node &N) {
  MutableArrayRef<Node *> All = N.Operands;
  switch (N.Op) {
  case Node::Add:
  case Node::Subtract:
  case Node::Multiply:
  case Node::Join:
  case Node::Copy:
    return All;
  case Node::Montgomery:
    return All.drop_back();
  case Node::Select:
    return All.drop_front();
  case Node::ShiftLeft:
    return All.take_front(N.getConstantOperand(1) != nullptr);
  default:
    return All.take_front(N.IsResidue);
  }
}

static NeedMap findNeeds(Graph &G) {
  NeedMap Needs;
  SmallVector<Node *> Work = G.Sinks;
  while (!Work.empty()) {
    Node &N = *Work.pop_back_val();
    Integer Passed = N.IsResidue ? *N.getConstantOperand(1) : Needs.lookup(&N);
    ArrayRef<Node *> Ring = getRingOperands(N);
    for (Node *&Operand : N.Operands) {
      Integer Need =
          &Operand >= Ring.begin() && &Operand < Ring.end() ? Passed : 0;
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

/// Whether \p N is needed only modulo a number, and so are its operands.
static bool isInWeb(Node &N, const NeedMap &Needs) {
  Integer P = Needs.lookup(&N);
  return P != 0 && !getRingOperands(N).empty() &&
         (!N.IsResidue || *N.getConstantOperand(1) == P);
}

//===----------------------------------------------------------------------===//
// Montgomery form
//===----------------------------------------------------------------------===//

namespace {

class MontgomeryForm {
public:
  MontgomeryForm(Graph &G, const NeedMap &Needs, unsigned WordBits);

  /// Converts the webs that gain from it.
  void apply(const LoopInfo &Loops,
             function_ref<bool(const Integer &)> PrefersMMul);

private:
  struct Web {
    SmallVector<Node *> Members;
    /// The remainders that are needed exactly.
    SmallVector<Node *> Exits;
  };

  static bool isProduct(const Node &N) {
    return N.Op == Node::Multiply && !N.getConstantOperand(0) &&
           !N.getConstantOperand(1);
  }
  static bool carriesSum(const Web &W);
  bool gains(const Web &W, const LoopInfo &Loops) const;
  void convert(const Web &W, const Integer &P);

  Graph &G;
  const NeedMap &Needs;
  unsigned WordBits;
  DenseSet<const Node *> Members;
  DenseMap<const Node *, std::list<Node>::iterator> Places;
  MapVector<const Node *, Web> Webs;
};

} // namespace

MontgomeryForm::MontgomeryForm(Graph &G, const NeedMap &Needs,
                               unsigned WordBits)
    : G(G), Needs(Needs), WordBits(WordBits) {
  EquivalenceClasses<const Node *> Connected;
  for (auto Place = G.Nodes.begin(); Place != G.Nodes.end(); ++Place) {
    Places[&*Place] = Place;
    if (isInWeb(*Place, Needs)) {
      Members.insert(&*Place);
      Connected.insert(&*Place);
    }
  }
  for (Node &N : G.Nodes)
    for (const Node *Operand : getRingOperands(N))
      if (Members.contains(&N) && Members.contains(Operand))
        Connected.unionSets(&N, Operand);
  for (Node &N : G.Nodes)
    if (Members.contains(&N))
      Webs[Connected.getLeaderValue(&N)].Members.push_back(&N);
    else if (N.IsResidue && Needs.contains(&N) &&
             Members.contains(N.Operands[0]))
      Webs[Connected.getLeaderValue(N.Operands[0])].Exits.push_back(&N);
}

/// Whether a sum may go around a loop without a reduction. Its bounds may hold
/// only for the true values, as with x + 1 - 1.
bool MontgomeryForm::carriesSum(const Web &W) {
  SmallPtrSet<const Node *, 8> Sums;
  auto TakesSum = [&](const Node *N) {
    return any_of(N->Operands,
                  [&](const Node *Operand) { return Sums.contains(Operand); });
  };
  for (const Node *N : W.Members)
    if (N->Op == Node::Select
            ? TakesSum(N)
            : N->Op > Node::Copy && !N->IsResidue && !isProduct(*N))
      Sums.insert(N);
  return any_of(W.Members, [&](const Node *N) {
    return N->Op == Node::Join && TakesSum(N);
  });
}

bool MontgomeryForm::gains(const Web &W, const LoopInfo &Loops) const {
  auto Weigh = [&](const Node *N) {
    return int64_t(1) << 3 * std::min(Loops.getLoopDepth(N->At->getParent()),
                                      8U);
  };
  int64_t Gain = 0;
  SmallPtrSet<const Node *, 8> Entries;
  for (Node *N : W.Members) {
    Gain += isProduct(*N) ? Weigh(N) : 0;
    for (const Node *Operand : getRingOperands(*N))
      if (Operand->Op != Node::Constant && !Members.contains(Operand) &&
          Entries.insert(Operand).second)
        Gain -= Weigh(Operand);
  }
  for (const Node *Exit : W.Exits)
    Gain -= Weigh(Exit);
  return Gain > 0;
}

void MontgomeryForm::convert(const Web &W, const Integer &P) {
  unsigned Bits = alignTo(P.bits(), WordBits);
  auto Constant = [&](const Integer &Value) {
    Node *N =
        G.insert(G.Nodes.begin(), Node::Constant, {}, W.Members[0]->At, 0);
    N->Range = Interval::only(Value);
    return N;
  };
  SmallVector<Node *> Changed;
  auto Scale = [&](Node *X, const Integer &By, std::list<Node>::iterator Before,
                   Instruction *At) {
    return Changed.emplace_back(G.insert(
        Before, Node::Montgomery, {X, Constant(By), Constant(P)}, At, Bits));
  };

  DenseMap<const Node *, Node *> Entries;
  for (Node *N : W.Members) {
    for (Node *&Operand : getRingOperands(*N))
      if (Operand->Op == Node::Constant) {
        if (N->Op != Node::Multiply)
          Operand = Constant((Operand->Range.Min << Bits) % P);
      } else if (!Members.contains(Operand)) {
        Node *&Entry = Entries[Operand];
        if (!Entry)
          Entry = Scale(Operand, Integer::power(2 * Bits) % P,
                        std::next(Places[Operand]), Operand->At);
        Operand = Entry;
      }
    if (isProduct(*N)) {
      N->Op = Node::Montgomery;
      N->Operands.push_back(Constant(P));
      N->Bits = Bits;
    }
    if (!N->IsResidue)
      Changed.push_back(N);
  }
  for (Node *Exit : W.Exits)
    Exit->Operands[0] = Scale(Exit->Operands[0], 1, Places[Exit], Exit->At);
  WidePass.check(updateBounds(Changed), *W.Members[0]->At,
                 "each loop in a web has a remainder or a product");
}

void MontgomeryForm::apply(const LoopInfo &Loops,
                           function_ref<bool(const Integer &)> PrefersMMul) {
  for (const Web &W : make_second_range(Webs))
    if (Integer P = Needs.lookup(W.Members[0]);
        gains(W, Loops) && !carriesSum(W) && PrefersMMul(P))
      convert(W, P);
}

//===----------------------------------------------------------------------===//
// Lazy remainders
//===----------------------------------------------------------------------===//

static void makeRemaindersLazy(Graph &G, const NeedMap &Needs,
                               unsigned WordBits) {
  SmallVector<std::pair<Node *, Interval>> Before;
  SmallVector<Node *> Followers;
  for (Node &N : G.Nodes) {
    if (!isInWeb(N, Needs))
      continue;
    Before.emplace_back(&N, N.Range);
    // The spare bit must cost no limb.
    Integer P = Needs.lookup(&N);
    N.IsLazy =
        N.IsResidue && P.bits() > 2 * WordBits && P.bits() % WordBits != 0 &&
        (N.Operands[0]->Range.Max >= P || isInWeb(*N.Operands[0], Needs));
    if (N.IsLazy)
      N.Range = {0, 2 * P - 1};
    else if (!N.IsResidue)
      Followers.push_back(&N);
  }
  if (!updateBounds(Followers))
    for (auto &[N, Range] : Before) {
      N->Range = Range;
      N->IsLazy = false;
    }
}

void wide::relaxResidues(Graph &G, Function &F, unsigned WordBits,
                         function_ref<bool(const Integer &)> PrefersMMul) {
  for (Node &N : G.Nodes)
    N.IsResidue = N.Op == Node::Remainder && N.getConstantOperand(1) &&
                  *N.getConstantOperand(1) > 0 &&
                  !N.Operands[0]->Range.isSigned();
  if (none_of(G.Nodes, [](const Node &N) { return N.IsResidue; }))
    return;
  DominatorTree Dominators(F);
  MontgomeryForm(G, findNeeds(G), WordBits)
      .apply(LoopInfo(Dominators), PrefersMMul);
  makeRemaindersLazy(G, findNeeds(G), WordBits);
}
