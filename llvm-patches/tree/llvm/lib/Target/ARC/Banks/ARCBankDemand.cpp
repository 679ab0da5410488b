//===-- ARCBankDemand.cpp - What the banks would save ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Plans each function's streams twice: as if all arrays lay in banks, and as if
// none did. The difference, weighted by how often the code runs, is what an
// array loses outside the banks. Functions are visited callees first, so that a
// parameter's costs pass on to the arguments of each call.
//
//===----------------------------------------------------------------------===//

#include "ARCBankDemand.h"
#include "ARCTargetMachine.h"
#include "Streams/ARCStreamPlan.h"
#include "Streams/ARCWordCopy.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"

using namespace llvm;
using namespace llvm::ARC;

namespace {

using Costs = std::array<double, 4>;

class DemandFinder {
public:
  DemandFinder(FunctionAnalysisManager &Analyses, const ARCTargetMachine &TM)
      : Analyses(Analyses), TM(TM) {}
  BankDemand find(Module &M);

private:
  void countCalls(Function &F);
  void addCost(Value &Pointer, const Costs &Cost, Instruction &Site);
  void addConflict(Value &First, Value &Second, double Cost, Function &F);
  void addConflicts(ArrayRef<Stream> Streams, Function &F);
  void addAlignment(const AddressPattern &Pattern, const Function &F);
  void addStreams(Function &F);
  void addCopy(MemCpyInst &Copy, double Runs);
  void addCall(CallBase &Call, double Runs);

  FunctionAnalysisManager &Analyses;
  const ARCTargetMachine &TM;
  /// How often each function and each call runs. Recursion is left out.
  DenseMap<const Value *, double> Counts;
  SmallPtrSet<const Function *, 16> Counted;
  /// What depends on a function's parameters, and so passes to its callers.
  DenseMap<const Function *, BankDemand> Open;
  DenseMap<const Value *, Align> Alignments;
  /// For each function, how many calls it has and where the next call's share
  /// of its open conflicts starts.
  DenseMap<const Function *, size_t> CallSites, NextConflict;
  BankDemand Result;
};

} // namespace

static Costs outside(double Cycles) { return {Cycles, 0, 0, 0}; }

static SmallVector<Value *> getObjects(Value &Pointer) {
  SmallVector<const Value *> Objects;
  getUnderlyingObjects(&Pointer, Objects, nullptr, /*MaxLookup=*/0);
  SmallVector<Value *> Known;
  for (const Value *Object : Objects)
    if (isa<GlobalVariable, AllocaInst, Argument>(Object))
      Known.push_back(const_cast<Value *>(Object));
  return Known;
}

/// Whether \p Object is a parameter whose bank depends on what the callers
/// pass.
static bool isOpen(const Value *Object) {
  return isa<Argument>(Object) && getWish(*Object) != Bank::X &&
         getWish(*Object) != Bank::Y;
}

void DemandFinder::addCost(Value &Pointer, const Costs &Cost,
                           Instruction &Site) {
  SmallVector<Value *> Objects = getObjects(Pointer);
  for (Value *Object : Objects) {
    BankDemand &Owner =
        isa<Argument>(Object) ? Open[Site.getFunction()] : Result;
    BankDemand::Object &Entry = Owner.Objects[Object];
    if (!Entry.Site || Cost.front() > Entry.Cost.front())
      Entry.Site = &Site;
    for (auto [Sum, Part] : zip(Entry.Cost, Cost))
      Sum += Part / double(Objects.size());
    Entry.IsPointedTo |= Object != &Pointer || isa<CallBase>(Site);
  }
}

/// Up to this many pairs of arrays, each pair gets its own conflict. Beyond
/// that, a sample of linear size carries the cost of all.
constexpr size_t MostPairs = 256;

void DemandFinder::addConflict(Value &First, Value &Second, double Cost,
                               Function &F) {
  SmallVector<Value *> Firsts = getObjects(First), Seconds = getObjects(Second);
  size_t Count = Firsts.size() * Seconds.size();
  auto Add = [&](Value *A, Value *B) {
    (isOpen(A) || isOpen(B) ? Open[&F] : Result).Conflicts[{A, B}] +=
        Cost / double(Count);
  };
  if (Count <= MostPairs) {
    for (Value *A : Firsts)
      for (Value *B : Seconds)
        Add(A, B);
    return;
  }

  // Each array conflicts with two neighbours on the other side. That connects
  // them all in a chain, so the cheapest choice still gives each side one bank.
  size_t Longer = std::max(Firsts.size(), Seconds.size());
  Count = 2 * Longer;
  for (size_t Index = 0; Index != Longer; ++Index)
    for (size_t Partner : {Index, Index + 1})
      Add(Firsts[Index % Firsts.size()], Seconds[Partner % Seconds.size()]);
}

void DemandFinder::addConflicts(ArrayRef<Stream> Streams, Function &F) {
  using Read = std::pair<const Stream *, const StreamAccess *>;
  DenseMap<std::pair<const Instruction *, unsigned>, Read> Firsts;
  DenseMap<const Stream *, BankDemand::Reading> Readings;
  for (const Stream &S : Streams)
    for (const StreamAccess &Access : S.Accesses) {
      auto *Load = dyn_cast<LoadInst>(Access.Inst);
      if (Load)
        Readings[&S].Loads.push_back(Load);
      if (!Access.Consumer)
        continue;
      auto [First, IsFirst] =
          Firsts.try_emplace({Access.Consumer, Access.Word}, &S, &Access);
      if (IsFirst)
        continue;
      auto [Other, OtherAccess] = First->second;
      double Cost = Counts[&F] * S.Iterations;
      // Two reads through one pointer always hit the same bank, even if the
      // array has a copy in each.
      if (Other == &S) {
        addCost(*S.Pattern.Object, {0, Cost, Cost, Cost}, *Load);
        continue;
      }
      addConflict(*Other->Pattern.Object, *S.Pattern.Object, Cost, F);
      Readings[&S].Partners.push_back(cast<LoadInst>(OtherAccess->Inst));
      Readings[Other].Partners.push_back(Load);
    }

  for (const Stream &S : Streams)
    if (isa<GlobalVariable>(S.Pattern.Object))
      Result.Objects[S.Pattern.Object].Readings.push_back(Readings[&S]);
}

void DemandFinder::addAlignment(const AddressPattern &Pattern,
                                const Function &F) {
  if (auto Rings = findVariablesToAlign(*Pattern.Object, Pattern.getAlignment(),
                                        F.getDataLayout(), Unplaced::InBank))
    for (const GlobalVariable *Ring : *Rings)
      Alignments[Ring] = std::max(Alignments[Ring], Pattern.getAlignment());
}

void DemandFinder::addStreams(Function &F) {
  StreamPlanner Planner = StreamPlanner::create(F, Analyses);
  for (double Share : {1, 0}) {
    std::vector<Stream> Streams = Planner.plan(
        [&](const Value &) { return BankFinder::Location{Share, Bank::None}; },
        Share == 1 ? Unplaced::InBank : Unplaced::InOrdinaryMemory);
    for (const Stream &S : Streams) {
      addCost(*S.Pattern.Object,
              outside(Counts[&F] * (Share == 1 ? S.Gain : -S.Gain)),
              *S.Accesses.front().Inst);
      addAlignment(S.Pattern, F);
    }
    if (Share == 1)
      addConflicts(Streams, F);
  }
  for (Instruction &I : instructions(F))
    if (MemCpyInst *Copy = asWordCopy(I))
      addCopy(*Copy, Counts[&F] * Planner.Runs.get(*I.getParent()));
}

/// A guess at the words behind a pointer, where nothing else is known.
constexpr double UsualWords = 32;

void DemandFinder::addCopy(MemCpyInst &Copy, double Runs) {
  const auto *Length = dyn_cast<ConstantInt>(Copy.getLength());
  double Words = Length ? double(Length->getZExtValue()) / 4 : UsualWords;
  for (Value *Side : {Copy.getRawSource(), Copy.getRawDest()})
    addCost(*Side, outside(Runs * Words), Copy);
}

void DemandFinder::addCall(CallBase &Call, double Runs) {
  Function &Callee = *Call.getCalledFunction(), &F = *Call.getFunction();
  double Share = Counts[&Callee] > 0 ? Runs / Counts[&Callee] : 0;
  // Insert the caller's entry first, so that no later insertion invalidates the
  // reference to the callee's. The two differ, as recursive calls are not
  // counted.
  Open.try_emplace(&F);
  const BankDemand &Needs = Open[&Callee];

  for (Argument &Parameter : Callee.args()) {
    if (Parameter.hasByValAttr())
      continue;
    Costs Cost = Needs.Objects.lookup(&Parameter).Cost;
    for (double &Part : Cost)
      Part *= Share;
    std::optional<Bank> Wish = getWish(Parameter);
    if (Wish && Callee.isDeclaration())
      Cost.front() = Runs * UsualWords;
    if (Wish == Bank::X || Wish == Bank::Y)
      Cost[unsigned(Wish == Bank::X ? Bank::Y : Bank::X)] = Cost.front();
    if (Cost != Costs())
      addCost(*Call.getArgOperand(Parameter.getArgNo()), Cost, Call);
  }

  auto Passed = [&](Value *Object) {
    auto *Parameter = dyn_cast<Argument>(Object);
    return Parameter && Parameter->getParent() == &Callee && isOpen(Object)
               ? Call.getArgOperand(Parameter->getArgNo())
               : Object;
  };
  // If the callee has many conflicts, each call takes only a share of them,
  // scaled up, so that the total stays linear.
  size_t All = Needs.Conflicts.size();
  size_t Count = All <= MostPairs ? All : divideCeil(All, CallSites[&Callee]);
  size_t &Next = NextConflict[&Callee];
  for (size_t Left = Count; Left != 0; --Left, Next = (Next + 1) % All) {
    auto [Pair, Cost] = Needs.Conflicts.begin()[Next];
    // A cost is divided each time that a pointer may name several arrays.
    // Dropping tiny costs keeps a long chain of calls from pairing all its
    // arrays.
    constexpr double Negligible = 0.01;
    if (Cost < Negligible)
      continue;
    addConflict(*Passed(Pair.first), *Passed(Pair.second),
                Cost * Share * (double(All) / double(Count)), F);
  }
}

void DemandFinder::countCalls(Function &F) {
  constexpr double Most = 1e9;
  Counted.insert(&F);
  double Runs =
      std::min(Counts[&F] + (Counts[&F] == 0 || F.hasAddressTaken()), Most);
  Counts[&F] = Runs;
  Analyses.invalidate(F, LoopSimplifyPass().run(F, Analyses));
  Frequencies Blocks(F, Analyses);
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallBase>(&I);
        Call && Call->getCalledFunction() && !Call->getIntrinsicID() &&
        !Counted.contains(Call->getCalledFunction())) {
      double CallRuns = Runs * Blocks.get(*I.getParent());
      Counts[Call] = CallRuns;
      Counts[Call->getCalledFunction()] += CallRuns;
      ++CallSites[Call->getCalledFunction()];
    }
}

BankDemand DemandFinder::find(Module &M) {
  auto MayPlace = [&](const Function &F) {
    const ARCSubtarget &Core = *TM.getSubtargetImpl(F);
    return !F.isDeclaration() && Core.hasXY() && whyNoStreams(F, Core).empty();
  };
  if (none_of(M, MayPlace))
    return {};

  CallGraph Graph(M);
  SmallVector<Function *> CalleesFirst;
  for (auto Cycle = scc_begin(&Graph); !Cycle.isAtEnd(); ++Cycle)
    for (const CallGraphNode *Node : *Cycle)
      if (Function *F = Node->getFunction(); F && !F->isDeclaration())
        CalleesFirst.push_back(F);
  for (Function *F : reverse(CalleesFirst))
    countCalls(*F);

  for (Function *F : CalleesFirst) {
    if (MayPlace(*F))
      addStreams(*F);
    for (Instruction &I : instructions(*F))
      if (Counts.contains(&I))
        addCall(cast<CallBase>(I), Counts[&I]);
  }
  for (auto [Pair, Cost] : Result.Conflicts)
    for (Value *Object : {Pair.first, Pair.second})
      Result.Objects.insert({Object, {}});
  for (auto &[Object, Wants] : Result.Objects)
    Wants.Alignment = Alignments.lookup(Object);
  return std::move(Result);
}

BankDemand BankDemand::find(Module &M, FunctionAnalysisManager &Analyses,
                            const ARCTargetMachine &TM) {
  return DemandFinder(Analyses, TM).find(M);
}
