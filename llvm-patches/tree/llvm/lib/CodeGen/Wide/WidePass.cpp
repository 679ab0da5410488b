//===-- WidePass.cpp - Lower wide integers --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The pass `wide` replaces arithmetic on wide integers with code for the best
// unit of the core. With the CRF,
//
//   %s = add i256 %a, %b   =>   %s0 = call @llvm.xise.crf.add(%a0, %b0)
//                               %s1 = call @llvm.xise.crf.addc(%a1, %b1)
//
// It runs first in the back end, after all inlining and at every level. Its
// steps:
//
//   WideGraph, WideBounds   the function as exact integers, with their bounds
//   WideResidues            the values that are needed only modulo a constant
//   WideFormulas            trees of those, each computed in one piece
//   WideRoutines            the formulas that recur, as functions
//   WideSlots               room for the results that registers do not hold
//   WideEvaluation          a formula as operations on numbers
//   WideArithmetic, WideModulus, WideUnits   those operations as limbs
//
// A formula that changes hidden state which the source may observe saves and
// restores it.
//
//===----------------------------------------------------------------------===//

#include "../XiseIR.h"
#include "WideMemory.h"
#include "WideModulus.h"
#include "WideRemarks.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/CodeGen/XisePasses.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/XiseWide.h"
#include "llvm/Pass.h"
#include "llvm/PassInfo.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include <deque>

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

namespace {

class FunctionLowering {
public:
  /// Finds the formulas, and asks for the routines that they might call.
  FunctionLowering(Function &F, const TargetMachine &TM, Library &Routines,
                   RoutineTable &Table);

  /// \p Observed is the hidden state that must stay as it is.
  void lower(StateMask Observed);

private:
  bool prefersMMul(const Integer &P);
  void chooseCalls();
  unsigned getSlotBits(const Node &N) const;
  void createJoin(const Node &Join);
  Number getLeaf(const Node &Leaf, const Formula &User, Arithmetic &A);
  void deliver(const Formula &Done, Number Result, Arithmetic &A,
               EmittedCode &Code);
  Outcome emit(const Formula &Next, const Routine *Callee, StateMask Observed);

  Function &F;
  Core C;
  bool CoreHasCRF;
  Library &Routines;
  Graph G;
  std::vector<Formula> Formulas;
  /// For each formula. Null if its code is inline.
  SmallVector<const Routine *> Callees;
  unsigned MostBitsInRegisters = 0;
  DenseMap<const Node *, AllocaInst *> Slots;
  DenseMap<const Node *, Number> Held;
  AllocaInst *Scratch = nullptr;
};

} // namespace

/// Gives each edge into a wide phi a block, in which its value is set.
static void prepareEdges(Function &F) {
  removeUnreachableBlocks(F);
  for (BasicBlock *BB : to_vector(make_pointer_range(F))) {
    if (none_of(BB->phis(),
                [&](PHINode &Phi) { return isWide(*Phi.getType(), F); }))
      continue;
    if (BB->getUniquePredecessor())
      FoldSingleEntryPHINodes(BB);
    else
      for (BasicBlock *From :
           SmallSetVector<BasicBlock *, 4>(pred_begin(BB), pred_end(BB)))
        if (isa<BranchInst, SwitchInst, InvokeInst>(From->getTerminator()))
          SplitCriticalEdge(
              From, BB,
              CriticalEdgeSplittingOptions().setMergeIdenticalEdges());
  }
}

/// Not for mere logic, nor for the short integers that the optimiser makes of
/// bit-fields and small structs.
static bool gainsFromCRF(const Formula &F) {
  return F.multipliesOrDivides() ||
         (F.getLongestBits() > ChunkBits &&
          any_of(F.Operations, [](const Node *N) {
            return !N->isConversion() &&
                   !is_contained(
                       {Node::And, Node::Or, Node::Xor, Node::CountOnes},
                       N->Op);
          }));
}

FunctionLowering::FunctionLowering(Function &F, const TargetMachine &TM,
                                   Library &Routines, RoutineTable &Table)
    : F(F), C(F, TM), CoreHasCRF(C.HasCRF), Routines(Routines) {
  rewriteRareOperations(F);
  prepareEdges(F);
  buildGraph(F, G);
  findBounds(G);
  relaxResidues(G, F, C.WordBits,
                [&](const Integer &P) { return prefersMMul(P); });
  Formulas = findFormulas(G, F, C.WordBits);
  C.HasCRF &= any_of(Formulas, gainsFromCRF);
  for (const Formula &Next : Formulas) {
    unsigned Bits = Next.getLongestBits();
    bool MayBeLong = Next.multipliesOrDivides() ||
                     (!Next.isCopy() && Bits > 4 * C.limbBits(Bits));
    Callees.push_back(MayBeLong ? &Table.request(Next, C) : nullptr);
  }
}

/// Supposes that half of the products are squares.
bool FunctionLowering::prefersMMul(const Integer &P) {
  if (!P.isOdd() || !C.fitsMMul(P.bits()))
    return false;
  Arithmetic A(*F.getEntryBlock().getTerminator(), C, Routines);
  Modulus By(A, P);
  auto Operand = [&] { return A.allocate({0, P - 1}, C.storedBits(P.bits())); };
  auto TryPlain = [&](bool IsSquare) {
    return A.tryMethod([&] {
      return By.reduceSum({{Operand(), Operand(), IsSquare}}, {}, 2 * P - 1);
    });
  };
  return 2 * getMMulCycles(alignTo(P.bits(), C.WordBits), C.WordBits) <
         TryPlain(false) + TryPlain(true);
}

void FunctionLowering::chooseCalls() {
  // In instructions. A call takes values out of the CRF, and so costs more.
  unsigned Short = C.HasCRF && !C.IsForSize ? 60 : 24;
  unsigned MostForShape = C.IsForSize ? 0 : C.HasCRF ? 3000 : 500;
  unsigned LeftForFunction = 6000;
  for (const Routine *&Callee : Callees) {
    if (!Callee)
      continue;
    unsigned Size = Callee->Contents.Instructions;
    bool IsWorthCopies = Callee->Uses == 1 ||
                         (Callee->Uses * Size <= MostForShape && Size <= 300);
    if (Size <= Short || (IsWorthCopies && Size <= LeftForFunction)) {
      LeftForFunction -= std::min(Size, LeftForFunction);
      Callee = nullptr;
    }
  }

  // Around calls, a value is best left where the callee reads and writes it.
  bool HasCalls = any_of(Callees, [](const Routine *R) { return R; });
  MostBitsInRegisters =
      C.HasCRF ? 8 * ChunkBits
               : (HasCalls || C.HasFewRegisters ? 4 : 8) * C.WordBits;
  if (C.HasCRF && HasCalls && C.IsForSize)
    MostBitsInRegisters = ChunkBits;
}

/// 0 unless \p N is held in memory.
unsigned FunctionLowering::getSlotBits(const Node &N) const {
  unsigned Bits = N.Range.bits();
  return !N.isSink() && (Bits > MostBitsInRegisters || C.isLarge(Bits))
             ? C.storedBits(Bits)
             : 0;
}

void FunctionLowering::createJoin(const Node &Join) {
  BasicBlock &BB = *Join.At->getParent();
  NumberBuilder Builder(BB.front(), C, Routines);
  const Unit &U = Builder.unitFor(Join.Range.bits());
  Limbs Parts;
  while (Parts.size() * U.Bits < Join.Range.bits())
    Parts.push_back(Builder.B.CreatePHI(U.Ty, Join.Blocks.size()));
  Held[&Join] = {Join.Range, Parts};
}

Number FunctionLowering::getLeaf(const Node &Leaf, const Formula &User,
                                 Arithmetic &A) {
  if (Leaf.Op == Node::Import)
    return A.fromValue(Leaf.Source, Leaf.Range);
  if (auto Entry = Held.find(&Leaf); Entry != Held.end())
    return Entry->second;
  WidePass.check(Leaf.Op == Node::Load &&
                     Leaf.At->getParent() == User.At->getParent(),
                 *User.At, "a formula comes after its leaves");
  auto *Load = cast<LoadInst>(Leaf.At);
  return {Leaf.Range, Load->getPointerOperand(), Load->getAlign(), Leaf.Bits};
}

void FunctionLowering::deliver(const Formula &Done, Number Result,
                               Arithmetic &A, EmittedCode &Code) {
  const Node &Target = *Done.Target;
  const Interval &Range = Done.Expression->Range;
  if (unsigned Bits = Done.getNeededBits(C);
      !Target.isSink() || Bits < Target.Bits)
    Result = A.within(Result, Range, Bits);

  if (Target.Op == Node::Export) {
    Done.At->replaceAllUsesWith(A.toValue(Result, Done.At->getType()));
  } else if (Target.Op == Node::Store) {
    auto *Store = cast<StoreInst>(Done.At);
    Code.deliver(Result, Store->getPointerOperand(), Store->getAlign(),
                 Target.Bits);
  } else if (AllocaInst *Slot = Slots.lookup(&Target)) {
    Code.deliver(Result, Slot, Slot->getAlign(), getSlotBits(Target));
    Held[&Target] = {Target.Range, Slot, Slot->getAlign(), getSlotBits(Target)};
  } else if (Target.Op == Node::Join) {
    const Limbs &Phis = Held[&Target].Parts;
    Limbs Parts =
        A.getLimbs(Result, A.unitFor(Target.Range.bits()), Phis.size());
    for (BasicBlock *To : successors(Done.At))
      if (To == Target.At->getParent())
        for (auto [Phi, Part] : zip(Phis, Parts))
          cast<PHINode>(Phi)->addIncoming(Part, Done.At->getParent());
  } else {
    Held[&Target] = Result.isInMemory()
                        ? A.inRegisters(Result, A.unitFor(Result.bits()))
                        : Result;
  }
}

Outcome FunctionLowering::emit(const Formula &Next, const Routine *Callee,
                               StateMask Observed) {
  Arithmetic A(*Next.At, C, Routines);
  if (!Next.isCopy() && Next.Expression->At->getDebugLoc())
    A.B.SetCurrentDebugLocation(Next.Expression->At->getDebugLoc());
  EmittedCode Code(A, Routines);
  SmallVector<Number> Leaves;
  for (const Node *Leaf : Next.Leaves)
    Leaves.push_back(getLeaf(*Leaf, Next, A));
  deliver(Next,
          Callee ? Callee->call(Next, Leaves, A) : evaluate(Next, Leaves, A), A,
          Code);
  Code.finish(Scratch);

  Outcome Got{Report(Code.instructions(), A, Routines)};
  Got.Saved = Got.Contents.Changed & Observed;
  if (Got.Saved)
    preserveState(
        *find_if(Code.instructions(),
                 [&](Instruction &I) { return Routines.getChangedState(I); }),
        *Next.At, Got.Saved);
  if (Callee) {
    Got.Contents = Callee->Contents;
    Got.Callee = Callee->Body;
  }
  return Got;
}

void FunctionLowering::lower(StateMask Observed) {
  chooseCalls();
  Slots = assignSlots(
      F, Formulas, [&](const Node &N) { return getSlotBits(N); },
      C.slotAlignment());
  for (const Formula &Next : Formulas)
    if (const Node &N = *Next.Target;
        N.Op == Node::Join && !Held.contains(&N) && !Slots.contains(&N))
      createJoin(N);

  OptimizationRemarkEmitter Remarks(&F);
  for (auto [Next, Callee] : zip(Formulas, Callees)) {
    Outcome Got = emit(Next, Callee, Observed);
    if (!Next.isCopy())
      WidePass.trace(*Next.Expression->At,
                     Callee ? "calls a routine of " : "emits ",
                     Got.Contents.Instructions, " instructions for");
    remarkOn(Next, Got, C, CoreHasCRF, Remarks);
  }

  for (Instruction *I : G.Replaced)
    if (!I->getType()->isVoidTy())
      I->replaceAllUsesWith(PoisonValue::get(I->getType()));
  for (Instruction *I : G.Replaced)
    I->eraseFromParent();
  removeDeadCode(F);
}

static bool hasWideValues(const Function &F) {
  return any_of(instructions(F), [&](const Instruction &I) {
    return isWide(*I.getType()->getScalarType(), F) ||
           any_of(I.operand_values(),
                  [&](const Value *V) { return isWide(*V->getType(), F); });
  });
}

static bool lowerModule(Module &M, const TargetMachine &TM,
                        bool NeedsAttribute) {
  SmallVector<Function *> Chosen;
  for (Function &F : M)
    if ((!NeedsAttribute || F.hasFnAttribute(WideAttribute)) &&
        hasWideValues(F))
      Chosen.push_back(&F);
  if (Chosen.empty())
    return false;

  // FE and ACC outlast a call, and the CRF's state does not.
  StateMask ObservedByFile = 0;
  for (const Function &F : M)
    ObservedByFile |= getReadState(F) & MWordState;

  Library Routines(M);
  RoutineTable Table(Routines);
  std::deque<FunctionLowering> Functions;
  for (Function *F : Chosen)
    Functions.emplace_back(*F, TM, Routines, Table);
  for (auto [F, Lowering] : zip(Chosen, Functions))
    Lowering.lower(ObservedByFile | getReadState(*F));
  return true;
}

const IRModulePass xise::WidePass{
    {"wide", "Lower wide integers",
     [] {
       return wrapForLegacyManager(WidePass, [](Module &M, TargetMachine &TM) {
         return lowerModule(M, TM, /*NeedsAttribute=*/true);
       });
     }},
    [](Module &M, ModuleAnalysisManager &, const TargetMachine &TM) {
      return lowerModule(M, TM, /*NeedsAttribute=*/false)
                 ? PreservedAnalyses::none()
                 : PreservedAnalyses::all();
    }};

void xise::addFirstPasses(TargetPassConfig &Config) {
  AnalysisID First =
      Pass::lookupPassInfo(StringRef("pre-isel-intrinsic-lowering"))
          ->getTypeInfo();
  Config.insertPass(First, &WidePass.ID);
  Config.insertPass(First, &UserSelectPass.ID);
  Config.insertPass(First, &FixedTimePass.ID);
}
