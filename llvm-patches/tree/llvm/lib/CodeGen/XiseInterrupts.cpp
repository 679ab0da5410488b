//===-- XiseInterrupts.cpp - Hidden state in handlers ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A step of xise-prepare. An interrupt handler copies the hidden state that it
// may change to its frame, and copies it back before it returns:
//
//   call @llvm.xise.crf.set.carry(1)    %old = call @llvm.xise.crf.get.carry()
//   ret void                        =>  store volatile %old, %slot
//                                       call @llvm.xise.crf.set.carry(1)
//                                       %new = load volatile %slot
//                                       call @llvm.xise.crf.set.carry(%new)
//                                       ret void
//
// The register files are saved elsewhere: the CRF is callee-saved in a handler,
// like the integer registers, and riscv-malu-save saves the MALU's.
//
//===----------------------------------------------------------------------===//

#include "XiseIR.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/CodeGen/XisePasses.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/TargetParser/XiseARCBoard.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::xise;

static Type *getMachineWordType(const Function &F) {
  return F.getDataLayout().getIntPtrType(F.getContext());
}

namespace {

/// A piece of state, and the intrinsics that read and write it. See XiseSavedBy
/// in IntrinsicsXise.td.
struct SavedState {
  unsigned Rank;
  Intrinsic::ID Get, Set;
  HiddenState Piece;
  /// Null unless the intrinsics are overloaded.
  Type *(*GetType)(const Function &);
};

#define GET_SavedStateTable_IMPL
#include "llvm/IR/XiseTables.inc"

/// Parts of state, each by the intrinsic that sets it and its index.
using Parts = SmallDenseSet<std::pair<Intrinsic::ID, unsigned>>;

/// Emits the saving code at one place, such as a handler's entry, together with
/// the restoring code at another.
class StateKeeper {
public:
  StateKeeper(Instruction &First, Instruction &End, bool UsesFrame)
      : Entry(&First), Exit(&End), UsesFrame(UsesFrame) {}

  /// With \p Only, of the AGU just the registers that it lists.
  void keep(StateMask Pieces, const Parts *Only = nullptr);

private:
  /// \p V at the exit. A handler stores it at the entry, and loads it again.
  /// The accesses are volatile so that the value stays out of registers, each
  /// of which the handler would have to save too.
  Value *carry(Value *V) {
    if (!UsesFrame)
      return V;
    AllocaInst *Slot = Entry.CreateAlloca(V->getType());
    if (Slot->getDataLayout().exceedsNaturalStackAlignment(Slot->getAlign()))
      Slot->setAlignment(Align(4));
    Entry.CreateAlignedStore(V, Slot, Slot->getAlign(), /*isVolatile=*/true);
    return Exit.CreateAlignedLoad(V->getType(), Slot, Slot->getAlign(),
                                  /*isVolatile=*/true);
  }
  Value *save(Intrinsic::ID Get, ArrayRef<Value *> Args = {}) {
    return carry(Entry.CreateIntrinsic(Get, {}, Args));
  }
  void restore(Intrinsic::ID Set, ArrayRef<Value *> Args = {}) {
    Exit.CreateIntrinsic(Set, {}, Args);
  }
  void keepAccumulator();
  void keepPiece(const SavedState &S, const Parts *Only);

  IRBuilder<> Entry, Exit;
  bool UsesFrame;
};

} // namespace

/// No instruction writes ACC, so this shifts its nine words out and rebuilds it
/// by multiplications: ACC = low * 1 + 2 * (high * 2^31), where high is the
/// upper eight words. That overwrites FE.
void StateKeeper::keepAccumulator() {
  restore(Intrinsic::xise_rsacc);
  restore(Intrinsic::xise_mword_set,
          {Exit.getInt32(0), save(Intrinsic::xise_shacc)});
  for (unsigned I = 1; I != FEWords; ++I)
    restore(Intrinsic::xise_mword_set, {Exit.getInt32(I), Exit.getInt32(0)});
  restore(Intrinsic::xise_mword, Exit.getInt32(1));

  for (unsigned I = 0; I != FEWords; ++I)
    restore(Intrinsic::xise_mword_set,
            {Exit.getInt32(I), save(Intrinsic::xise_shacc)});
  restore(Intrinsic::xise_mword, Exit.getInt32(1U << 31));
  restore(Intrinsic::xise_mword, Exit.getInt32(1U << 31));
}

void StateKeeper::keepPiece(const SavedState &S, const Parts *Only) {
  const Function &Handler = *Entry.GetInsertBlock()->getParent();
  const XiseConstant &Part = findIntrinsicInfo(S.Get)->Constants[0];
  PreparePass.trace(Handler, "saves state with ",
                    Intrinsic::getBaseName(S.Get));
  if (S.GetType) {
    Type *Ty = S.GetType(Handler);
    Exit.CreateIntrinsic(S.Set, Ty,
                         carry(Entry.CreateIntrinsic(S.Get, Ty, {})));
  } else if (Part.Kind == XiseConstant::Index) {
    for (unsigned I = 0; I != Part.Count; ++I)
      if (!Only || Only->contains({S.Set, I}))
        restore(S.Set, {Exit.getInt32(I), save(S.Get, Entry.getInt32(I))});
  } else {
    restore(S.Set, save(S.Get));
  }
}

void StateKeeper::keep(StateMask Pieces, const Parts *Only) {
  if (Pieces & maskOf(StateACC)) {
    keepAccumulator();
    Pieces |= maskOf(StateFE);
  }
  for (const SavedState &S : SavedStateTable)
    if (Pieces & maskOf(S.Piece))
      keepPiece(S, S.Piece == StateAGU ? Only : nullptr);
}

/// Calls \p Emit for each word of the users' state, under conditions that skip
/// those that the program does not have. Only the link knows their number.
static void forEachUserWord(Instruction *Before,
                            function_ref<void(IRBuilder<> &, Value *)> Emit) {
  constexpr unsigned WordsPerTest = 4;
  IRBuilder<> Builder(Before);
  Value *Words = Builder.CreateIntrinsic(Intrinsic::xise_user_words, {}, {});
  for (unsigned Word = 0; Word != UserStateWords; ++Word) {
    if (Word % WordsPerTest == 0)
      Builder.SetInsertPoint(SplitBlockAndInsertIfThen(
          Builder.CreateICmpUGT(Words, Builder.getInt32(Word)),
          Builder.GetInsertPoint(), /*Unreachable=*/false));
    Emit(Builder, Builder.getInt32(Word));
  }
}

static void keepUserState(Function &Handler, Instruction &Return) {
  // Only the entry block gives a variable a fixed place in the frame.
  BasicBlock &Entry = Handler.getEntryBlock();
  Instruction *First = &*Entry.getFirstNonPHIOrDbgOrAlloca();
  for (Instruction &I :
       make_early_inc_range(make_range(First->getIterator(), Entry.end())))
    if (isa<AllocaInst>(I) && cast<AllocaInst>(I).isStaticAlloca())
      I.moveBefore(First);

  Type *Word = Type::getInt32Ty(Handler.getContext());
  Value *Copy =
      IRBuilder<>(First).CreateAlloca(ArrayType::get(Word, UserStateWords));
  forEachUserWord(First, [&](IRBuilder<> &Builder, Value *Index) {
    Value *Old = Builder.CreateIntrinsic(Intrinsic::xise_user_get, {}, Index);
    Builder.CreateStore(Old, Builder.CreateGEP(Word, Copy, Index),
                        /*isVolatile=*/true);
  });
  forEachUserWord(&Return, [&](IRBuilder<> &Builder, Value *Index) {
    Value *Old = Builder.CreateLoad(Word, Builder.CreateGEP(Word, Copy, Index),
                                    /*isVolatile=*/true);
    Builder.CreateIntrinsic(Intrinsic::xise_user_set, {}, {Index, Old});
  });
}

/// The state that a handler can save.
static StateMask getSavableState() {
  StateMask Savable = maskOf(StateACC) | maskOf(StateUser);
  for (const SavedState &S : SavedStateTable)
    Savable |= maskOf(S.Piece);
  return Savable;
}

/// Whether \p I is inline assembly that may change hidden state. An empty one
/// cannot, nor can one whose only effect is its outputs.
static bool isOpaqueAssembly(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call || !Call->isInlineAsm())
    return false;
  const auto *Asm = cast<InlineAsm>(Call->getCalledOperand());
  return !Asm->getAsmString().empty() &&
         (Asm->hasSideEffects() || !Call->onlyReadsMemory());
}

/// Whether \p I is ARC's builtin sr, for a register that may be an extension's.
static bool isOpaqueWrite(const Instruction &I) {
  const IntrinsicInfo *Info = getIntrinsicInfo(I);
  if (!Info || Info->ID != Intrinsic::xise_arc_sr)
    return false;
  const auto *Address = dyn_cast<ConstantInt>(I.getOperand(1));
  return !Address || ARC::isRegisterOfExtension(Address->getZExtValue());
}

static bool mayChangeAnything(const Instruction &I) {
  return callsUserCode(I) || isOpaqueAssembly(I) || isOpaqueWrite(I);
}

/// The AGU's registers that \p F changes, unless that may be any. A stream
/// steps only a pointer that \p F has set.
static std::optional<Parts> getChangedAGURegisters(const Function &F) {
  Parts Changed;
  for (const Instruction &I : instructions(F)) {
    const IntrinsicInfo *Info = getIntrinsicInfo(I);
    Intrinsic::ID ID = Info ? Info->ID : Intrinsic::not_intrinsic;
    if (mayChangeAnything(I) || ID == Intrinsic::xise_agu_read ||
        ID == Intrinsic::xise_agu_write)
      return std::nullopt;
    if (Info && Info->Writes & maskOf(StateAGU))
      Changed.insert({ID, cast<ConstantInt>(I.getOperand(0))->getZExtValue()});
  }
  return Changed;
}

static StateMask getChangedState(const Function &F, StateMask Existing) {
  StateMask Changed = 0;
  for (const Instruction &I : instructions(F)) {
    if (mayChangeAnything(I))
      return Existing;
    if (const IntrinsicInfo *Info = getIntrinsicInfo(I))
      Changed |= Info->Writes;
    if (std::optional<user::Definition> Def = user::getDefinition(I);
        Def && Def->getStateAccesses() & user::Variable::Written)
      Changed |= maskOf(StateUser);
  }
  return Changed;
}

/// Replaces all returns with branches to a single one, in a new block.
static Instruction &mergeReturns(Function &F) {
  BasicBlock *Exit = BasicBlock::Create(F.getContext(), "restore", &F);
  for (BasicBlock &BB : F)
    if (auto *Return = dyn_cast_or_null<ReturnInst>(BB.getTerminator())) {
      IRBuilder<>(Return).CreateBr(Exit);
      Return->eraseFromParent();
    }
  return *ReturnInst::Create(F.getContext(), Exit);
}

void xise::preserveState(Function &Handler, StateMask Existing) {
  StateMask Changed = getChangedState(Handler, Existing) & getSavableState();
  // The back end refuses a handler with a result.
  if (!Changed || !Handler.getReturnType()->isVoidTy())
    return;
  std::optional<Parts> InAGU = getChangedAGURegisters(Handler);
  Instruction &Return = mergeReturns(Handler);
  StateKeeper(*Handler.getEntryBlock().getFirstInsertionPt(), Return,
              /*UsesFrame=*/true)
      .keep(Changed, InAGU ? &*InAGU : nullptr);
  if (Changed & maskOf(StateUser))
    keepUserState(Handler, Return);
}

void xise::preserveState(Instruction &First, Instruction &End,
                         StateMask Pieces) {
  StateKeeper(First, End, /*UsesFrame=*/false).keep(Pieces);
}
