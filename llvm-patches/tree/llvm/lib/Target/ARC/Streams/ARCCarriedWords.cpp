//===-- ARCCarriedWords.cpp - Reload loop-carried words -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// xy-reload replaces a phi of two loaded words by a load from the phi of their
// addresses, provided that nothing overwrites those words:
//
//   %last = phi [%first, ...], [%next, ...]      %a = phi [%p, ...], [%q, ...]
//   %next = load i32, ptr %q                =>   %last = load i32, ptr %a
//                                                %next = load i32, ptr %q
//
// It is a step of planning streams, in both xy-banks and xy-streams. The latter
// undoes it for each load that has joined no stream.
//
//===----------------------------------------------------------------------===//

#include "ARCCarriedWords.h"
#include "ARC.h"
#include "ARCStreamAccess.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

constexpr StringRef Reloaded = "xise.reloaded";

static LoadInst *asWordLoad(Value *V) {
  auto *Load = dyn_cast<LoadInst>(V);
  return Load && Load->getType()->isIntegerTy(32) &&
                 ARC::whyNoWindow(*Load).empty()
             ? Load
             : nullptr;
}

/// The block of \p Word is a loop by itself, which is entered from \p Before.
static bool reload(PHINode &Word, BasicBlock &Before, AAResults &AA) {
  BasicBlock &Body = *Word.getParent();
  LoadInst *First = asWordLoad(Word.getIncomingValueForBlock(&Before)),
           *Next = asWordLoad(Word.getIncomingValueForBlock(&Body));
  if (!First || !Next || Next->getParent() != &Body || !Word.hasOneUse() ||
      !ARC::staysUnchanged(*First, Word, AA))
    return false;
  MemoryLocation Array = MemoryLocation::getBeforeOrAfter(
      getUnderlyingObject(Next->getPointerOperand()));
  if (any_of(Body, [&](const Instruction &I) {
        return isModSet(AA.getModRefInfo(&I, Array));
      }))
    return false;

  ARC::CarriedWordsPass.check(
      Word.getNumIncomingValues() == 2, Word,
      "the loop is in simplified form, with one back edge");
  ARC::CarriedWordsPass.trace(Word, "reloads");
  IRBuilder<> B(&Word);
  PHINode *Address = B.CreatePHI(B.getPtrTy(), 2);
  Address->addIncoming(First->getPointerOperand(), &Before);
  Address->addIncoming(Next->getPointerOperand(), &Body);
  B.SetInsertPoint(Body.getFirstInsertionPt());
  LoadInst *Again = B.CreateLoad(Word.getType(), Address);
  Again->setDebugLoc(Next->getDebugLoc());
  Again->setMetadata(Reloaded, MDNode::get(B.getContext(), {}));
  Word.replaceAllUsesWith(Again);
  Word.eraseFromParent();
  RecursivelyDeleteTriviallyDeadInstructions(First);
  // Its address stays, in the new phi.
  if (Next->use_empty())
    Next->eraseFromParent();
  return true;
}

PreservedAnalyses
ARC::ReloadCarriedWordsPass::run(Function &F,
                                 FunctionAnalysisManager &Analyses) {
  bool Changed = false;
  for (Loop *L : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder())
    if (BasicBlock *Before = L->getLoopPreheader();
        Before && L->getNumBlocks() == 1)
      for (PHINode &Word : make_early_inc_range(L->getHeader()->phis()))
        Changed |= reload(Word, *Before, Analyses.getResult<AAManager>(F));
  return Changed ? PreservedAnalyses::allInSet<CFGAnalyses>()
                 : PreservedAnalyses::all();
}

static PreservedAnalyses reloadInModule(Module &M,
                                        ModuleAnalysisManager &Analyses,
                                        const TargetMachine &) {
  return createModuleToFunctionPassAdaptor(ARC::ReloadCarriedWordsPass())
      .run(M, Analyses);
}

const xise::IRModulePass ARC::CarriedWordsPass{
    {"xy-reload", "Reload loop-carried words"}, reloadInModule};

void ARC::carryReloadedWords(Function &F) {
  SmallVector<LoadInst *> Left;
  for (Instruction &I : instructions(F))
    if (isa<LoadInst>(I) && I.getMetadata(Reloaded))
      Left.push_back(cast<LoadInst>(&I));

  for (LoadInst *Again : Left) {
    Again->setMetadata(Reloaded, nullptr);
    BasicBlock *Body = Again->getParent();
    auto *Address = dyn_cast<PHINode>(Again->getPointerOperand());
    if (!Address || Address->getParent() != Body ||
        Address->getNumIncomingValues() != 2 ||
        Address->getBasicBlockIndex(Body) == -1)
      continue;
    auto Next = find_if(*Body, [&](Instruction &I) {
      return asWordLoad(&I) && getLoadStorePointerOperand(&I) ==
                                   Address->getIncomingValueForBlock(Body);
    });
    if (Next == Body->end() || &*Next == Again)
      continue;

    CarriedWordsPass.trace(*Again, "undoes a reload that is in no stream");
    unsigned Entry = 1 - Address->getBasicBlockIndex(Body);
    IRBuilder<> B(Address->getIncomingBlock(Entry)->getTerminator());
    Value *First =
        B.CreateLoad(Again->getType(), Address->getIncomingValue(Entry));
    B.SetInsertPoint(Address);
    PHINode *Word = B.CreatePHI(Again->getType(), 2);
    Word->addIncoming(First, Address->getIncomingBlock(Entry));
    Word->addIncoming(&*Next, Body);
    Again->replaceAllUsesWith(Word);
    Again->eraseFromParent();
    if (Address->use_empty())
      Address->eraseFromParent();
  }
}
