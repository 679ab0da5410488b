//===-- ARCStreamAccess.cpp - One word through a window -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A window saves a cycle only as the operand of an instruction that is needed
// anyway. This file predicts which accesses arc-windows will fold. It places a
// read at its user if no store in between may alias it, so a stream visits its
// words in the order of their use.
//
//===----------------------------------------------------------------------===//

#include "ARCStreamAccess.h"
#include "ARCTargetTransformInfo.h"
#include "ARCWindows.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using ARC::AccessFinder;
using ARC::StreamAccess;

bool StreamAccess::isRead() const { return isa<LoadInst>(Inst); }

bool ARC::mayCall(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call || !Call->isInlineAsm())
    return mayBecomeCall(I);
  return StringRef(
             cast<InlineAsm>(Call->getCalledOperand())->getConstraintString())
      .contains("~{blink}");
}

static Type *getAccessedType(const Instruction &I) {
  return isa<LoadInst>(I) ? I.getType() : I.getOperand(0)->getType();
}

static unsigned getBits(const Instruction &I) {
  return I.getDataLayout().getTypeSizeInBits(getAccessedType(I));
}

StringRef ARC::whyNoWindow(const Instruction &I) {
  if (I.isVolatile() || I.isAtomic())
    return "it is volatile or atomic";
  if (getLoadStorePointerOperand(&I)->getType()->getPointerAddressSpace())
    return "it lies in another address space";
  if (getBits(I) < 32)
    return "its elements are narrower than the 32-bit words of a window";
  if ((getBits(I) != 32 && getBits(I) != 64) ||
      !getAccessedType(I)->isIntOrPtrTy())
    return "its elements are neither pointers nor integers of 32 or 64 bits";
  if (getLoadStoreAlignment(const_cast<Instruction *>(&I)) < 4)
    return "its elements may not be aligned to words";
  return "";
}

//===----------------------------------------------------------------------===//
// What folds
//===----------------------------------------------------------------------===//

bool ARC::isDoubleShift(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call &&
         is_contained({Intrinsic::fshl, Intrinsic::fshr},
                      Call->getIntrinsicID()) &&
         I.getOperand(0) != I.getOperand(1) && isa<Constant>(I.getOperand(2));
}

/// Whether \p I becomes instructions that each read a source's word once, and
/// write a word of the result.
static bool isOperation(const Instruction &I) {
  if (I.getType()->isIntegerTy(64))
    return I.isBitwiseLogicOp() || I.getOpcode() == Instruction::Add ||
           I.getOpcode() == Instruction::Sub;
  if (isa<BinaryOperator>(I))
    return I.getType()->isIntegerTy(32) &&
           !(I.isIntDivRem() && isa<Constant>(I.getOperand(1)));

  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  switch (Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic) {
  case Intrinsic::fshl:
  case Intrinsic::fshr:
    return I.getOperand(0) == I.getOperand(1) || ARC::isDoubleShift(I);
  case Intrinsic::uadd_with_overflow:
  case Intrinsic::usub_with_overflow:
    return I.getOperand(0)->getType()->isIntegerTy(32);
  case Intrinsic::abs:
  case Intrinsic::bswap:
  case Intrinsic::smax:
  case Intrinsic::smin:
    return true;
  default:
    return Call && ARC::takesWindowOperand(Call->getIntrinsicID());
  }
}

static bool isProduct(const Value *V) {
  return isa<BinaryOperator>(V) &&
         cast<BinaryOperator>(V)->getOpcode() == Instruction::Mul;
}

static bool isWideProduct(const Instruction &I) {
  return isProduct(&I) && I.getType()->isIntegerTy(64) &&
         all_of(I.operand_values(), IsaPred<ZExtInst, SExtInst, Constant>);
}

/// The use of \p V, if one instruction reads it once. A rotation counts,
/// although IR writes it as a funnel shift that names the value twice.
static Use *getSoleUse(Value &V) {
  const auto *Call =
      V.hasOneUser() ? dyn_cast<IntrinsicInst>(V.user_back()) : nullptr;
  bool IsRotation =
      Call && V.hasNUses(2) && isOperation(*Call) &&
      is_contained({Intrinsic::fshl, Intrinsic::fshr}, Call->getIntrinsicID());
  return V.hasOneUse() || IsRotation ? &*V.use_begin() : nullptr;
}

/// Whether the instruction that reads \p U could read a window there.
static bool takesWindow(const Use &U) {
  const auto &User = *cast<Instruction>(U.getUser());
  if (std::optional<xise::user::Definition> Def =
          xise::user::getDefinition(User))
    return !isa<SExtInst>(U) &&
           ARC::takesWindowOperand(*Def, U.getOperandNo() -
                                             xise::user::FixedArguments);
  if (isa<ZExtInst, SExtInst>(U))
    return isWideProduct(User) || (isa<ZExtInst>(U) && isOperation(User));
  // A comparison with a window could not merge with its branch.
  if (isa<ICmpInst>(User))
    return !U->getType()->isIntegerTy(64) &&
           none_of(User.users(), IsaPred<BranchInst>);
  if (isa<StoreInst>(User))
    return U.getOperandNo() == 0 && ARC::whyNoWindow(User).empty();
  // Its result comes from conditional instructions, which take no window.
  if (const auto *Saturating = dyn_cast<SaturatingInst>(&User))
    return Saturating->isSigned() && User.getType()->isIntegerTy(32);
  return isOperation(User);
}

/// The cycles saved if \p Store's value goes straight to a window.
static double getWriteGain(const StoreInst &Store) {
  const auto *Source = dyn_cast<Instruction>(Store.getValueOperand());
  if (!Source || !Source->hasOneUse() ||
      Source->getParent() != Store.getParent())
    return 0;
  if (std::optional<xise::user::Definition> Def =
          xise::user::getDefinition(*Source))
    return ARC::takesWindowOperand(*Def, std::nullopt);
  // A copy saves its one cycle only if both sides are windows, so each gets
  // half.
  if (isa<LoadInst>(Source))
    return 0.5;
  if (const auto *Part = dyn_cast<ExtractValueInst>(Source))
    return isa<WithOverflowInst>(Part->getAggregateOperand());
  if (!isa<TruncInst>(Source))
    return isOperation(*Source);
  // A wide sum of products ends in the accumulator.
  const auto *Wide = dyn_cast<BinaryOperator>(Source->getOperand(0));
  return Wide &&
         (Wide->isShift() ||
          none_of(Wide->operand_values(), [](const Value *Term) {
            return isProduct(Term) ||
                   (isa<BinaryOperator>(Term) &&
                    !cast<BinaryOperator>(Term)->isShift() &&
                    any_of(cast<User>(Term)->operand_values(), isProduct));
          }));
}

//===----------------------------------------------------------------------===//
// Where an access happens
//===----------------------------------------------------------------------===//

bool ARC::staysUnchanged(const LoadInst &Load, const Instruction &Until,
                         AAResults &AA) {
  constexpr unsigned Reach = 1000;
  MemoryLocation Location = MemoryLocation::get(&Load);
  unsigned Distance = 0;
  auto Changes = [&](const Instruction &I) {
    return !I.isDebugOrPseudoInst() &&
           (++Distance >= Reach ||
            (I.mayWriteToMemory() && isModSet(AA.getModRefInfo(&I, Location))));
  };
  const BasicBlock *Home = Load.getParent();
  auto Next = std::next(Load.getIterator());
  if (Until.getParent() == Home)
    return none_of(
        make_range(Next, Until.getIterator()),
        [&](const Instruction &I) { return mayCall(I) || Changes(I); });

  SetVector<const BasicBlock *> Between;
  Between.insert(Until.getParent());
  for (size_t Index = 0; Index != Between.size(); ++Index) {
    if (any_of(*Between[Index], Changes))
      return false;
    for (const BasicBlock *Before : predecessors(Between[Index]))
      if (Before != Home)
        Between.insert(Before);
  }
  return none_of(make_range(Next, Home->end()), Changes);
}

StreamAccess AccessFinder::stayInPlace(Instruction &I) const {
  StreamAccess Access;
  Access.Inst = Access.Place = &I;
  Access.Position = Positions.lookup(&I);
  Access.Rank = {UINT_MAX, 0, 0};
  return Access;
}

std::optional<StreamAccess> AccessFinder::foldRead(LoadInst &Load,
                                                   Use &Reader) const {
  StreamAccess Read;
  Read.Inst = &Load;
  Use *Operand = &Reader;
  if (User *Cast = Reader.getUser();
      isa<ZExtInst, SExtInst>(Cast) && Cast->hasOneUse())
    Operand = &*Cast->use_begin();
  auto *Consumer = cast<Instruction>(Operand->getUser());
  if (!takesWindow(*Operand) || !staysUnchanged(Load, *Consumer, AA))
    return std::nullopt;
  Read.Consumer = Read.Place = Consumer;
  Read.Operand = cast<Instruction>(Operand->get());
  Read.Gain = isa<StoreInst>(Consumer) ? 0.5 : 1;

  // arc-accumulate computes a multiplication at the addition that uses it.
  if (isProduct(Consumer) && Consumer->hasOneUse()) {
    Instruction *Sum = Consumer->user_back();
    if (Sum->getOpcode() == Instruction::Add &&
        Sum->getParent() == Consumer->getParent() &&
        staysUnchanged(Load, *Sum, AA))
      Read.Place = Sum;
  }
  Read.Position = Positions.lookup(Read.Place);
  unsigned Number = Operand->getOperandNo();
  Read.Rank = {Positions.lookup(Consumer), 0,
               isDoubleShift(*Consumer) ? 1 - Number : Number};
  return Read;
}

std::optional<StreamAccess> AccessFinder::findLateRead(LoadInst &Load) const {
  Use *Reader = getSoleUse(Load);
  if (!Reader || !whyNoWindow(Load).empty() || getBits(Load) != 32)
    return std::nullopt;
  return foldRead(Load, *Reader);
}

SmallVector<StreamAccess, 2> AccessFinder::find(Instruction &I,
                                                bool MayReread) const {
  StreamAccess Access = stayInPlace(I);
  auto *Load = dyn_cast<LoadInst>(&I);
  auto FoldNearby = [&](Use &Reader) {
    std::optional<StreamAccess> Read = foldRead(*Load, Reader);
    return Read && Read->Place->getParent() == I.getParent() ? Read
                                                             : std::nullopt;
  };

  if (!Load) {
    Access.Gain = getWriteGain(cast<StoreInst>(I));
  } else if (Use *Reader = getSoleUse(I)) {
    Access = FoldNearby(*Reader).value_or(Access);
  } else if (MayReread && getBits(I) == 32 && I.hasNUses(2) &&
             !I.hasOneUser()) {
    SmallVector<StreamAccess, 2> Reads;
    for (Use &Reader : I.uses())
      if (std::optional<StreamAccess> Read = FoldNearby(Reader)) {
        Read->Gain /= 2;
        Reads.push_back(*Read);
      }
    if (Reads.size() == 2)
      return Reads;
  }

  SmallVector<StreamAccess, 2> Words(getBits(I) / 32, Access);
  if (Words.size() == 2)
    Words.back().Word = std::get<1>(Words.back().Rank) = 1;
  return Words;
}
