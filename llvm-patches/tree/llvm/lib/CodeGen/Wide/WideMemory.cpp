//===-- WideMemory.cpp - A formula's accesses -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Decides which accesses may overlap, and orders them.
//
//===----------------------------------------------------------------------===//

#include "WideMemory.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

constexpr StringLiteral SlotMark = "xise.wide.slot";

AllocaInst *wide::createSlot(Function &F, unsigned Bytes, Align Alignment) {
  IRBuilder<> B(&F.getEntryBlock(), F.getEntryBlock().begin());
  AllocaInst *Slot = B.CreateAlloca(ArrayType::get(B.getInt8Ty(), Bytes));
  Slot->setAlignment(Alignment);
  Slot->setMetadata(SlotMark, MDNode::get(F.getContext(), {}));
  return Slot;
}

void wide::removeDeadCode(Function &F) {
  for (BasicBlock &BB : reverse(F))
    for (Instruction &I : make_early_inc_range(reverse(BB)))
      if (!isa<AllocaInst>(I) && isInstructionTriviallyDead(&I))
        I.eraseFromParent();
}

//===----------------------------------------------------------------------===//
// Overlap
//===----------------------------------------------------------------------===//

namespace {

struct Extent {
  /// Of all that lies behind an address.
  static constexpr int64_t Unknown = 1 << 30;

  Extent(const Value *Address, int64_t Bytes, const DataLayout &DL)
      : Bytes(Bytes) {
    Base = GetPointerBaseWithConstantOffset(Address, Offset, DL);
  }

  const Value *Base;
  int64_t Offset = 0, Bytes;
};

} // namespace

static bool isPrivate(const Value *Object) {
  if (const auto *Variable = dyn_cast<GlobalVariable>(Object))
    return Variable->isConstant();
  const auto *Slot = dyn_cast<AllocaInst>(Object);
  return Slot && (!Slot->getParent() || Slot->hasMetadata(SlotMark));
}

static bool mayOverlap(const Extent &X, const Extent &Y) {
  if (X.Base == Y.Base)
    return X.Offset < Y.Offset + Y.Bytes && Y.Offset < X.Offset + X.Bytes;
  const Value *First = getUnderlyingObject(X.Base),
              *Second = getUnderlyingObject(Y.Base);
  auto AreApart = [](const Value *One, const Value *Other) {
    return isPrivate(One) ||
           (isIdentifiedObject(One) && isIdentifiedObject(Other)) ||
           (isIdentifiedFunctionLocal(One) && isa<Argument>(Other));
  };
  return First == Second ||
         !(AreApart(First, Second) || AreApart(Second, First));
}

/// What \p I accesses through its operands.
static SmallVector<Extent, 1> getExtents(const Instruction &I) {
  const DataLayout &DL = I.getDataLayout();
  SmallVector<Extent, 1> Extents;
  if (const Value *Address = getLoadStorePointerOperand(&I)) {
    Type *Ty = isa<LoadInst>(I) ? I.getType() : I.getOperand(0)->getType();
    Extents.emplace_back(Address,
                         Ty->isScalableTy()
                             ? Extent::Unknown
                             : DL.getTypeStoreSize(Ty).getFixedValue(),
                         DL);
  } else if (const auto *Call = dyn_cast<CallBase>(&I)) {
    for (const Value *Argument : Call->args())
      if (Argument->getType()->isPointerTy())
        Extents.emplace_back(Argument, Extent::Unknown, DL);
  }
  return Extents;
}

static bool mayAccess(const Instruction &I, const Extent &Place) {
  return any_of(getExtents(I),
                [&](const Extent &E) { return mayOverlap(E, Place); });
}

bool wide::mayChangeBefore(const LoadInst &Load, const Instruction &User) {
  Extent Place = getExtents(Load).front();
  unsigned Budget = 256;
  for (const Instruction *I = &Load; I != &User; I = I->getNextNode()) {
    if (!--Budget)
      return true;
    if (!I->mayWriteToMemory())
      continue;
    const auto *Call = dyn_cast<IntrinsicInst>(I);
    const auto *Store = dyn_cast<StoreInst>(I);
    if (!(Call ? Call->onlyAccessesInaccessibleMemOrArgMem()
               : Store && Store->isSimple()) ||
        mayAccess(*I, Place))
      return true;
  }
  return false;
}

//===----------------------------------------------------------------------===//
// The result
//===----------------------------------------------------------------------===//

static void limitAlignment(Instruction &I, Align Most) {
  if (auto *Load = dyn_cast<LoadInst>(&I))
    Load->setAlignment(std::min(Load->getAlign(), Most));
  else if (auto *Store = dyn_cast<StoreInst>(&I))
    Store->setAlignment(std::min(Store->getAlign(), Most));
}

bool EmittedCode::mayComputeAt(const AllocaInst &Temporary, Value *Address,
                               unsigned Bits) const {
  const DataLayout &DL = End.getDataLayout();
  Extent Own(&Temporary, Extent::Unknown, DL), Target(Address, Bits / 8, DL);
  bool IsWritten = false;
  for (const Instruction &I : instructions()) {
    bool IsFirst = !IsWritten && mayAccess(I, Own);
    IsWritten |= IsFirst;
    if (!IsWritten)
      continue;
    Overlap Allowed = IsFirst ? Routines.getAllowedOverlap(I) : Overlap::None;
    if (Allowed == Overlap::Exact && I.getOperand(0) != &Temporary)
      Allowed = Overlap::None;
    for (const Extent &E : getExtents(I))
      if (mayOverlap(E, Target) && Allowed != Overlap::Any &&
          !(Allowed == Overlap::Exact && E.Base == Target.Base &&
            E.Offset == Target.Offset))
        return false;
  }
  return true;
}

void EmittedCode::deliver(const Number &Result, Value *Address, Align Alignment,
                          unsigned Bits) {
  if (!Result.isInMemory())
    return Builder.store(Result, Address, Alignment, 0, Bits);

  const DataLayout &DL = End.getDataLayout();
  Number Source = Result;
  auto *Temporary = dyn_cast<AllocaInst>(Source.Address);
  if (is_contained(Builder.Temporaries, Temporary) &&
      Temporary->getAllocatedType()->getArrayNumElements() * 8 <= Bits &&
      Alignment >= Builder.C.wordAlignment() &&
      mayComputeAt(*Temporary, Address, Bits)) {
    for (Instruction &I : instructions())
      if (mayAccess(I, {Temporary, Extent::Unknown, DL}))
        limitAlignment(I, Alignment);
    Temporary->replaceAllUsesWith(Address);
    Source.Address = Address;
    Source.Alignment = Alignment;
  }

  unsigned Done = 0;
  if (Source.Address == Address) {
    Done = Source.StoredBits >= Bits
               ? Bits
               : alignDown(Source.StoredBits, Builder.C.WordBits);
  } else if (mayOverlap({Source.Address, Source.StoredBits / 8, DL},
                        {Address, Bits / 8, DL})) {
    unsigned Read = std::min(Source.bits(), Bits),
             Stored = Builder.C.storedBits(Read);
    Source.Range = Source.Range.truncated(Stored);
    if (Builder.C.isLarge(Read)) {
      Number Copy = Builder.allocate(Source.Range, Stored);
      Builder.store(Result, Copy.Address, Copy.Alignment, 0, Stored);
      Source = Copy;
    } else {
      Unit &U = Builder.unitFor(Read);
      Source = {Source.Range, Builder.getLimbs(Result, U, Stored / U.Bits)};
    }
  }
  Builder.store(Source, Address, Alignment, Done, Bits);
}

//===----------------------------------------------------------------------===//
// Order
//===----------------------------------------------------------------------===//

void EmittedCode::sinkToUses() {
  SmallVector<Instruction *> Code(make_pointer_range(instructions()));
  // An instruction that has moved has the place of its user.
  DenseMap<const User *, size_t> Places;
  SmallVector<size_t> Writers;
  for (auto [Place, I] : enumerate(Code)) {
    Places[I] = Place;
    if (I->mayWriteToMemory() && !getExtents(*I).empty())
      Writers.push_back(Place);
  }

  for (Instruction *I : reverse(Code)) {
    bool IsProduct = I->getOpcode() == Instruction::Mul ||
                     (I->getOpcode() == Instruction::LShr &&
                      I->getType()->isIntegerTy(2 * Builder.C.WordBits));
    if (!isa<LoadInst, ExtractElementInst, GetElementPtrInst>(I) &&
        !IsProduct &&
        !(isa<CastInst>(I) && !I->getOperand(0)->getType()->isIntegerTy(1)))
      continue;
    Instruction *First = nullptr;
    for (User *U : I->users()) {
      auto *Next = cast<Instruction>(U);
      if (Places.contains(U) &&
          (!First || Places[U] < Places[First] ||
           (Places[U] == Places[First] && Next->comesBefore(First))))
        First = Next;
    }
    if (!First)
      continue;
    if (isa<LoadInst>(I))
      for (size_t Writer :
           make_range(upper_bound(Writers, Places[I]), Writers.end()))
        if (Writer < Places[First] &&
            mayAccess(*Code[Writer], getExtents(*I).front()))
          First = Code[Writer];
    I->moveBefore(First);
    Places[I] = Places.lookup(First);
  }
}

void EmittedCode::hoistStores() {
  for (Instruction *I : to_vector(make_pointer_range(instructions()))) {
    auto *Store = dyn_cast<StoreInst>(I);
    if (!Store || isa<Constant>(Store->getValueOperand()))
      continue;
    // Its address moves with it, if that was made for it.
    auto *Step = dyn_cast<GetElementPtrInst>(Store->getPointerOperand());
    if (Step != Store->getPrevNode() || (Step && !Step->hasOneUse()))
      Step = nullptr;
    const Value *Address =
        Step ? Step->getPointerOperand() : Store->getPointerOperand();
    Extent Place = getExtents(*Store).front();
    Instruction *Top = Step ? cast<Instruction>(Step) : Store;
    for (Instruction *Above = Top->getPrevNode();
         Above != Before && Above != Store->getValueOperand() &&
         Above != Address && !mayAccess(*Above, Place);
         Above = Above->getPrevNode())
      Top = Above;
    if (Top == Step || Top == Store)
      continue;
    Store->moveBefore(Top);
    if (Step)
      Step->moveBefore(Store);
  }
}

void EmittedCode::packTemporaries(AllocaInst *&Scratch) {
  struct Room {
    size_t First = 0, Last = 0;
    uint64_t Offset = 0, Bytes = 0;
  };
  MapVector<const Value *, Room> Rooms;
  for (auto [Place, I] : enumerate(instructions()))
    for (const Extent &E : getExtents(I))
      if (is_contained(Builder.Temporaries, E.Base))
        Rooms.try_emplace(E.Base, Room{Place}).first->second.Last = Place;

  for (auto &[Temporary, Own] : Rooms) {
    const auto *Slot = cast<AllocaInst>(Temporary);
    if (!Scratch)
      Scratch = createSlot(*End.getFunction(), 0, Builder.C.slotAlignment());
    uint64_t Bytes = alignTo(Slot->getAllocatedType()->getArrayNumElements(),
                             Builder.C.slotAlignment());
    for (bool HasMoved = true; std::exchange(HasMoved, false);)
      for (const Room &Other : make_second_range(Rooms))
        if (Other.Last >= Own.First &&
            Own.Offset < Other.Offset + Other.Bytes &&
            Other.Offset < Own.Offset + Bytes && Other.Bytes) {
          Own.Offset = Other.Offset + Other.Bytes;
          HasMoved = true;
        }
    Own.Bytes = Bytes;
    if (Own.Offset + Bytes > Scratch->getAllocatedType()->getArrayNumElements())
      Scratch->setAllocatedType(
          ArrayType::get(Builder.B.getInt8Ty(), Own.Offset + Bytes));
  }

  for (AllocaInst *Temporary : Builder.Temporaries) {
    Value *Address = PoisonValue::get(Temporary->getType());
    if (Rooms.contains(Temporary))
      Address = IRBuilder<>(&*instructions().begin())
                    .CreateConstInBoundsGEP1_32(Builder.B.getInt8Ty(), Scratch,
                                                Rooms[Temporary].Offset);
    Temporary->replaceAllUsesWith(Address);
    Temporary->deleteValue();
  }
  Builder.Temporaries.clear();
}

void EmittedCode::finish(AllocaInst *&Scratch) {
  sinkToUses();
  hoistStores();
  packTemporaries(Scratch);
}
