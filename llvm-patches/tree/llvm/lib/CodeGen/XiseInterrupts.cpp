//===-- XiseInterrupts.cpp - Hidden state in handlers ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An interrupt handler copies the hidden state that it may change to its frame,
// and back before it returns. The CRF is not handled here: it is callee-saved
// in a handler, like the integer registers. Nor are the MALU's registers.
//
//===----------------------------------------------------------------------===//

#include "XiseIR.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsXise.h"

using namespace llvm;
using namespace llvm::xise;

namespace {

/// State that a pair of intrinsics reads and writes by the word.
struct WordState {
  State Piece;
  unsigned Words;
  Intrinsic::ID Get, Set;
};

constexpr WordState WordStates[] = {
    {Block, BlockWords, Intrinsic::xise_present_get_block,
     Intrinsic::xise_present_set_block},
    {InverseBlock, BlockWords, Intrinsic::xise_present_get_iblock,
     Intrinsic::xise_present_set_iblock},
    {Key, KeyWords, Intrinsic::xise_present_get_key,
     Intrinsic::xise_present_set_key},
    {Multiplicand, MultiplicandWords, Intrinsic::xise_mword_get,
     Intrinsic::xise_mword_set},
};

/// Emits the saving code at a handler's entry, together with the restoring
/// code before its return.
class StateKeeper {
public:
  StateKeeper(Function &Handler, Instruction &Return)
      : Entry(&*Handler.getEntryBlock().getFirstInsertionPt()), Exit(&Return) {}

  void keep(State Pieces);

private:
  /// Stores a value of the entry, and loads it at the exit. Volatile accesses
  /// keep it out of the registers, each of which the handler would have to
  /// save.
  Value *carry(Value *V) {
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

  IRBuilder<> Entry, Exit;
};

} // namespace

/// ACC can only be shifted out, and only be rebuilt from products: its lowest
/// word times 1, and the other eight twice times 2^31. That overwrites FE.
void StateKeeper::keepAccumulator() {
  restore(Intrinsic::xise_rsacc);
  restore(Intrinsic::xise_mword_set,
          {Exit.getInt32(0), save(Intrinsic::xise_shacc)});
  for (unsigned I = 1; I != MultiplicandWords; ++I)
    restore(Intrinsic::xise_mword_set, {Exit.getInt32(I), Exit.getInt32(0)});
  restore(Intrinsic::xise_mword, Exit.getInt32(1));

  for (unsigned I = 0; I != MultiplicandWords; ++I)
    restore(Intrinsic::xise_mword_set,
            {Exit.getInt32(I), save(Intrinsic::xise_shacc)});
  restore(Intrinsic::xise_mword, Exit.getInt32(1U << 31));
  restore(Intrinsic::xise_mword, Exit.getInt32(1U << 31));
}

void StateKeeper::keep(State Pieces) {
  if (Pieces & Accumulator) {
    keepAccumulator();
    Pieces |= Multiplicand;
  }
  for (const WordState &S : WordStates)
    for (unsigned I = 0; Pieces & S.Piece && I != S.Words; ++I)
      restore(S.Set, {Exit.getInt32(I), save(S.Get, Entry.getInt32(I))});
  if (Pieces & Product) {
    restore(Intrinsic::xise_crf_mthi, save(Intrinsic::xise_crf_mfhi));
    restore(Intrinsic::xise_crf_mtlo, save(Intrinsic::xise_crf_mflo));
  }
  if (Pieces & Carry)
    restore(Intrinsic::xise_crf_set_carry, save(Intrinsic::xise_crf_get_carry));
  if (Pieces & Polynomial) {
    Type *Ty = getMALUType(Entry.getContext());
    Exit.CreateIntrinsic(
        Intrinsic::xise_malu_poly, Ty,
        carry(Entry.CreateIntrinsic(Intrinsic::xise_malu_rdpoly, Ty, {})));
  }
  if (Pieces & MMulCtl) {
    Type *Word = Entry.getIntPtrTy(Entry.GetInsertBlock()->getDataLayout());
    Exit.CreateIntrinsic(
        Intrinsic::xise_mmul_resume, Word,
        carry(Entry.CreateIntrinsic(Intrinsic::xise_mmul_pause, Word, {})));
  }
}

/// Assembly that has only its outputs to show, or no text, changes no state.
static bool isOpaqueAssembly(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call || !Call->isInlineAsm())
    return false;
  const auto *Asm = cast<InlineAsm>(Call->getCalledOperand());
  return !Asm->getAsmString().empty() &&
         (Asm->hasSideEffects() || !Call->onlyReadsMemory());
}

static State getChangedState(const Function &F, State Existing) {
  State Changed = NoState;
  for (const Instruction &I : instructions(F)) {
    if (callsUserCode(I) || isOpaqueAssembly(I))
      return Existing;
    if (std::optional<IntrinsicInfo> Info = getIntrinsicInfo(I))
      Changed |= Info->Changes;
  }
  return Changed;
}

/// Leads all returns to one in a new block. A handler has no result.
static Instruction &mergeReturns(Function &F) {
  BasicBlock *Exit = BasicBlock::Create(F.getContext(), "restore", &F);
  for (BasicBlock &BB : F)
    if (auto *Return = dyn_cast_or_null<ReturnInst>(BB.getTerminator())) {
      IRBuilder<>(Return).CreateBr(Exit);
      Return->eraseFromParent();
    }
  return *ReturnInst::Create(F.getContext(), Exit);
}

void xise::preserveState(Function &Handler, State Existing) {
  State Changed = getChangedState(Handler, Existing);
  // The back end refuses a handler with a result.
  if (!Changed || !Handler.getReturnType()->isVoidTy())
    return;
  Instruction &Return = mergeReturns(Handler);
  StateKeeper(Handler, Return).keep(Changed);
}
