//===-- ARCStreamPlan.cpp - Which accesses make a stream ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finds the families of accesses in each loop and block, and splits each into
// streams. It tries the whole family as one stream, its reads and writes apart,
// and chains of equal stride, and keeps the split that saves the most cycles.
//
//===----------------------------------------------------------------------===//

#include "ARCStreamPlan.h"
#include "ARCCarriedWords.h"
#include "ARCSubtarget.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/TargetParser/XiseARCBoard.h"
#include "llvm/Transforms/Utils/LCSSA.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;
using namespace llvm::ARC;

static bool usesUnit(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call)
    return false;
  if (const auto *Asm = dyn_cast<InlineAsm>(Call->getCalledOperand()))
    return StringRef(Asm->getAsmString()).contains_insensitive("agu_");
  if (is_contained({Intrinsic::xise_arc_lr, Intrinsic::xise_arc_sr},
                   Call->getIntrinsicID())) {
    const auto *Address =
        dyn_cast<ConstantInt>(Call->getArgOperand(Call->arg_size() - 1));
    return Address && isRegisterOfAGU(Address->getZExtValue());
  }
  return Call->getCalledOperand()->getName().starts_with("llvm.xise.agu.");
}

StringRef ARC::whyNoStreams(const Function &F, const ARCSubtarget &Core) {
  if (Core.noXYStreams())
    return "streaming is switched off";
  if (F.hasOptNone() || F.hasMinSize())
    return "the function is not optimised for speed";
  if (any_of(instructions(F), usesUnit))
    return "the function programs the AGU itself";
  return "";
}

StreamPlanner StreamPlanner::create(Function &F,
                                    FunctionAnalysisManager &Analyses) {
  FunctionPassManager Passes;
  Passes.addPass(LoopSimplifyPass());
  Passes.addPass(LCSSAPass());
  Passes.addPass(ReloadCarriedWordsPass());
  Passes.run(F, Analyses);
  return {F, Analyses};
}

StreamPlanner::StreamPlanner(Function &F, FunctionAnalysisManager &Analyses)
    : Runs(F, Analyses), F(F), Loops(Analyses.getResult<LoopAnalysis>(F)),
      Dominators(Analyses.getResult<DominatorTreeAnalysis>(F)),
      SE(Analyses.getResult<ScalarEvolutionAnalysis>(F)),
      AA(Analyses.getResult<AAManager>(F)) {
  ReversePostOrderTraversal<const Function *> Order(&F);
  IsIrreducible = containsIrreducibleCFG<const BasicBlock *>(Order, Loops);
  unsigned Position = 0;
  for (const BasicBlock *BB : Order) {
    for (const Instruction &I : BB->instructionsWithoutDebug())
      Positions[&I] = ++Position;
    if (any_of(*BB, mayCall))
      for (const Loop *L = Loops.getLoopFor(BB); L; L = L->getParentLoop())
        LoopsWithCalls.insert(L);
  }
}

Loop *StreamPlanner::getScope(const BasicBlock &BB) const {
  Loop *Scope = nullptr;
  for (Loop *L = Loops.getLoopFor(&BB); L && !LoopsWithCalls.contains(L);
       L = L->getParentLoop())
    if (L->isLoopSimplifyForm())
      Scope = L;
  return Scope;
}

//===----------------------------------------------------------------------===//
// Streams
//===----------------------------------------------------------------------===//

/// The instructions that serve nothing but the address of \p Pattern.
static unsigned countAddressWork(const AddressPattern &Pattern, const Loop &L) {
  return count_if(Pattern.Computation, [&](const Instruction *I) {
    return !isa<PHINode, GetElementPtrInst, CastInst>(I) &&
           all_of(I->users(), [&](const User *U) {
             return isa<GetElementPtrInst>(U) ||
                    is_contained(Pattern.Computation, U) ||
                    !L.contains(cast<Instruction>(U));
           });
  });
}

std::optional<Stream>
StreamPlanner::makeStream(const StreamFamily &All,
                          ArrayRef<StreamAccess> Accesses) const {
  // Writing a pointer takes a cycle, and a modifier two.
  constexpr unsigned ModifierCycles = 2, MostWindows = 6;
  if (Accesses.size() < (All.L ? 1 : 2))
    return std::nullopt;
  Stream S;
  S.L = All.L;
  S.Pattern = All.Pattern;
  S.Pattern.Index = Accesses.front().Index;
  S.Pattern.Offset = Accesses.front().Offset;
  S.Accesses.assign(Accesses.begin(), Accesses.end());

  auto Distance = [&](const StreamAccess &From, const StreamAccess &To) {
    return SE.getAddExpr(
        SE.getMinusSCEV(To.Index, From.Index),
        SE.getConstant(S.Pattern.Index->getType(),
                       uint32_t(To.Offset) - uint32_t(From.Offset)));
  };
  for (auto [From, To] : zip(Accesses, Accesses.drop_front()))
    S.Steps.push_back(Distance(From, To));
  S.Steps.push_back(
      S.L ? SE.getAddExpr(S.Pattern.Stride,
                          Distance(Accesses.back(), Accesses.front()))
          : S.Steps.back());
  for (const SCEV *&Step : S.Steps) {
    const auto *Bytes = dyn_cast<SCEVConstant>(Step);
    if (Bytes && S.Pattern.Mode == AddressMode::Modulo)
      Step = Bytes = cast<SCEVConstant>(
          SE.getConstant(Bytes->getAPInt().trunc(S.Pattern.Bits).sext(32)));
    if (Bytes && Bytes->getAPInt().isSignedIntN(16))
      continue;
    if (S.LongStep && S.LongStep != Step)
      return std::nullopt;
    S.LongStep = Step;
  }
  unsigned Windows =
      SmallPtrSet<const SCEV *, 8>(S.Steps.begin(), S.Steps.end()).size();

  const BasicBlock &Body = *Accesses.front().Place->getParent();
  const Loop *Scope = getScope(Body);
  double EachIteration = S.L ? countAddressWork(S.Pattern, *S.L) : 0;
  for (const StreamAccess &Access : Accesses)
    EachIteration += Access.Gain;
  // An array of numbers that is out of sight may lie in a bank. That counts
  // only if the iterations are no slower elsewhere, so that at most the set-up
  // is lost.
  constexpr double Likelihood = 1.0 / 3;
  if (S.L && All.Location.IsOpen && EachIteration >= 0 &&
      !S.Pattern.Stride->isZero() &&
      getLoadStoreType(Accesses.front().Inst)->isIntegerTy())
    EachIteration +=
        Likelihood * (1 - All.Location.Share) * double(Accesses.size());
  S.Iterations = Runs.get(Body);
  S.Gain =
      S.Iterations * EachIteration -
      Runs.get(S.L ? *S.L->getLoopPreheader() : Body) * (S.LongStep ? 2 : 1) -
      Runs.get(Scope ? *Scope->getLoopPreheader() : Body) * ModifierCycles *
          Windows;
  // Frequencies are rounded, so a tie may look like a small gain.
  if (Windows > MostWindows || S.Gain < 0.01 * S.Iterations)
    return std::nullopt;
  return S;
}

/// Takes from \p Rest the longest sequence that has one stride.
static SmallVector<StreamAccess> takeChain(SmallVector<StreamAccess> &Rest) {
  constexpr size_t MostStrides = 16;
  SmallSetVector<uint32_t, MostStrides> Strides;
  for (size_t To = 1; To < Rest.size(); ++To)
    for (size_t From = To - std::min<size_t>(To, 3); From != To; ++From)
      if (Strides.size() < MostStrides)
        Strides.insert(uint32_t(Rest[To].Offset) - uint32_t(Rest[From].Offset));

  // A sequence is its last access, which links to the one before.
  struct Sequence {
    size_t Last = 0, Length = 0;
  };
  Sequence Best{0, 1};
  SmallVector<size_t> BestLinks(Rest.size());
  for (uint32_t Stride : Strides) {
    // The longest sequences so far, keyed by the offset that would continue
    // them.
    DenseMap<int64_t, Sequence> Chains;
    SmallVector<size_t> Links;
    size_t LengthBefore = Best.Length;
    for (auto [Index, Access] : enumerate(Rest)) {
      Sequence Start = std::exchange(Chains[Access.Offset], {});
      Sequence Chain{Index, Start.Length + 1};
      Links.push_back(Start.Last);
      if (Chain.Length > Best.Length)
        Best = Chain;
      Sequence &Rival = Chains[int32_t(uint32_t(Access.Offset) + Stride)];
      if (Chain.Length > Rival.Length)
        Rival = Chain;
    }
    if (Best.Length != LengthBefore)
      BestLinks = std::move(Links);
  }

  BitVector IsTaken(Rest.size());
  for (; Best.Length != 0; --Best.Length, Best.Last = BestLinks[Best.Last])
    IsTaken.set(Best.Last);
  SmallVector<StreamAccess> Chain, Others;
  for (auto [Index, Access] : enumerate(Rest))
    (IsTaken[Index] ? Chain : Others).push_back(Access);
  Rest = std::move(Others);
  return Chain;
}

std::vector<Stream> StreamPlanner::choose(const StreamFamily &All) const {
  constexpr unsigned MostChains = 32;
  enum Cut { Whole, ByDirection, ByStride };
  std::vector<Stream> Cuts[3];
  double Gains[3] = {};
  auto Try = [&](Cut Way, ArrayRef<StreamAccess> Accesses) {
    if (std::optional<Stream> S = makeStream(All, Accesses)) {
      Gains[Way] += S->Gain;
      Cuts[Way].push_back(std::move(*S));
    }
  };

  Try(Whole, All.Accesses);
  for (bool IsRead : {true, false}) {
    SmallVector<StreamAccess> Rest;
    copy_if(
        All.Accesses, std::back_inserter(Rest),
        [&](const StreamAccess &Access) { return Access.isRead() == IsRead; });
    Try(ByDirection, Rest);
    for (unsigned Count = 0; !Rest.empty() && Count != MostChains; ++Count)
      Try(ByStride, takeChain(Rest));
  }
  return Cuts[max_element(Gains) - Gains];
}

/// Chooses for each of \p Rows alone, unless one pointer serves them better.
std::vector<Stream>
StreamPlanner::chooseForRows(ArrayRef<const StreamFamily *> Rows) const {
  std::vector<Stream> Apart;
  StreamFamily All = *Rows.front();
  All.Accesses.clear();
  for (const StreamFamily *Row : Rows) {
    append_range(Apart, choose(*Row));
    All.Accesses.append(Row->Accesses);
  }
  if (Rows.size() == 1)
    return Apart;
  stable_sort(All.Accesses);
  std::optional<Stream> Together = makeStream(All, All.Accesses);
  double Gain = 0;
  for (const Stream &S : Apart)
    Gain += S.Gain;
  return Together && Together->Gain > Gain ? std::vector{*Together} : Apart;
}

StringRef StreamPlanner::whyNoGain(StreamFamily All) const {
  for (StreamAccess &Access : All.Accesses)
    Access.Gain += 1 - All.Location.Share;
  if (!choose(All).empty())
    return "it is not known to lie in a bank, and elsewhere a window costs as "
           "much as a load or a store";
  if (all_of(All.Accesses, [](const StreamAccess &A) { return A.Gain <= 0; }))
    return "a window would need a move, which costs as much as a load or a "
           "store";
  return "the set-up would cost more cycles than it saves";
}

//===----------------------------------------------------------------------===//
// Loops and blocks
//===----------------------------------------------------------------------===//

StringRef StreamPlanner::whyNotInLoop(const Instruction &I,
                                      const Loop &L) const {
  if (LoopsWithCalls.contains(&L))
    return "the loop makes a call, which the AGU's state does not survive";
  if (IsIrreducible || !L.isLoopSimplifyForm())
    return "the function jumps into a loop";
  if (Loops.getLoopFor(I.getParent()) != &L ||
      !Dominators.dominates(I.getParent(), L.getLoopLatch()))
    return "the access does not happen in every turn";
  return "";
}

StringRef StreamPlanner::whyNotFrom(Instruction &I,
                                    const AddressPattern &Pattern,
                                    const Loop &L) const {
  const SCEV *Address = SE.getSCEV(getLoadStorePointerOperand(&I));
  if (Pattern.Mode != AddressMode::Linear &&
      getLoadStoreType(&I)->isIntegerTy(64) &&
      (Pattern.Bits < 3 ||
       SE.getMinTrailingZeros(SE.removePointerBase(Address)) < 3))
    return "the two words of an element might wrap around apart";
  if (SE.getMinTrailingZeros(SE.removePointerBase(Pattern.Base)) <
          Pattern.Bits ||
      !findVariablesToAlign(*Pattern.Object, Pattern.getAlignment(),
                            F.getDataLayout(), WhereUnplaced))
    return "a ring or a bit-reversed array must be aligned to its size";
  SCEVExpander Expander(SE, F.getDataLayout(), "");
  Expander.disableCanonicalMode(); // As ARCStreaming.cpp does.
  const Instruction *Before = L.getLoopPreheader()->getTerminator();
  if (!Expander.isSafeToExpandAt(Pattern.getStart(SE), Before) ||
      !Expander.isSafeToExpandAt(Pattern.Stride, Before))
    return "its address cannot be computed before the loop";
  return "";
}

/// The optimiser has hoisted some loads out of \p L. Reading those words
/// through a window in every iteration costs nothing, and frees their
/// registers.
void StreamPlanner::addHoistedLoads(const Loop &L,
                                    FamilyBuilder &Builder) const {
  constexpr double SpareRegisters = 18;
  SmallVector<std::pair<AddressPattern, StreamAccess>> Found;
  SmallPtrSet<const LoadInst *, 16> Seen;
  for (BasicBlock *BB : L.blocks())
    for (Instruction &I : *BB)
      for (Value *Source : I.operand_values()) {
        if (isa<ZExtInst, SExtInst>(Source))
          Source = cast<User>(Source)->getOperand(0);
        auto *Load = dyn_cast<LoadInst>(Source);
        if (!Load || L.contains(Load) || !whyNotInLoop(I, L).empty() ||
            !Seen.insert(Load).second)
          continue;
        auto Read = AccessFinder(Positions, AA).findLateRead(*Load);
        auto Pattern =
            findAddressPattern(*Load->getPointerOperand(), &L, SE, Dominators);
        if (Read && Read->Place->getParent() == BB && Pattern &&
            whyNotFrom(*Load, *Pattern, L).empty())
          Found.emplace_back(*Pattern, *Read);
      }

  for (auto &[Pattern, Read] : Found) {
    Read.Gain =
        Runs.get(*Read.Inst->getParent()) / Runs.get(*Read.Place->getParent()) +
        std::max(0.0, 1 - SpareRegisters / double(Found.size()));
    Builder.add(Pattern, Read);
  }
}

void StreamPlanner::planLoop(Loop &L,
                             const DenseSet<const Instruction *> &Taken,
                             Locator Locate, std::vector<Stream> &Streams) {
  SmallVector<std::pair<Instruction *, AddressPattern>> Found;
  SmallPtrSet<const Instruction *, 8> AddressWork;
  for (BasicBlock *BB : L.blocks()) {
    for (Instruction &I : *BB) {
      if (Loops.getLoopFor(BB) != &L || !isa<LoadInst, StoreInst>(I) ||
          Taken.contains(&I))
        continue;
      StringRef Why = whyNoWindow(I);
      if (Why.empty())
        Why = whyNotInLoop(I, L);
      std::optional<AddressPattern> Pattern;
      if (Why.empty()) {
        Pattern = findAddressPattern(*getLoadStorePointerOperand(&I), &L, SE,
                                     Dominators);
        Why = Pattern ? whyNotFrom(I, *Pattern, L)
                      : "its address has no constant stride";
      }
      if (!Why.empty() || !Pattern) {
        Misses.push_back({&I, Why});
        continue;
      }
      AddressWork.insert(Pattern->Computation.begin(),
                         Pattern->Computation.end());
      Found.emplace_back(&I, *Pattern);
    }
  }

  FamilyBuilder Builder(&L, Locate, SE);
  Builder.MayRunInPairs = gainsByPairs(L, SE) && getsCounter(L, SE, Dominators);
  for (auto &[I, Pattern] : Found)
    if (!AddressWork.contains(I))
      for (const StreamAccess &Access :
           AccessFinder(Positions, AA).find(*I, Builder.isInBank(Pattern)))
        Builder.add(Pattern, Access);
  if (L.isInnermost())
    addHoistedLoads(L, Builder);

  std::vector<StreamFamily> Families = Builder.finish();
  for (ArrayRef<const StreamFamily *> Rows : groupRows(Families)) {
    std::vector<Stream> Chosen = chooseForRows(Rows);
    append_range(Streams, Chosen);
    const StreamFamily &All = *Rows.front();
    const Instruction *First = All.Accesses.front().Inst;
    if (Chosen.empty() && L.contains(First))
      Misses.push_back({First, whyNoGain(All)});
  }
}

void StreamPlanner::planBlock(BasicBlock &BB,
                              const DenseSet<const Instruction *> &Taken,
                              Locator Locate,
                              std::vector<Stream> &Streams) const {
  FamilyBuilder Builder(nullptr, Locate, SE);
  for (Instruction &I : BB) {
    if (mayCall(I) || I.isTerminator()) {
      for (const StreamFamily &All : Builder.finish())
        append_range(Streams, choose(All));
    } else if (isa<LoadInst, StoreInst>(I) && !Taken.contains(&I) &&
               whyNoWindow(I).empty()) {
      if (auto Pattern = findAddressPattern(*getLoadStorePointerOperand(&I),
                                            nullptr, SE, Dominators))
        for (const StreamAccess &Access :
             AccessFinder(Positions, AA).find(I, Builder.isInBank(*Pattern)))
          Builder.add(*Pattern, Access);
    }
  }
}

std::vector<Stream> StreamPlanner::plan(Locator Locate, Unplaced Where) {
  WhereUnplaced = Where;
  Misses.clear();
  std::vector<Stream> Streams;
  DenseSet<const Instruction *> Taken;
  // Inner loops first, as they may claim loads of the outer ones.
  SmallVector<Loop *, 4> OuterFirst = Loops.getLoopsInPreorder();
  for (Loop *L : reverse(OuterFirst)) {
    size_t First = Streams.size();
    planLoop(*L, Taken, Locate, Streams);
    for (const Stream &S : drop_begin(Streams, First))
      for (const StreamAccess &Access : S.Accesses)
        Taken.insert(Access.Inst);
  }
  for (BasicBlock &BB : F)
    if (Dominators.isReachableFromEntry(&BB))
      planBlock(BB, Taken, Locate, Streams);
  return Streams;
}
