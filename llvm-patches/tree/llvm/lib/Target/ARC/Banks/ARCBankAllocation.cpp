//===-- ARCBankAllocation.cpp - Giving variables their banks --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// xy-banks gives variables their banks, by setting their sections. For two
// arrays that one loop multiplies:
//
//   @a = global [64 x i32] ...        @a = ..., section ".x_ccm.auto.bss.a"
//   @b = global [64 x i32] ...   =>   @b = ..., section ".y_ccm.auto.bss.b"
//
// Pinned variables take their room first. ARCBankDemand estimates what a bank
// would save for each of the others, ARCBankCandidates says which may move, and
// XiseBankSolver shares out the remaining room. The link may choose otherwise,
// and may also move the arrays that are left here and that other files reach.
//
//===----------------------------------------------------------------------===//

#include "ARCBankCandidates.h"
#include "ARCBankDemand.h"
#include "ARCBankExposure.h"
#include "ARCTargetMachine.h"
#include "ARCXY.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"
#include <cmath>

using namespace llvm;
using namespace llvm::ARC;
using xy::BankProblem;

static cl::opt<bool> ServesNoDevice(
    "xy-serves-no-device", cl::Hidden,
    cl::desc(
        "Promise that the file gives no other file's address to a device"));

namespace {

class BankAllocator {
public:
  BankAllocator(Module &M, FunctionAnalysisManager &Analyses,
                const ARCTargetMachine &TM)
      : M(M), Analyses(Analyses), TM(TM) {}
  void run();

private:
  void pinLocals();
  BankProblem pose(BankCandidates &Candidates);
  void checkSolution(const BankProblem &Problem) const;
  void explainProblem(const BankProblem &Problem) const;
  std::string getReason(unsigned Index, const BankProblem &Problem,
                        const BankProblem::Conflict *Worst) const;
  void explain(const BankProblem &Problem) const;
  void apply(Value &Object, Bank B) const;
  void copyToY(GlobalVariable &Table) const;
  void checkRoom(Bank B) const;

  Value &getObject(unsigned Index) const {
    return *Demand.Objects.begin()[Index].first;
  }
  Instruction *getSite(unsigned Index) const {
    return Demand.Objects.begin()[Index].second.Site;
  }

  Module &M;
  FunctionAnalysisManager &Analyses;
  const ARCTargetMachine &TM;
  BankDemand Demand;
  /// For each object of the demand.
  std::vector<Bank> Banks;
  /// Why each object may not move to a bank. Empty if it may, or is pinned.
  std::vector<StringRef> WhyFixed;
};

} // namespace

/// The bank that the user has put \p Object in. Bank::XY leaves the choice.
static Bank getPin(const Value &Object) {
  const auto *Variable = dyn_cast<GlobalVariable>(&Object);
  if (Variable && !getWish(Object))
    return getPlacement(*Variable);
  return isa<AllocaInst>(Object) ? Bank::None
                                 : getWish(Object).value_or(Bank::None);
}

static bool isDefinition(const Value &Object) {
  const auto *Variable = dyn_cast<GlobalVariable>(&Object);
  return Variable && !Variable->isDeclaration();
}

void BankAllocator::pinLocals() {
  BankCandidates Candidates(M, TM);
  SmallVector<std::pair<AllocaInst *, Bank>> Moving;
  for (Function &F : M)
    for (Instruction &I : instructions(F)) {
      auto *Local = dyn_cast<AllocaInst>(&I);
      std::optional<Bank> Wish = Local ? getWish(I) : std::nullopt;
      if (!Wish)
        continue;
      if (StringRef Why = Candidates.whyOnStack(*Local); !Why.empty())
        M.getContext().diagnose(DiagnosticInfoInlineAsm(
            "a pinned local variable of '" + F.getName() +
                "' stays on the stack: " + Why + "; declare it static",
            DS_Warning));
      else
        Moving.emplace_back(Local, *Wish);
    }
  for (auto [Local, Wish] : Moving)
    pin(makeStatic(*Local), Wish);
}

//===----------------------------------------------------------------------===//
// The problem
//===----------------------------------------------------------------------===//

/// Whether \p Load addresses \p Table directly, so that it can be redirected to
/// a copy.
static bool readsByName(const LoadInst *Load, const Value &Table) {
  const Value *Address = Load->getPointerOperand();
  while (const auto *Element = dyn_cast<GEPOperator>(Address))
    Address = Element->getPointerOperand();
  return Address == &Table;
}

/// The room that \p Object would take in a bank, where its rings are aligned.
static uint64_t getRoomInBank(const Value &Object,
                              const BankDemand::Object &Wants) {
  return alignTo(getFootprint(Object), Wants.Alignment);
}

static bool mayCopy(const Value &Object, const BankDemand::Object &Wants) {
  constexpr unsigned MostBytes = 1024;
  const auto *Table = dyn_cast<GlobalVariable>(&Object);
  return Table && Table->isConstant() && !Wants.IsPointedTo &&
         getRoomInBank(Object, Wants) <= MostBytes &&
         all_of(Wants.Readings, [&](const BankDemand::Reading &Stream) {
           return all_of(Stream.Loads, [&](const LoadInst *Load) {
             return readsByName(Load, Object);
           });
         });
}

static int64_t toCycles(double Cost) {
  constexpr double Most = 1e12;
  return std::llround(std::clamp(Cost, 0.0, Most));
}

BankProblem BankAllocator::pose(BankCandidates &Candidates) {
  // More than all other costs together.
  constexpr int64_t Pinned = int64_t(1) << 52;
  BankProblem Problem;
  Problem.RoomInX = getSize(Bank::X);
  Problem.RoomInY = getSize(Bank::Y);
  for (const GlobalVariable &Variable : M.globals())
    if (Bank Pin = getPin(Variable); Pin == Bank::X || Pin == Bank::Y) {
      int64_t &Room = Pin == Bank::X ? Problem.RoomInX : Problem.RoomInY;
      Room = std::max<int64_t>(Room - int64_t(getFootprint(Variable)), 0);
    }

  DenseMap<const Value *, unsigned> Indices;
  for (const auto &[Object, Wants] : Demand.Objects) {
    Indices[Object] = Problem.Objects.size();
    BankProblem::Object &Entry = Problem.Objects.emplace_back();
    Entry.Cost.fill(BankProblem::Never);
    Bank Pin = getPin(*Object);
    WhyFixed.push_back(Pin != Bank::None       ? ""
                       : isa<Argument>(Object) ? "it is a parameter"
                                               : Candidates.whyNoBank(*Object));
    if (Pin == Bank::X || Pin == Bank::Y) {
      Entry.Cost[unsigned(Pin)] = 0;
      continue;
    }
    Entry.Cost.front() = toCycles(Wants.Cost.front());
    if (Pin == Bank::XY ? !isDefinition(*Object) : !WhyFixed.back().empty())
      continue;

    Entry.Size = int64_t(getRoomInBank(*Object, Wants));
    for (Bank B : {Bank::X, Bank::Y})
      Entry.Cost[unsigned(B)] = toCycles(Wants.Cost[unsigned(B)]);
    if (Pin == Bank::XY)
      Entry.Cost.front() = Pinned / int64_t(Demand.Objects.size());
    else if (mayCopy(*Object, Wants)) // The 1 breaks a tie against it.
      Entry.Cost.back() = toCycles(Wants.Cost.back()) + 1;
  }
  for (auto [Pair, Cost] : Demand.Conflicts)
    Problem.Conflicts.push_back(
        {Indices[Pair.first], Indices[Pair.second], toCycles(Cost)});
  return Problem;
}

//===----------------------------------------------------------------------===//
// Remarks
//===----------------------------------------------------------------------===//

static std::string getPlace(Bank B) {
  if (B == Bank::None)
    return "ordinary memory";
  return B == Bank::XY ? "both banks" : "bank " + getName(B).str();
}

void BankAllocator::explainProblem(const BankProblem &Problem) const {
  auto Say = [&](unsigned Index, auto Text) {
    if (Instruction *Site = getSite(Index))
      Analyses
          .getResult<OptimizationRemarkEmitterAnalysis>(*Site->getFunction())
          .emit([&] {
            return OptimizationRemarkAnalysis(XYRemarks, "Demand", Site)
                   << describe(getObject(Index)) << Text();
          });
  };
  for (unsigned Index : seq<unsigned>(Problem.Objects.size()))
    if (const BankProblem::Object &Object = Problem.Objects[Index]; Object.Size)
      Say(Index, [&] {
        return " of " + itostr(Object.Size) + " bytes loses " +
               itostr(toCycles(Demand.Objects.begin()[Index].second.Cost[0])) +
               " cycles outside the banks";
      });
  for (const BankProblem::Conflict &Pair : Problem.Conflicts)
    Say(Pair.First, [&] {
      return " and " + describe(getObject(Pair.Second)) + " lose " +
             itostr(Pair.Cost) + " cycles in one bank";
    });
}

/// \p Worst is the object's costliest conflict, if it has any.
std::string BankAllocator::getReason(unsigned Index, const BankProblem &Problem,
                                     const BankProblem::Conflict *Worst) const {
  const Value &Object = getObject(Index);
  const BankProblem::Object &Entry = Problem.Objects[Index];
  if (getPin(Object) != Bank::None)
    return "it is pinned";
  if (!Entry.Size)
    return WhyFixed[Index].str();
  std::string Saving = itostr(Entry.Cost.front()) + " cycles";
  if (Banks[Index] == Bank::None &&
      Entry.Size > std::max(Problem.RoomInX, Problem.RoomInY))
    return "its " + itostr(Entry.Size) + " bytes fit neither bank";
  if (Banks[Index] == Bank::None && Entry.Cost.front() == 0)
    return "a bank would save nothing";
  if (Banks[Index] == Bank::None)
    return "a bank would save at most " + Saving +
           ", and other arrays make more of the room or would conflict with it";

  std::string Reason = "that saves about " + Saving;
  if (!Worst)
    return Reason;
  unsigned Other = Worst->First + Worst->Second - Index;
  return Reason + ", and it is read together with " +
         (Other == Index
              ? "itself"
              : describe(getObject(Other)) + " in " + getPlace(Banks[Other]));
}

void BankAllocator::explain(const BankProblem &Problem) const {
  std::vector<const BankProblem::Conflict *> Worst(Banks.size());
  for (const BankProblem::Conflict &Pair : Problem.Conflicts)
    for (unsigned Index : {Pair.First, Pair.Second})
      if (!Worst[Index] || Pair.Cost > Worst[Index]->Cost)
        Worst[Index] = &Pair;

  for (unsigned Index : seq<unsigned>(Banks.size())) {
    const Value &Object = getObject(Index);
    Instruction *Site = getSite(Index);
    if (!Site || (getPin(Object) == Bank::XY && !isDefinition(Object)))
      continue;
    Analyses.getResult<OptimizationRemarkEmitterAnalysis>(*Site->getFunction())
        .emit([&] {
          return OptimizationRemark(XYRemarks, "Placed", Site)
                 << describe(Object)
                 << (Banks[Index] == Bank::None ? " stays in " : " is in ")
                 << getPlace(Banks[Index]) << ": "
                 << getReason(Index, Problem, Worst[Index]);
        });
  }
}

//===----------------------------------------------------------------------===//
// The result
//===----------------------------------------------------------------------===//

void BankAllocator::apply(Value &Object, Bank B) const {
  Bank Pin = getPin(Object);
  if (Pin == Bank::XY && isDefinition(Object) && B != Bank::None)
    return place(cast<GlobalVariable>(Object), B, /*IsAutomatic=*/false);
  if (Pin != Bank::None || B == Bank::None)
    return;
  auto *Local = dyn_cast<AllocaInst>(&Object);
  place(Local ? makeStatic(*Local) : cast<GlobalVariable>(Object),
        B == Bank::XY ? Bank::X : B, /*IsAutomatic=*/true);
}

/// Returns \p Address with \p Copy in place of the table that it is based on.
static Value *redirect(Value *Address, GlobalVariable &Copy, LoadInst &Load) {
  auto *Element = dyn_cast<GEPOperator>(Address);
  if (!Element)
    return &Copy;
  return GetElementPtrInst::Create(
      Element->getSourceElementType(),
      redirect(Element->getPointerOperand(), Copy, Load),
      SmallVector<Value *>(Element->indices()), Element->getNoWrapFlags(), "",
      Load.getIterator());
}

/// Copies \p Table, which is in X, to Y. A stream reads the copy if most of the
/// loads that share an instruction with it come from X.
void BankAllocator::copyToY(GlobalVariable &Table) const {
  auto *Copy =
      new GlobalVariable(M, Table.getValueType(), /*isConstant=*/true,
                         GlobalValue::InternalLinkage, Table.getInitializer(),
                         Table.getName() + ".y");
  Copy->setAlignment(Table.getPointerAlignment(M.getDataLayout()));
  place(*Copy, Bank::Y, /*IsAutomatic=*/true);

  BankFinder Finder(M);
  for (const BankDemand::Reading &Stream :
       Demand.Objects.find(&Table)->second.Readings) {
    auto CountIn = [&](Bank B) {
      return count_if(Stream.Partners, [&](const LoadInst *Partner) {
        return Finder.find(*Partner->getPointerOperand()).Known == B;
      });
    };
    if (CountIn(Bank::X) > CountIn(Bank::Y))
      for (LoadInst *Load : Stream.Loads)
        Load->setOperand(0, redirect(Load->getPointerOperand(), *Copy, *Load));
  }
}

void BankAllocator::checkRoom(Bank B) const {
  constexpr unsigned MostToName = 5;
  SmallVector<std::pair<uint64_t, StringRef>> Pinned;
  uint64_t Total = 0;
  for (const GlobalVariable &Variable : M.globals())
    if (getWish(Variable) && isDefinition(Variable) &&
        getPlacement(Variable) == B) {
      uint64_t Size =
          M.getDataLayout().getTypeAllocSize(Variable.getValueType());
      Pinned.emplace_back(Size, Variable.getName());
      Total += getFootprint(Variable);
    }
  if (Total <= getSize(B))
    return;

  stable_sort(Pinned, [](auto &X, auto &Y) { return X.first > Y.first; });
  SmallVector<std::string> Largest;
  for (auto [Size, Name] : ArrayRef(Pinned).take_front(MostToName))
    Largest.push_back(("'" + Name + "' (" + Twine(Size) + " bytes)").str());
  M.getContext().emitError(
      "bank " + getName(B) + " holds " + Twine(getSize(B)) +
      " bytes, but the objects pinned to it need " + Twine(Total) +
      "; the largest: " + join(Largest, ", ") +
      "; -mxy-size sets the banks' sizes");
}

void BankAllocator::checkSolution(const BankProblem &Problem) const {
  int64_t InX = 0, InY = 0;
  for (unsigned Index : seq<unsigned>(Banks.size())) {
    const BankProblem::Object &Entry = Problem.Objects[Index];
    Bank B = Banks[Index];
    if (BankAllocationPass.isTraced())
      BankAllocationPass.trace(
          M, describe(getObject(Index)), " goes to ", getPlace(B), "; size ",
          Entry.Size,
          ", costs outside, in X, in Y and in both: ", Entry.Cost[0], " ",
          Entry.Cost[1], " ", Entry.Cost[2], " ", Entry.Cost[3]);
    BankAllocationPass.check(
        Entry.Cost[unsigned(B)] != BankProblem::Never, M,
        "each object goes to a place that is allowed for it");
    InX += B == Bank::X || B == Bank::XY ? Entry.Size : 0;
    InY += B == Bank::Y || B == Bank::XY ? Entry.Size : 0;
  }
  BankAllocationPass.check(
      InX <= Problem.RoomInX && InY <= Problem.RoomInY, M,
      "the chosen objects fit the room that the pins leave");
}

void BankAllocator::run() {
  BankAllocationPass.check(!hasBankAnnotations(M), M,
                           "xy-pins has read every bank annotation");

  // Pin again, as the section's kind may have changed: the optimiser may have
  // evaluated a constructor, and so given a zeroed variable an initial value.
  for (GlobalVariable &Variable : M.globals())
    if (Bank Pin = getWish(Variable).value_or(Bank::None);
        Pin != Bank::None && getPlacement(Variable) != Bank::None)
      pin(Variable, Pin);
  pinLocals();
  Demand = BankDemand::find(M, Analyses, TM);
  for (GlobalVariable &Variable : M.globals())
    if (getWish(Variable) == Bank::XY)
      Demand.Objects.insert({&Variable, {}});

  BankCandidates Candidates(M, TM);
  BankProblem Problem = pose(Candidates);
  Banks = Problem.solve();
  checkSolution(Problem);
  explainProblem(Problem);
  explain(Problem);

  SmallVector<GlobalVariable *> Shared;
  if (wantsBanks(M, TM))
    for (GlobalVariable &Variable : M.globals())
      if (Candidates.suitsTheLink(Variable))
        Shared.push_back(&Variable);
  for (unsigned Index : seq<unsigned>(Banks.size()))
    apply(getObject(Index), Banks[Index]);
  for (unsigned Index : seq<unsigned>(Banks.size()))
    if (Banks[Index] == Bank::XY)
      copyToY(cast<GlobalVariable>(getObject(Index)));
  for (Bank B : {Bank::X, Bank::Y})
    checkRoom(B);
  for (GlobalVariable *Variable : Shared)
    if (!Variable->hasSection())
      setMovable(*Variable);
  addExposureRules(M, ServesNoDevice);
}

static PreservedAnalyses allocateBanks(Module &M,
                                       ModuleAnalysisManager &Analyses,
                                       const TargetMachine &TM) {
  BankAllocator(
      M, Analyses.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager(),
      static_cast<const ARCTargetMachine &>(TM))
      .run();
  return PreservedAnalyses::none();
}

const xise::IRModulePass ARC::BankAllocationPass{
    {"xy-banks", "Allocate the XY banks", createXYPass<BankAllocationPass>},
    allocateBanks};
