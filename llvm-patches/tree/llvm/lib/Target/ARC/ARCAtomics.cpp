//===-- ARCAtomics.cpp - Atomic operations on ARC -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The core is alone, and keeps its accesses in order. So an atomic operation is
// the plain one. A single access needs no more, and neither does the exchange
// of a word, which is ex. Any other runs with interrupts disabled, which a real
// core allows only in kernel mode.
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;

namespace {

struct ARCAtomics : FunctionPass {
  static char ID;

  ARCAtomics() : FunctionPass(ID) {}
  StringRef getPassName() const override { return "ARC atomic operations"; }
  bool runOnFunction(Function &F) override;
};

} // namespace

char ARCAtomics::ID = 0;

FunctionPass *llvm::createARCAtomicsPass() { return new ARCAtomics; }

static bool isSingleAccess(Instruction &I) {
  if (!isa<LoadInst, StoreInst>(I))
    return false;
  uint64_t Size = I.getDataLayout().getTypeStoreSize(getLoadStoreType(&I));
  return Size <= 4 && getLoadStoreAlignment(&I) >= Size;
}

static bool isWordExchange(const AtomicRMWInst &Update) {
  return Update.getOperation() == AtomicRMWInst::Xchg &&
         Update.getDataLayout().getTypeSizeInBits(Update.getType()) == 32 &&
         Update.getAlign() >= Align(4);
}

/// Assembly that no access moves across.
static Value *emitBarrier(IRBuilder<> &B, StringRef Text, StringRef Operands,
                          Type *Result, ArrayRef<Value *> Arguments = {}) {
  SmallVector<Type *, 2> Types;
  for (const Value *Argument : Arguments)
    Types.push_back(Argument->getType());
  return B.CreateCall(InlineAsm::get(FunctionType::get(Result, Types, false),
                                     Text, (Operands + "~{memory}").str(),
                                     /*hasSideEffects=*/true),
                      Arguments);
}

static void lowerWordExchange(AtomicRMWInst &Exchange) {
  IRBuilder<> B(&Exchange);
  Value *New =
      B.CreateBitOrPointerCast(Exchange.getValOperand(), B.getInt32Ty());
  Value *Old = emitBarrier(B, "ex\t$0, [$1]", "=r,r,0,", B.getInt32Ty(),
                           {Exchange.getPointerOperand(), New});
  Exchange.replaceAllUsesWith(
      B.CreateBitOrPointerCast(Old, Exchange.getType()));
  Exchange.eraseFromParent();
}

static void lower(Instruction &I) {
  if (auto *Update = dyn_cast<AtomicRMWInst>(&I);
      Update && isWordExchange(*Update))
    return lowerWordExchange(*Update);

  IRBuilder<> Before(&I), After(I.getNextNode());
  After.SetCurrentDebugLocation(I.getDebugLoc());
  if (isa<FenceInst>(I)) {
    emitBarrier(Before, "", "", Before.getVoidTy());
    I.eraseFromParent();
    return;
  }

  if (isSingleAccess(I)) {
    emitBarrier(Before, "", "", Before.getVoidTy());
    emitBarrier(After, "", "", After.getVoidTy());
  } else {
    emitBarrier(After, "seti\t$0", "r,", After.getVoidTy(),
                emitBarrier(Before, "clri\t$0", "=r,", Before.getInt32Ty()));
  }

  // Being volatile, an access keeps its width.
  if (auto *Load = dyn_cast<LoadInst>(&I)) {
    Load->setAtomic(AtomicOrdering::NotAtomic);
    Load->setVolatile(true);
  } else if (auto *Store = dyn_cast<StoreInst>(&I)) {
    Store->setAtomic(AtomicOrdering::NotAtomic);
    Store->setVolatile(true);
  } else if (auto *Update = dyn_cast<AtomicRMWInst>(&I)) {
    lowerAtomicRMWInst(Update);
  } else {
    lowerAtomicCmpXchgInst(cast<AtomicCmpXchgInst>(&I));
  }
}

bool ARCAtomics::runOnFunction(Function &F) {
  SmallVector<Instruction *> Atomics;
  for (Instruction &I : instructions(F))
    if (I.isAtomic())
      Atomics.push_back(&I);
  for (Instruction *I : Atomics)
    lower(*I);
  return !Atomics.empty();
}
