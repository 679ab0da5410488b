//===-- ARCStreamFamily.cpp - Accesses that could share a pointer ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Groups accesses into families. It also corrects the gain of each access: down
// if its array may lie outside the banks or shares one with the instruction's
// other operand, and up if streaming it removes a load-use stall.
//
//===----------------------------------------------------------------------===//

#include "ARCStreamFamily.h"
#include "ARCTargetTransformInfo.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"

using namespace llvm;
using namespace llvm::ARC;

void FamilyBuilder::add(const AddressPattern &Pattern, StreamAccess Access) {
  AddressPattern Own = Pattern;
  Access.Offset = Own.Offset = int32_t(uint32_t(Own.Offset) + 4 * Access.Word);
  Access.Index = Own.Index;
  StreamFamily &All =
      Families.insert({Own.getFamily(), {L, Own, Locate(*Own.Object), {}}})
          .first->second;
  Access.Gain -= 1 - All.Location.Share;
  All.Accesses.push_back(Access);
}

/// If all the work of an iteration depends on some loads, it stalls for a cycle
/// after the last of them. Streaming those loads removes the stall, so this
/// divides one cycle of gain among them.
void FamilyBuilder::shareStall(ArrayRef<StreamAccess *> Reads) const {
  constexpr unsigned MostReads = 8;
  // A two-word operation has no such stall: it works on one word while the
  // other loads.
  if (Reads.size() > MostReads || any_of(Reads, [](const StreamAccess *Read) {
        return Read->Word || (Read->Consumer && isDoubleShift(*Read->Consumer));
      }))
    return;
  SmallPtrSet<const Instruction *, 8> Leaving;
  for (const StreamAccess *Read : Reads)
    if (Read->Gain > 0)
      Leaving.insert(Read->Inst);
  auto IsWork = [&](Instruction &I) {
    return !isFreeInLoop(I, SE) && !Leaving.contains(&I);
  };

  SmallVector<StreamAccess *> First;
  for (StreamAccess *Read : Reads) {
    SmallPtrSet<const Value *, 16> Later{Read->Inst};
    bool StartsAll = L->contains(Read->Inst);
    for (Instruction &I : *L->getHeader())
      if (!isa<PHINode>(I) && any_of(I.operand_values(), [&](Value *V) {
            return Later.contains(V);
          }))
        Later.insert(&I);
      else if (IsWork(I) && !isa<LoadInst>(I))
        StartsAll = false;
    if (StartsAll)
      First.push_back(Read);
  }

  // Another load that stays would fill the wait.
  if (any_of(*L->getHeader(), [&](Instruction &I) {
        return isa<LoadInst>(I) && IsWork(I) &&
               none_of(First,
                       [&](StreamAccess *Read) { return Read->Inst == &I; });
      }))
    return;
  for (StreamAccess *Read : First)
    if (!isa_and_nonnull<StoreInst>(Read->Consumer) || Read->Gain > 0)
      Read->Gain += 1.0 / double(First.size());
}

/// Whether all the work in \p Body is loads, each followed by its store.
static bool onlyCopies(BasicBlock &Body, ScalarEvolution &SE) {
  const Instruction *Loaded = nullptr;
  for (Instruction &I : Body) {
    if (isa<LoadInst>(I) && !Loaded && I.getType()->isIntegerTy(32))
      Loaded = &I;
    else if (isa<StoreInst>(I) && I.getOperand(0) == Loaded)
      Loaded = nullptr;
    else if (!isFreeInLoop(I, SE))
      return false;
  }
  return !Loaded;
}

std::vector<StreamFamily> FamilyBuilder::finish() {
  std::vector<StreamFamily> Result;
  for (auto &[Key, All] : Families)
    Result.push_back(std::move(All));
  Families.clear();

  DenseMap<std::tuple<const Instruction *, unsigned, unsigned>, StreamAccess *>
      ReadsOfBanks;
  SmallVector<StreamAccess *> Reads, Writes;
  for (StreamFamily &All : Result) {
    stable_sort(All.Accesses);
    for (StreamAccess &Read : All.Accesses) {
      (Read.isRead() ? Reads : Writes).push_back(&Read);
      if (!Read.Consumer || All.Location.Known == Bank::None)
        continue;
      auto [Other, IsFirst] = ReadsOfBanks.try_emplace(
          {Read.Consumer, Read.Word, unsigned(All.Location.Known)}, &Read);
      if (!IsFirst) {
        Other->second->Gain -= 0.5;
        Read.Gain -= 0.5;
      }
    }
  }

  if (L && L->getNumBlocks() == 1 && onlyCopies(*L->getHeader(), SE))
    // Each store waits for its load. Two windows outside the banks cost as
    // much.
    for (StreamAccess *Access : concat<StreamAccess *>(Reads, Writes))
      Access->Gain += 0.5;
  else if (L && L->getNumBlocks() == 1 && !MayRunInPairs)
    shareStall(Reads);
  return Result;
}

std::vector<SmallVector<const StreamFamily *, 1>>
ARC::groupRows(ArrayRef<StreamFamily> Families) {
  std::vector<SmallVector<const StreamFamily *, 1>> Groups;
  DenseMap<std::pair<const SCEV *, const SCEV *>, size_t> Numbers;
  for (const StreamFamily &All : Families) {
    const AddressPattern &Pattern = All.Pattern;
    size_t Number = Groups.size();
    if (Pattern.Mode == AddressMode::Linear &&
        !isa<SCEVConstant>(Pattern.Stride))
      Number = Numbers.try_emplace({Pattern.Base, Pattern.Stride}, Number)
                   .first->second;
    if (Number == Groups.size())
      Groups.emplace_back();
    Groups[Number].push_back(&All);
  }
  return Groups;
}
