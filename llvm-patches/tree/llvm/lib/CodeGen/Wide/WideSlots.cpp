//===-- WideSlots.cpp - Room in the frame ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Gives each value that is held in memory a slot, as a register allocator would
// give it a register. A value and its copy get the same one where they can, so
// that a loop's variables are updated in place.
//
//===----------------------------------------------------------------------===//

#include "WideFormulas.h"
#include "WideMemory.h"
#include "llvm/ADT/SparseBitVector.h"
#include "llvm/IR/CFG.h"
#include <deque>

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

namespace {

/// Values that share room.
struct Tenants {
  unsigned Bits;
  SmallVector<const Node *, 2> Values;
  /// Point 2n is where formula n reads, and 2n + 1 where it writes.
  SparseBitVector<> Points;

  bool takeIn(Tenants &Others) {
    if (this == &Others || Bits != Others.Bits ||
        Points.intersects(Others.Points))
      return false;
    Points |= Others.Points;
    Values.append(std::exchange(Others.Values, {}));
    return true;
  }
};

class SlotAllocator {
public:
  SlotAllocator(ArrayRef<Formula> Formulas,
                function_ref<unsigned(const Node &)> GetBits);

  /// The groups that each need a slot.
  SmallVector<Tenants *> allocate(bool MayShare);

private:
  void markLive(const Node &Value, const BasicBlock *BB, unsigned End);

  ArrayRef<Formula> Formulas;
  std::deque<Tenants> Groups;
  DenseMap<const Node *, Tenants *> GroupOf;
  /// The first point of a block's formulas, and the one after their last.
  DenseMap<const BasicBlock *, std::pair<unsigned, unsigned>> Extents;
  using Place = std::pair<const Node *, const BasicBlock *>;
  DenseMap<Place, unsigned> Writes;
  DenseSet<Place> LiveAtEnd;
};

} // namespace

SlotAllocator::SlotAllocator(ArrayRef<Formula> Formulas,
                             function_ref<unsigned(const Node &)> GetBits)
    : Formulas(Formulas) {
  for (auto [I, F] : enumerate(Formulas)) {
    const BasicBlock *BB = F.At->getParent();
    Extents.try_emplace(BB, 2 * I, 0).first->second.second = 2 * I + 2;
    unsigned Bits = GetBits(*F.Target);
    if (!Bits)
      continue;
    Tenants *&Group = GroupOf[F.Target];
    if (!Group)
      Group = &Groups.emplace_back(Tenants{Bits, {F.Target}, {}});
    Group->Points.set(2 * I + 1);
    Writes[{F.Target, BB}] = 2 * I + 1;
  }
  for (auto [I, F] : enumerate(Formulas))
    for (const Node *Leaf : F.Leaves)
      if (GroupOf.contains(Leaf) &&
          !(Leaf == F.Target && Leaf->Op == Node::Load))
        markLive(*Leaf, F.At->getParent(), 2 * I + 1);
}

/// Marks the points before \p End on each path back to a write.
void SlotAllocator::markLive(const Node &Value, const BasicBlock *BB,
                             unsigned End) {
  SparseBitVector<> &Points = GroupOf[&Value]->Points;
  SmallVector<std::pair<const BasicBlock *, unsigned>> Work{{BB, End}};
  while (!Work.empty()) {
    std::tie(BB, End) = Work.pop_back_val();
    unsigned Write = Writes.lookup({&Value, BB});
    bool IsWritten = Write && Write < End;
    unsigned Start = IsWritten ? Write : Extents.lookup(BB).first;
    // An earlier reader has marked the rest.
    while (End != Start && Points.test_and_set(End - 1))
      --End;
    if (!IsWritten)
      for (const BasicBlock *From : predecessors(BB))
        if (LiveAtEnd.insert({&Value, From}).second)
          Work.emplace_back(From, Extents.lookup(From).second);
  }
}

SmallVector<Tenants *> SlotAllocator::allocate(bool MayShare) {
  if (!MayShare)
    return to_vector(make_pointer_range(Groups));

  // Later copies tend to be those of a loop.
  for (const Formula &F : reverse(Formulas)) {
    Tenants *To = GroupOf.lookup(F.Target),
            *From = GroupOf.lookup(F.Expression);
    if (!F.isCopy() || !To || !From)
      continue;
    if (To->Values.size() < From->Values.size())
      std::swap(To, From);
    if (size_t Kept = To->Values.size(); To->takeIn(*From))
      for (const Node *Moved : drop_begin(To->Values, Kept))
        GroupOf[Moved] = To;
  }

  SmallVector<Tenants *> Slots;
  for (Tenants &Group : Groups)
    if (!Group.Values.empty() &&
        none_of(Slots, [&](Tenants *Slot) { return Slot->takeIn(Group); }))
      Slots.push_back(&Group);
  return Slots;
}

DenseMap<const Node *, AllocaInst *>
wide::assignSlots(Function &F, ArrayRef<Formula> Formulas,
                  function_ref<unsigned(const Node &)> GetBits,
                  Align Alignment) {
  DenseMap<const Node *, AllocaInst *> Result;
  SlotAllocator Allocator(Formulas, GetBits);
  // After a longjmp, a value may be needed on a path that the function lacks.
  for (const Tenants *Group :
       Allocator.allocate(!F.callsFunctionThatReturnsTwice())) {
    AllocaInst *Slot = createSlot(F, Group->Bits / 8, Alignment);
    for (const Node *Value : Group->Values)
      Result[Value] = Slot;
  }
  return Result;
}
