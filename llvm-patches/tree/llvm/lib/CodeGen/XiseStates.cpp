//===-- XiseStates.cpp - Thread state machines ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A state machine is a loop around a switch, whose cases set the next state to
// a constant. xise-thread-states gives each such constant its own copy of the
// blocks that lead back to the switch. The copy ends in a jump to the case:
//
//   loop: %s = phi [0, %entry], [1, %a], ...        a:      ...
//         %c = load i8, ptr %p                =>            br label %loop.1
//         switch %s [0: %a, 1: %b]                  loop.1: %c = load i8, ptr
//         %p
//   a:    ...                                               br label %b
//         br label %loop
//
// LLVM's dfa-jump-threading has the same aim, but it enumerates paths, which
// takes exponential time, and it branches on any select. This pass looks at a
// bounded number of blocks for each constant, and keeps the branch-free rule.
//
//===----------------------------------------------------------------------===//

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/XisePasses.h"
#include "llvm/CodeGen/XiseTuning.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/XiseBranchFree.h"
#include "llvm/Transforms/InstCombine/InstCombine.h"
#include "llvm/Transforms/Scalar/CorrelatedValuePropagation.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Scalar/JumpThreading.h"
#include "llvm/Transforms/Scalar/SimplifyCFG.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"

using namespace llvm;
using namespace llvm::xise;

namespace {

/// The most instructions that are copied for one edge, and in one function.
constexpr unsigned MostCopiedForEdge = 40, MostCopiedInFunction = 800;

/// The most operands of phis and selects, and the most blocks, that may carry a
/// state. InstCombine would take cubic time for copies of a longer phi.
constexpr unsigned MostStateValues = 512, MostStateBlocks = 2048;

/// A block, a phi that holds the state there, and its value.
using KnownState = std::tuple<BasicBlock *, PHINode *, ConstantInt *>;

class StateThreader {
public:
  StateThreader(SwitchInst &Switch, unsigned &Budget)
      : Switch(Switch), Budget(Budget) {}

  /// Returns whether the function has changed.
  bool run();

private:
  bool findStateValues();
  bool findCarriers();
  std::optional<KnownState> findStart(BasicBlock *From, BasicBlock *To) const;
  std::optional<KnownState> follow(KnownState State, BasicBlock *To) const;
  bool decidesSwitch(KnownState State) const {
    return std::get<0>(State) == Switch.getParent() &&
           std::get<1>(State) == Switch.getCondition();
  }
  void plan(KnownState Start);
  void copyBlocks();
  void redirect(BasicBlock &From, std::optional<KnownState> State);
  void repairPhis();
  void repairUses();
  BasicBlock *getOriginal(BasicBlock *BB) const {
    BasicBlock *Original = Originals.lookup(BB);
    return Original ? Original : BB;
  }

  SwitchInst &Switch;
  unsigned &Budget;
  /// The phis whose values may reach the switch, and the selects among them
  /// that may become branches.
  SmallSetVector<PHINode *, 16> Phis;
  SmallSetVector<SelectInst *, 8> Selects;
  /// Each of those phis with each block in which it is on its way there.
  DenseSet<std::pair<BasicBlock *, PHINode *>> Carriers;
  MapVector<KnownState, BasicBlock *> Copies;
  DenseMap<BasicBlock *, BasicBlock *> Originals;
  MapVector<Instruction *, SmallVector<Instruction *, 4>> Versions;
};

} // namespace

/// About how many instructions a copy of \p BB takes, or too many if there may
/// be none.
static unsigned getCostOfCopy(const BasicBlock &BB) {
  constexpr unsigned Impossible = MostCopiedForEdge + 1;
  if (BB.isEHPad() || !isa<BranchInst, SwitchInst>(BB.getTerminator()))
    return Impossible;
  unsigned Cost = 0;
  for (const Instruction &I : BB.instructionsWithoutDebug()) {
    const auto *Call = dyn_cast<CallBase>(&I);
    if (isa<AllocaInst, NoAliasScopeDeclInst>(I) || I.getType()->isTokenTy() ||
        (Call && (Call->cannotDuplicate() || Call->isConvergent())))
      return Impossible;
    // A wide operation is many instructions.
    Cost += isa<PHINode>(I) ? 0 : 1 + I.getType()->getScalarSizeInBits() / 64;
    if (Cost >= Impossible)
      break;
  }
  return Cost;
}

/// Makes a branch and a phi of \p Select.
static void branchOnState(SelectInst &Select) {
  ThreadStatesPass.trace(Select, "restores the branch of");
  IRBuilder<> B(&Select);
  Value *Condition = Select.getCondition();
  if (!isGuaranteedNotToBeUndefOrPoison(Condition))
    Condition = B.CreateFreeze(Condition);
  BasicBlock *Head = Select.getParent();
  Instruction *Then = SplitBlockAndInsertIfThen(
      Condition, &Select, false, Select.getMetadata(LLVMContext::MD_prof));
  B.SetInsertPoint(&Select);
  PHINode *Phi = B.CreatePHI(Select.getType(), 2);
  Phi->addIncoming(Select.getTrueValue(), Then->getParent());
  Phi->addIncoming(Select.getFalseValue(), Head);
  Select.replaceAllUsesWith(Phi);
  Select.eraseFromParent();
}

/// Fills Phis and Selects. Fails unless they choose among several constants.
bool StateThreader::findStateValues() {
  Phis.clear();
  Selects.clear();
  SmallPtrSet<Value *, 8> Constants;
  unsigned Count = 0;
  for (SmallVector<Value *> Left{Switch.getCondition()}; !Left.empty();) {
    Value *V = Left.pop_back_val();
    if (isa<ConstantInt>(V))
      Constants.insert(V);
    else if (auto *Phi = dyn_cast<PHINode>(V); Phi && Phis.insert(Phi))
      append_range(Left, Phi->incoming_values());
    else if (auto *Select = dyn_cast<SelectInst>(V);
             Select && mayBecomeBranch(*Select) &&
             !Select->hasMetadata(LLVMContext::MD_unpredictable) &&
             Selects.insert(Select))
      Left.append({Select->getTrueValue(), Select->getFalseValue()});
    if (++Count > MostStateValues)
      return false;
  }
  return !Phis.empty() && Constants.size() > 1;
}

bool StateThreader::findCarriers() {
  SmallVector<std::pair<BasicBlock *, PHINode *>> Left;
  auto Reach = [&](BasicBlock *BB, Value *V) {
    if (auto *Phi = dyn_cast<PHINode>(V);
        Phi && Carriers.insert({BB, Phi}).second)
      Left.emplace_back(BB, Phi);
  };
  Reach(Switch.getParent(), Switch.getCondition());
  while (!Left.empty() && Carriers.size() <= MostStateBlocks) {
    auto [BB, Phi] = Left.pop_back_val();
    for (BasicBlock *Before : predecessors(BB))
      Reach(Before, Phi->DoPHITranslation(BB, Before));
  }
  return Left.empty();
}

/// The constant that the edge itself gives the state.
std::optional<KnownState> StateThreader::findStart(BasicBlock *From,
                                                   BasicBlock *To) const {
  for (PHINode &Phi : To->phis())
    if (Carriers.contains({To, &Phi}))
      if (auto *New = dyn_cast<ConstantInt>(Phi.getIncomingValueForBlock(From)))
        return KnownState{To, &Phi, New};
  return std::nullopt;
}

/// What is still known of \p State after the edge to \p To.
std::optional<KnownState> StateThreader::follow(KnownState State,
                                                BasicBlock *To) const {
  auto [From, Holder, Known] = State;
  if (decidesSwitch(State))
    return std::nullopt;
  for (PHINode &Phi : To->phis())
    if (Carriers.contains({To, &Phi}) &&
        Phi.getIncomingValueForBlock(From) == Holder)
      return KnownState{To, &Phi, Known};
  if (Holder->getParent() != To && Carriers.contains({To, Holder}))
    return KnownState{To, Holder, Known};
  return std::nullopt;
}

/// Adds the blocks from \p Start to the switch to Copies, if they are small.
void StateThreader::plan(KnownState Start) {
  SmallSetVector<KnownState, 8> Way;
  Way.insert(Start);
  unsigned Cost = 0, NewCost = 0;
  for (unsigned I = 0; I != Way.size(); ++I) {
    KnownState State = Way[I];
    BasicBlock *BB = std::get<0>(State);
    unsigned Own =
        getCostOfCopy(*BB) + !decidesSwitch(State) * succ_size(BB) / 4;
    Cost += Own;
    NewCost += Copies.count(State) ? 0 : Own;
    if (Cost > MostCopiedForEdge || NewCost > Budget)
      return;
    if (!decidesSwitch(State))
      for (BasicBlock *Next : successors(BB))
        if (std::optional<KnownState> Later = follow(State, Next))
          Way.insert(*Later);
  }
  if (none_of(Way, [&](KnownState State) { return decidesSwitch(State); }))
    return;
  Budget -= NewCost;
  for (KnownState State : Way)
    Copies.insert({State, nullptr});
}

/// The copies' phis, and their uses of other blocks' values, stay as they are.
void StateThreader::copyBlocks() {
  for (auto &[State, Copy] : Copies) {
    BasicBlock *BB = std::get<0>(State);
    ValueToValueMapTy Map;
    Copy = CloneBasicBlock(BB, Map, ".state", BB->getParent());
    Copy->moveAfter(BB);
    Originals[Copy] = BB;
    for (auto [Old, New] : zip(*BB, *Copy)) {
      RemapFlags Flags = RF_IgnoreMissingLocals | RF_NoModuleLevelChanges;
      RemapDbgRecordRange(BB->getModule(), New.getDbgRecordRange(), Map, Flags);
      if (!isa<PHINode>(New))
        RemapInstruction(&New, Map, Flags);
      if (!Old.getType()->isVoidTy())
        Versions[&Old].push_back(&New);
    }
    if (decidesSwitch(State)) {
      Instruction *End = Copy->getTerminator();
      IRBuilder<>(End).CreateBr(
          Switch.findCaseValue(std::get<2>(State))->getCaseSuccessor());
      End->eraseFromParent();
    }
  }
}

/// Leads each edge of \p From to the copy for what is known on it.
void StateThreader::redirect(BasicBlock &From,
                             std::optional<KnownState> State) {
  Instruction *End = From.getTerminator();
  if (!isa<BranchInst, SwitchInst>(End))
    return;
  for (unsigned I = 0; I != End->getNumSuccessors(); ++I) {
    BasicBlock *To = End->getSuccessor(I);
    for (std::optional<KnownState> Next :
         {findStart(getOriginal(&From), To),
          State ? follow(*State, To) : std::nullopt})
      if (BasicBlock *Copy = Next ? Copies.lookup(*Next) : nullptr) {
        End->setSuccessor(I, Copy);
        break;
      }
  }
}

/// Gives each edge the entry that the original edge had.
void StateThreader::repairPhis() {
  for (BasicBlock &BB : *Switch.getFunction())
    for (PHINode &Phi : BB.phis()) {
      SmallDenseMap<BasicBlock *, Value *> Entries;
      while (unsigned Count = Phi.getNumIncomingValues()) {
        BasicBlock *From = Phi.getIncomingBlock(Count - 1);
        Entries[From] = Phi.removeIncomingValue(Count - 1, false);
      }
      for (BasicBlock *From : predecessors(&BB))
        Phi.addIncoming(Entries.lookup(getOriginal(From)), From);
    }
}

void StateThreader::repairUses() {
  for (auto &[Old, Others] : Versions) {
    SmallVector<Use *> Uses;
    for (Use &U : Old->uses()) {
      auto *User = cast<Instruction>(U.getUser());
      if (isa<PHINode>(User) || User->getParent() != Old->getParent())
        Uses.push_back(&U);
    }
    SSAUpdater Updater;
    Updater.Initialize(Old->getType(), Old->getName());
    Updater.AddAvailableValue(Old->getParent(), Old);
    for (Instruction *New : Others)
      Updater.AddAvailableValue(New->getParent(), New);
    for (Use *U : Uses)
      Updater.RewriteUse(*U);
    Updater.UpdateDebugValues(Old);
  }
}

bool StateThreader::run() {
  if (!findStateValues())
    return false;
  bool HadSelects = !Selects.empty();
  for (SelectInst *Select : Selects)
    branchOnState(*Select);
  if (!findStateValues() || !findCarriers())
    return HadSelects;

  for (PHINode *Phi : Phis)
    for (BasicBlock *From : Phi->blocks())
      if (std::optional<KnownState> Start = findStart(From, Phi->getParent());
          Start && isa<BranchInst, SwitchInst>(From->getTerminator()))
        plan(*Start);
  if (Copies.empty())
    return HadSelects;

  Function &F = *Switch.getFunction();
  ThreadStatesPass.trace(F, "threads a switch, with ", Copies.size(),
                         " copies of blocks");
  copyBlocks();
  for (BasicBlock &BB : F)
    if (!Originals.contains(&BB))
      redirect(BB, std::nullopt);
  for (auto &[State, Copy] : Copies)
    redirect(*Copy, State);
  repairPhis();
  repairUses();
  return true;
}

static bool threadSwitches(Function &F, FunctionAnalysisManager &Analyses) {
  SmallVector<WeakVH> Switches;
  for (BasicBlock &BB : F)
    if (auto *Switch = dyn_cast<SwitchInst>(BB.getTerminator());
        Switch && isa<PHINode, SelectInst>(Switch->getCondition()) &&
        Analyses.getResult<LoopAnalysis>(F).getLoopFor(&BB))
      Switches.emplace_back(Switch);

  // Each switch that is threaded takes a walk over the function.
  constexpr unsigned MostSwitches = 16;
  unsigned Budget = MostCopiedInFunction, Count = 0;
  for (Value *Switch : Switches)
    if (Switch && Count != MostSwitches &&
        StateThreader(*cast<SwitchInst>(Switch), Budget).run()) {
      EliminateUnreachableBlocks(F);
      ++Count;
    }
  return Count != 0;
}

static PreservedAnalyses threadStates(Module &M, ModuleAnalysisManager &Outer,
                                      const TargetMachine &TM) {
  auto &Analyses =
      Outer.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  PreservedAnalyses Preserved = PreservedAnalyses::all();
  for (Function &F : M) {
    // Without the rule and without tuning, the code is the stock compiler's.
    if (F.isDeclaration() || !mayGrow(F) || F.hasOptNone() ||
        !(isBranchFree(F) || isTuned(F, TM)) || !threadSwitches(F, Analyses))
      continue;
    Preserved = PreservedAnalyses::none();
    Analyses.invalidate(F, Preserved);
    // The known state also decides the loop's other tests of it.
    FunctionPassManager Cleanup;
    Cleanup.addPass(
        InstCombinePass(InstCombineOptions().setVerifyFixpoint(false)));
    Cleanup.addPass(JumpThreadingPass());
    Cleanup.addPass(CorrelatedValuePropagationPass());
    Cleanup.addPass(SimplifyCFGPass());
    Cleanup.addPass(EarlyCSEPass(/*UseMemorySSA=*/true));
    Cleanup.run(F, Analyses);
  }
  return Preserved;
}

const IRModulePass xise::ThreadStatesPass{
    {"xise-thread-states", "Thread state machines"},
    threadStates,
    /*IsOptional=*/true};
