//===-- RISCVXiseCopies.cpp - Short copies without a call -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Selection calls memcpy for more than eight stores, and so for nine bytes of
// unknown alignment. The call takes several times as long as the bytes would.
// In a loop, riscv-short-copies has such a copy expanded:
//
//   call @llvm.memcpy(%to, %from, 16)  =>  call @llvm.memcpy.inline(..., 16)
//
//===----------------------------------------------------------------------===//

#include "RISCVXisePasses.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/CodeGen/XiseTuning.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

static bool expandShortCopies(Function &F, const TargetMachine &TM) {
  constexpr uint64_t MostBytes = 24;
  if (!xise::mayGrow(F) || !xise::isTuned(F, TM))
    return false;
  bool Changed = false;
  for (auto Blocks = scc_begin(&F); !Blocks.isAtEnd(); ++Blocks) {
    if (!Blocks.hasCycle())
      continue;
    for (BasicBlock *BB : *Blocks)
      for (Instruction &I : *BB) {
        auto *Copy = dyn_cast<MemCpyInst>(&I);
        auto *Size = Copy ? dyn_cast<ConstantInt>(Copy->getLength()) : nullptr;
        if (!Size || Size->getValue().ugt(MostBytes))
          continue;
        RISCVXise::ShortCopiesPass.trace(I, "expands");
        Copy->setCalledFunction(Intrinsic::getDeclaration(
            F.getParent(), Intrinsic::memcpy_inline,
            {Copy->getRawDest()->getType(), Copy->getRawSource()->getType(),
             Size->getType()}));
        Changed = true;
      }
  }
  return Changed;
}

const xise::IRFunctionPass RISCVXise::ShortCopiesPass{
    {"riscv-short-copies", "Expand short copies in loops",
     xise::createLegacyPass<RISCVXise::ShortCopiesPass>},
    expandShortCopies,
    /*IsOptional=*/true};
