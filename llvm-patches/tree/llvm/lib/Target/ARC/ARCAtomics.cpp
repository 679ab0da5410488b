//===-- ARCAtomics.cpp - Atomic operations on ARC -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// There is one core, and it keeps its accesses in order. So arc-atomics makes
// each atomic operation the plain one. A single load or store needs only
// compiler barriers, and the exchange of a word is the instruction ex. Any
// other operation runs with interrupts disabled, which a real core allows only
// in kernel mode:
//
//                                     %saved = call @llvm.xise.arc.clri()
//   %old = atomicrmw add %p, 1   =>   %old = load i32, ptr %p
//                                     %new = add i32 %old, 1
//                                     store i32 %new, ptr %p
//                                     call @llvm.xise.arc.seti(%saved)
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/TargetParser/XiseARCBoard.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;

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
  bool IsUncached =
      Exchange.getPointerAddressSpace() == ARC::UncachedAddressSpace;
  Value *Old =
      emitBarrier(B, IsUncached ? "ex.di\t$0, [$1]" : "ex\t$0, [$1]", "=r,r,0,",
                  B.getInt32Ty(), {Exchange.getPointerOperand(), New});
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
    After.CreateIntrinsic(
        Intrinsic::xise_arc_seti, {},
        Before.CreateIntrinsic(Intrinsic::xise_arc_clri, {}, {}));
  }

  // The access becomes volatile, so that later passes do not split or narrow
  // it.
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

static bool lowerAtomics(Function &F, const TargetMachine &) {
  SmallVector<Instruction *> Atomics;
  for (Instruction &I : instructions(F))
    if (I.isAtomic())
      Atomics.push_back(&I);
  if (Atomics.empty())
    return false;

  for (Instruction *I : Atomics) {
    ARC::AtomicsPass.trace(*I, "lowers");
    lower(*I);
  }
  for (const Instruction &I : instructions(F))
    ARC::AtomicsPass.check(!I.isAtomic(), I, "no atomic operation is left");
  return true;
}

const xise::IRFunctionPass ARC::AtomicsPass{
    {"arc-atomics", "ARC atomic operations",
     xise::createLegacyPass<AtomicsPass>},
    lowerAtomics};
