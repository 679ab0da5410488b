//===-- ARCFission.cpp - A loop for each sum of products ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The core has one accumulator, and a term of any other sum takes up to four
// cycles in place of one. Filters that were unrolled by hand compute several
// outputs at once, to share their loads. arc-fission gives each sum a loop:
//
//   for (...) {                     for (...) a += x[i] * c[i];
//     a += x[i] * c[i];       =>    for (...) b += x[i + 1] * c[i];
//     b += x[i + 1] * c[i];
//   }
//
// The loop must write no memory, so that the repeated loads give the same.
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "ARCCounters.h"
#include "ARCLoopAnalyses.h"
#include "ARCTargetTransformInfo.h"
#include "Streams/ARCStreamAccess.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;

namespace {

using Slice = SmallSetVector<Instruction *, 32>;

/// A variable to which each iteration adds products, and perhaps other terms.
struct LoopSum {
  PHINode *Variable;
  /// The instructions of the loop that its value needs, itself included.
  Slice Needs;
  /// The multiplications, and the additions of their results.
  SmallPtrSet<const Instruction *, 8> Products, Additions;
};

} // namespace

/// Adds to \p Needs all that its instructions need within their block.
static void complete(Slice &Needs) {
  for (size_t Next = 0; Next != Needs.size(); ++Next)
    for (Value *Operand : Needs[Next]->operand_values())
      if (auto *Source = dyn_cast<Instruction>(Operand);
          Source && Source->getParent() == Needs[Next]->getParent())
        Needs.insert(Source);
}

static std::optional<LoopSum> matchSum(PHINode &Variable) {
  if (!Variable.getType()->isIntegerTy(32) &&
      !Variable.getType()->isIntegerTy(64))
    return std::nullopt;
  BasicBlock *Body = Variable.getParent();
  LoopSum Sum{&Variable, {}, {}, {}};
  unsigned Reached = 0;
  // Each term, with the addition that takes it.
  SmallVector<std::pair<Value *, Instruction *>> Terms{
      {Variable.getIncomingValueForBlock(Body), nullptr}};
  while (!Terms.empty()) {
    auto [Term, Addition] = Terms.pop_back_val();
    auto *I = dyn_cast<Instruction>(Term);
    Reached += I == &Variable;
    if (!I || I->getParent() != Body || (Addition && !I->hasOneUse()))
      continue;
    if (I->getOpcode() == Instruction::Add) {
      for (Value *Operand : I->operand_values())
        Terms.emplace_back(Operand, I);
    } else if (const Instruction *Product = ARC::asAccumulatedProduct(*I);
               Product && Addition) {
      Sum.Products.insert(Product);
      Sum.Additions.insert(Addition);
    }
  }
  if (Reached != 1 || Sum.Products.empty() || !Variable.hasOneUse())
    return std::nullopt;
  Sum.Needs.insert(&Variable);
  complete(Sum.Needs);
  return Sum;
}

/// About the cycles of an iteration that runs \p Work, with \p Sum in the
/// accumulator.
static unsigned countCycles(ArrayRef<Instruction *> Work, const LoopSum &Sum,
                            ScalarEvolution &SE) {
  unsigned Cycles = Sum.Products.size();
  for (Instruction *I : Work) {
    // A product outside the accumulator needs an instruction for its sign.
    if (const Instruction *Product = ARC::asAccumulatedProduct(*I);
        Product && isa<SExtInst>(I))
      Cycles += !Sum.Products.contains(Product);
    else if (!ARC::isFreeInLoop(*I, SE) && !Sum.Products.contains(I) &&
             !Sum.Additions.contains(I))
      Cycles += I->getType()->isIntegerTy(64) ? 2 : 1;
  }
  return Cycles;
}

/// Whether separate loops for \p Sums are faster. The last keeps all the other
/// work of \p Body.
static bool pays(ArrayRef<LoopSum> Sums, BasicBlock &Body, bool HasWindows,
                 ScalarEvolution &SE) {
  SmallVector<Instruction *> All(make_pointer_range(Body));
  unsigned Together = UINT_MAX, Apart = 0;
  for (const LoopSum &Sum : Sums)
    Together = std::min(Together, countCycles(All, Sum, SE));

  Slice Rest;
  for (Instruction *I : All)
    if (I->isTerminator() || I->isUsedOutsideOfBlock(&Body))
      Rest.insert(I);
  for (const LoopSum &Sum : Sums.drop_back()) {
    Apart += countCycles(Sum.Needs.getArrayRef(), Sum, SE);
    Rest.remove(
        cast<Instruction>(Sum.Variable->getIncomingValueForBlock(&Body)));
  }
  Rest.insert(Sums.back().Variable);
  complete(Rest);
  Apart += countCycles(Rest.getArrayRef(), Sums.back(), SE);

  // Each new loop has a start to pay for. Windows do, if they meet a bank.
  bool MayStream = HasWindows && all_of(All, [](const Instruction *I) {
                     return !isa<LoadInst>(I) || ARC::whyNoWindow(*I).empty();
                   });
  return Apart + (MayStream ? 0 : Sums.size() - 1) <= Together;
}

/// Empty unless there are several, of which none needs another.
static SmallVector<LoopSum, 0> findSums(BasicBlock &Body) {
  constexpr unsigned MostSums = 8;
  SmallVector<LoopSum, 0> Sums;
  for (PHINode &Variable : Body.phis())
    if (std::optional<LoopSum> Sum = matchSum(Variable))
      Sums.push_back(std::move(*Sum));
  if (Sums.size() < 2 || Sums.size() > MostSums)
    return {};

  // The next iteration is the only reader of a sum within the loop.
  for (const LoopSum &Sum : Sums)
    for (const User *U : Sum.Variable->getIncomingValueForBlock(&Body)->users())
      if (U != Sum.Variable && cast<Instruction>(U)->getParent() == &Body)
        return {};
  return Sums;
}

/// Loads again after \p L what later code needs of its last loads. Those then
/// have no other use than their products, and can become windows.
static void reloadAfter(Loop &L, ScalarEvolution &SE) {
  BasicBlock *Body = L.getHeader(), *Exit = L.getExitBlock();
  SCEVExpander Expander(SE, Body->getDataLayout(), "last",
                        /*PreserveLCSSA=*/false);
  FoldSingleEntryPHINodes(Exit);
  Instruction *After = &*Exit->getFirstInsertionPt();
  for (Instruction &I : *Body) {
    auto *Load = dyn_cast<LoadInst>(&I);
    if (!Load || !Load->isUsedOutsideOfBlock(Body))
      continue;
    const SCEV *Last =
        SE.getSCEVAtScope(Load->getPointerOperand(), L.getParentLoop());
    if (!SE.isLoopInvariant(Last, &L) ||
        !Expander.isSafeToExpandAt(Last, After))
      continue;
    Instruction *Again = Load->clone();
    Again->setOperand(0, Expander.expandCodeFor(Last, nullptr, After));
    Again->insertBefore(After);
    SE.forgetValue(Load);
    Load->replaceUsesOutsideBlock(Again, Body);
  }
}

static void removeVariable(PHINode &Variable) {
  Variable.replaceAllUsesWith(PoisonValue::get(Variable.getType()));
  RecursivelyDeleteTriviallyDeadInstructions(&Variable);
}

/// Moves the first of \p Sums from \p Body to a copy of the loop before it.
/// Returns the block that then comes before \p Body.
static BasicBlock *splitOff(ArrayRef<LoopSum> Sums, BasicBlock &Before,
                            BasicBlock &Body) {
  Function *F = Body.getParent();
  ValueToValueMapTy Copies;
  BasicBlock *Copy = CloneBasicBlock(&Body, Copies, ".sum", F);
  Copy->moveBefore(&Body);
  BasicBlock *Between = BasicBlock::Create(F->getContext(), "", F, &Body);
  BranchInst::Create(&Body, Between)
      ->setDebugLoc(Before.getTerminator()->getDebugLoc());
  for (BasicBlock *Next : successors(&Body))
    Copies[Next] = Next == &Body ? Copy : Between;
  remapInstructionsInBlocks({Copy}, Copies);
  Before.getTerminator()->replaceSuccessorWith(&Body, Copy);
  Body.replacePhiUsesWith(&Before, Between);

  Value *Result = Sums.front().Variable->getIncomingValueForBlock(&Body);
  Result->replaceUsesOutsideBlock(Copies[Result], &Body);
  removeVariable(*Sums.front().Variable);
  for (const LoopSum &Other : Sums.drop_front())
    removeVariable(*cast<PHINode>(Copies[Other.Variable]));
  return Between;
}

static bool maySplit(const Loop &L, ScalarEvolution &SE) {
  constexpr unsigned FewestIterations = 4, MaxSize = 400;
  if (L.getNumBlocks() != 1 || !L.isLoopSimplifyForm() || !L.getExitBlock() ||
      ARC::hasCall(L) || ARC::getSize(L) > MaxSize ||
      any_of(*L.getHeader(),
             [](const Instruction &I) { return I.mayHaveSideEffects(); }) ||
      !SE.hasLoopInvariantBackedgeTakenCount(&L))
    return false;
  unsigned Most = ARC::getMostIterations(L, SE);
  return !Most || Most >= FewestIterations;
}

static bool splitLoops(Function &F, const TargetMachine &TM) {
  const auto &Core = TM.getSubtarget<ARCSubtarget>(F);
  if (!Core.hasAccumulator() || F.hasOptSize())
    return false;

  // The analyses do not survive a split, so all loops are chosen first.
  SmallVector<std::pair<BasicBlock *, SmallVector<LoopSum, 0>>> Chosen;
  {
    ARC::LoopAnalyses Is(F);
    for (Loop *L : Is.Loops.getLoopsInPreorder()) {
      if (!maySplit(*L, Is.SE))
        continue;
      SmallVector<LoopSum, 0> Sums = findSums(*L->getHeader());
      if (Sums.empty() || !pays(Sums, *L->getHeader(),
                                Core.hasXY() && !Core.noXYStreams(), Is.SE))
        continue;
      reloadAfter(*L, Is.SE);
      Chosen.emplace_back(L->getHeader(), std::move(Sums));
    }
  }

  for (auto &[Body, Sums] : Chosen) {
    ARC::FissionPass.trace(*Body->getTerminator(), "makes ", Sums.size(),
                           " loops of one");
    BasicBlock *Before =
        *find_if(predecessors(Body),
                 [Self = Body](BasicBlock *BB) { return BB != Self; });
    for (ArrayRef<LoopSum> Left = Sums; Left.size() != 1;
         Left = Left.drop_front())
      Before = splitOff(Left, *Before, *Body);
  }
  return !Chosen.empty();
}

const xise::IRFunctionPass ARC::FissionPass{
    {"arc-fission", "ARC loop fission"}, splitLoops, /*IsOptional=*/true};
