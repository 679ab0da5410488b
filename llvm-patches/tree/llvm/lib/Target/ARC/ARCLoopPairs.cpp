//===-- ARCLoopPairs.cpp - Two iterations at a time -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A short iteration has nothing to do while it waits for its last load, but the
// next iteration's loads could run then. So arc-counters unrolls such a loop
// once, whatever its count:
//
//                                     if (n & 1)
//                                       sum += *a++ * *b++;
//   for (; n; n--)             =>     for (n /= 2; n; n--) {
//     sum += *a++ * *b++;               sum += *a++ * *b++;
//                                       sum += *a++ * *b++;
//                                     }
//
// LLVM's unroller would leave an index for the odd iteration, which strength
// reduction then keeps. Here the addresses already have their final form.
//
//===----------------------------------------------------------------------===//

#include "ARCCounters.h"
#include "ARCLoopAnalyses.h"
#include "ARCTargetTransformInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

static bool readsWindow(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && Call->getIntrinsicID() == Intrinsic::xise_agu_load;
}

/// Whether all the work in the one block of \p L needs all its loads.
static bool waitsForLoad(const Loop &L, ScalarEvolution &SE) {
  unsigned Loads = 0;
  // For each instruction, a bit for each load that it needs.
  DenseMap<const Value *, unsigned> Needs;
  SmallVector<unsigned> Work;
  for (Instruction &I : *L.getHeader()) {
    if (isa<PHINode>(I))
      continue;
    unsigned Own = isa<LoadInst>(I) ? 1U << Loads++ : 0;
    for (const Value *Operand : I.operand_values())
      Own |= Needs.lookup(Operand);
    Needs[&I] = Own;
    if (!isa<LoadInst>(I) && !readsWindow(I) && !ARC::isFreeInLoop(I, SE))
      Work.push_back(Own);
  }
  return Loads &&
         all_of(Work, [&](unsigned Own) { return Own + 1 == 1U << Loads; });
}

bool ARC::gainsByPairs(const Loop &L, ScalarEvolution &SE) {
  constexpr unsigned MaxSize = 12, FewestIterations = 16;
  if (L.getNumBlocks() != 1 || L.getHeader()->getParent()->hasOptSize() ||
      hasUnrollTransformation(&L) & TM_Disable || getSize(L) > MaxSize ||
      SE.getSmallConstantTripCount(&L) ||
      any_of(*L.getHeader(), [](const Instruction &I) {
        return I.mayHaveSideEffects() && !readsWindow(I);
      }))
    return false;
  unsigned Most = getMostIterations(L, SE);
  return (!Most || Most >= FewestIterations) && waitsForLoad(L, SE);
}

/// A copy of \p Body without its branch, for an iteration that is entered from
/// \p From. \p Copies gets what each value becomes.
static BasicBlock *copyIteration(BasicBlock &Body, BasicBlock &From,
                                 ValueToValueMapTy &Copies) {
  BasicBlock *Copy = CloneBasicBlock(&Body, Copies, ".pair", Body.getParent());
  for (PHINode &Variable : Body.phis()) {
    auto *Unused = cast<PHINode>(Copies[&Variable]);
    Copies[&Variable] = Variable.getIncomingValueForBlock(&From);
    Unused->eraseFromParent();
  }
  remapInstructionsInBlocks({Copy}, Copies);
  auto *Test = dyn_cast<Instruction>(
      cast<BranchInst>(Copy->getTerminator())->getCondition());
  Copy->getTerminator()->eraseFromParent();
  // It would keep the old counter alive.
  if (Test && Test->getParent() == Copy &&
      cast<BranchInst>(Body.getTerminator())->getCondition()->hasOneUse())
    Test->eraseFromParent();
  return Copy;
}

static Value *getCopy(Value *Original, const ValueToValueMapTy &Copies) {
  Value *Copy = Copies.lookup(Original);
  return Copy ? Copy : Original;
}

/// Gives an odd count its first iteration between \p Test and \p Start.
static BasicBlock *runOddIteration(Loop &L, Value &Count, BasicBlock &Test,
                                   BasicBlock &Start, LoopInfo &Loops) {
  BasicBlock &Body = *L.getHeader(), &Exit = *L.getExitBlock();
  ValueToValueMapTy Copies;
  BasicBlock *Odd = copyIteration(Body, Start, Copies);
  Odd->moveBefore(&Start);

  IRBuilder<> B(Test.getTerminator());
  B.CreateCondBr(B.CreateIsNotNull(B.CreateAnd(&Count, 1)), Odd, &Start);
  B.SetInsertPoint(Odd);
  Test.getTerminator()->eraseFromParent();
  B.CreateCondBr(B.CreateICmpEQ(&Count, B.getInt32(1)), &Exit, &Start);

  B.SetInsertPoint(&Start, Start.begin());
  for (PHINode &Variable : Body.phis()) {
    PHINode *First = B.CreatePHI(Variable.getType(), 2);
    First->addIncoming(Variable.getIncomingValueForBlock(&Start), &Test);
    First->addIncoming(
        getCopy(Variable.getIncomingValueForBlock(&Body), Copies), Odd);
    Variable.setIncomingValueForBlock(&Start, First);
  }
  for (PHINode &Result : Exit.phis())
    Result.addIncoming(getCopy(Result.getIncomingValueForBlock(&Body), Copies),
                       Odd);
  if (Loop *Outer = L.getParentLoop())
    Outer->addBasicBlockToLoop(Odd, Loops);
  return Odd;
}

static void doubleBody(BasicBlock &Body, BasicBlock &Exit) {
  ValueToValueMapTy Copies;
  BasicBlock *Second = copyIteration(Body, Body, Copies);
  for (BasicBlock *Next : {&Body, &Exit})
    for (PHINode &Phi : Next->phis())
      Phi.setIncomingValueForBlock(
          &Body, getCopy(Phi.getIncomingValueForBlock(&Body), Copies));
  Body.splice(Body.getTerminator()->getIterator(), Second);
  Second->eraseFromParent();
}

Value *ARC::runInPairs(Loop &L, Value &Count, LoopAnalyses &Is) {
  BasicBlock &Body = *L.getHeader(), *Test = L.getLoopPreheader();
  formDedicatedExitBlocks(&L, &Is.Dominators, &Is.Loops, nullptr, false);
  formLCSSA(L, Is.Dominators, &Is.Loops, &Is.SE);
  Is.SE.forgetLoop(&L);
  BasicBlock &Exit = *L.getExitBlock();
  for (PHINode &Result : Exit.phis())
    Is.SE.forgetLcssaPhiWithNewPredecessor(&L, &Result);

  BasicBlock *Start =
      SplitBlock(Test, Test->getTerminator(), &Is.Dominators, &Is.Loops);
  BasicBlock *Odd = runOddIteration(L, Count, *Test, *Start, Is.Loops);
  Is.Dominators.addNewBlock(Odd, Test);
  Is.Dominators.changeImmediateDominator(&Exit, Test);
  doubleBody(Body, Exit);
  return IRBuilder<>(Start->getTerminator()).CreateLShr(&Count, 1);
}
