//===-- ARCBankUses.cpp - Tell the link how arrays are used ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// xy-uses writes the section of llvm/Support/XiseBankUses.h, from which the
// link chooses banks for the arrays that other files stream. It runs after
// xy-streams, and describes the windows that were really made:
//
//   %taps = load ptr, ptr %f.4
//   loop:                              =>   stream, 32 times: parameter 0,
//     @llvm.xise.agu.load(0, 7, %taps)      at offset 4
//
//===----------------------------------------------------------------------===//

#include "ARCBanks.h"
#include "ARCXY.h"
#include "Streams/ARCFrequencies.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/XiseBankUses.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace llvm::ARC;
using namespace llvm::xy;

namespace {

class UseFinder {
public:
  explicit UseFinder(const DataLayout &DL) : DL(DL) {}

  void addInitialValue(const Constant &Value, const Origin &Place);
  void addBlock(const BasicBlock &BB, double Runs);

  std::vector<PointerEvent> Events;

private:
  Origins findOrigins(const Value &Pointer, unsigned Loads = 0);
  void add(PointerEvent::Kind Is, double Runs, std::vector<Origins> Pointers);
  void addCopy(const Value &To, const Value &From, uint64_t Bytes);
  void addStore(const StoreInst &Store);
  void addCall(const CallBase &Call, double Runs);

  const DataLayout &DL;
  DenseMap<const Value *, unsigned> Temporaries;
};

} // namespace

static std::string getLinkName(const GlobalValue &Symbol) {
  std::string Name =
      GlobalValue::dropLLVMManglingEscape(Symbol.getName()).str();
  return Symbol.hasLocalLinkage() ? LocalMark + Name : Name;
}

/// A variable index counts as 0, so the first element of an array stands for
/// all, and a pointer that a loop advances has the offset of its start.
Origins UseFinder::findOrigins(const Value &Pointer, unsigned Loads) {
  constexpr unsigned MostLoads = 3, MostOrigins = 4, MostSteps = 32;
  Origins Found;
  SmallPtrSet<const Value *, 16> Seen;
  SmallVector<std::pair<const Value *, uint32_t>> Pending{{&Pointer, 0}};
  for (size_t Next = 0; Next != Pending.size() && Next != MostSteps; ++Next) {
    auto [V, Offset] = Pending[Next];
    if (!V->getType()->isPointerTy() || !Seen.insert(V).second)
      continue;
    if (const auto *Element = dyn_cast<GEPOperator>(V)) {
      MapVector<Value *, APInt> Indices;
      APInt Fixed(32, 0);
      if (Element->getPointerAddressSpace() == 0 &&
          Element->collectOffset(DL, 32, Indices, Fixed))
        Pending.emplace_back(Element->getPointerOperand(),
                             Offset + Fixed.getZExtValue());
    } else if (isa<PHINode, SelectInst, FreezeInst>(V)) {
      for (const Value *Choice : cast<User>(V)->operand_values())
        Pending.emplace_back(Choice, Offset);
    } else if (const auto *Parameter = dyn_cast<Argument>(V)) {
      Found.push_back({Origin::Parameter, Parameter->getArgNo(), "", {Offset}});
    } else if (const auto *Variable = dyn_cast<GlobalVariable>(V)) {
      Found.push_back({Origin::Variable, 0, getLinkName(*Variable), {Offset}});
    } else if (isa<AllocaInst>(V) || isNoAliasCall(V)) {
      unsigned Number =
          Temporaries.try_emplace(V, Temporaries.size()).first->second;
      Found.push_back({Origin::Temporary, Number, "", {Offset}});
    } else if (isa<LoadInst>(V) && Loads != MostLoads) {
      for (Origin &Place :
           findOrigins(*getLoadStorePointerOperand(V), Loads + 1)) {
        Place.Offsets.push_back(Offset);
        Found.push_back(std::move(Place));
      }
    }
    if (Found.size() >= MostOrigins)
      break;
  }
  return Found;
}

void UseFinder::add(PointerEvent::Kind Is, double Runs,
                    std::vector<Origins> Pointers) {
  if (none_of(Pointers, [](const Origins &Some) { return Some.empty(); }))
    Events.push_back({Is, Runs, "", std::move(Pointers)});
}

void UseFinder::addInitialValue(const Constant &Value, const Origin &Place) {
  if (Value.getType()->isPointerTy())
    return add(PointerEvent::Store, 0, {{Place}, findOrigins(Value)});
  if (!isa<ConstantStruct, ConstantArray>(Value))
    return;
  for (const Use &Member : Value.operands()) {
    Origin Within = Place;
    auto *Struct = dyn_cast<StructType>(Value.getType());
    Within.Offsets.back() +=
        Struct ? DL.getStructLayout(Struct)->getElementOffset(
                     Member.getOperandNo())
               : DL.getTypeAllocSize(Member->getType()) * Member.getOperandNo();
    addInitialValue(*cast<Constant>(Member), Within);
  }
}

/// The copy of a small struct may pass a pointer on in each of its words.
void UseFinder::addCopy(const Value &To, const Value &From, uint64_t Bytes) {
  constexpr unsigned MostBytes = 64;
  for (uint32_t Offset = 0; Bytes <= MostBytes && Offset + 4 <= Bytes;
       Offset += 4) {
    Origins Places = findOrigins(To), Values = findOrigins(From);
    for (Origin &Word : concat<Origin>(Places, Values))
      Word.Offsets.back() += Offset;
    for (Origin &Word : Values)
      Word.Offsets.push_back(0);
    add(PointerEvent::Store, 0, {Places, Values});
  }
}

void UseFinder::addStore(const StoreInst &Store) {
  const Value &Place = *Store.getPointerOperand(),
              &Stored = *Store.getValueOperand();
  if (Stored.getType()->isPointerTy())
    add(PointerEvent::Store, 0, {findOrigins(Place), findOrigins(Stored)});
  // The optimiser copies a struct of two words as one integer.
  else if (isa<LoadInst>(Stored) && Stored.getType()->isIntegerTy(64))
    addCopy(Place, *getLoadStorePointerOperand(&Stored), 8);
}

void UseFinder::addCall(const CallBase &Call, double Runs) {
  if (const auto *Copy = dyn_cast<MemTransferInst>(&Call))
    if (const auto *Length = dyn_cast<ConstantInt>(Copy->getLength()))
      addCopy(*Copy->getRawDest(), *Copy->getRawSource(),
              Length->getZExtValue());
  const Function *Callee = Call.getCalledFunction();
  if (!Callee || Callee->isIntrinsic())
    return;
  PointerEvent &Event = Events.emplace_back();
  Event = {PointerEvent::Call, Runs, getLinkName(*Callee), {}};
  for (const Value *Passed : Call.args())
    Event.Pointers.push_back(findOrigins(*Passed));
}

/// The array, if \p V is an access through a window that the compiler has made.
static const Value *getStreamed(const Value *V) {
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  return Call && is_contained(
                     {Intrinsic::xise_agu_load, Intrinsic::xise_agu_store},
                     Call->getIntrinsicID())
             ? Call->getArgOperand(2)
             : nullptr;
}

/// The array from whose window \p Operand comes, if any. That may be by way of
/// an extension, or as the low word of 64 bits.
static const Value *getWindowSource(const Value *Operand) {
  if (const auto *Words = dyn_cast<BinaryOperator>(Operand);
      Words && Words->getOpcode() == Instruction::Or &&
      isa<ZExtInst>(Words->getOperand(0)))
    Operand = Words->getOperand(0);
  if (const auto *Cast = dyn_cast<CastInst>(Operand))
    Operand = Cast->getOperand(0);
  return Operand->hasOneUse() ? getStreamed(Operand) : nullptr;
}

void UseFinder::addBlock(const BasicBlock &BB, double Runs) {
  MapVector<const Value *, unsigned> Streams;
  MapVector<std::pair<const Value *, const Value *>, unsigned> Conflicts;
  for (const Instruction &I : BB) {
    if (const Value *Array = getStreamed(&I))
      ++Streams[Array];
    else if (const auto *Store = dyn_cast<StoreInst>(&I))
      addStore(*Store);
    else if (const auto *Call = dyn_cast<CallBase>(&I))
      addCall(*Call, Runs);

    SmallVector<const Value *, 2> Sources;
    for (const Value *Operand : I.operand_values())
      if (const Value *Array = getWindowSource(Operand))
        Sources.push_back(Array);
    if (Sources.size() == 2 && !isa<PHINode>(I))
      ++Conflicts[{Sources[0], Sources[1]}];
  }
  for (auto [Array, Count] : Streams)
    add(PointerEvent::Stream, Runs * Count, {findOrigins(*Array)});
  for (auto [Pair, Count] : Conflicts)
    add(PointerEvent::Conflict, Runs * Count,
        {findOrigins(*Pair.first), findOrigins(*Pair.second)});
}

static PreservedAnalyses describeUses(Module &M, ModuleAnalysisManager &Modules,
                                      const TargetMachine &TM) {
  if (!wantsBanks(M, TM))
    return PreservedAnalyses::all();
  FunctionAnalysisManager &Analyses =
      Modules.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();

  BankUses Uses;
  UseFinder Initial(M.getDataLayout());
  for (GlobalVariable &Variable : M.globals()) {
    // The link finds a variable by its symbol.
    if (Variable.hasPrivateLinkage() &&
        (isMovable(Variable) || getPlacement(Variable) != Bank::None))
      Variable.setLinkage(GlobalValue::InternalLinkage);
    if (isMovable(Variable))
      Uses.Movable.push_back(getLinkName(Variable));
  }
  for (const GlobalVariable &Variable : M.globals())
    if (Variable.hasInitializer() && !Variable.getName().starts_with("llvm."))
      Initial.addInitialValue(
          *Variable.getInitializer(),
          {Origin::Variable, 0, getLinkName(Variable), {0}});
  Uses.Functions.push_back({"", std::move(Initial.Events)});

  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    if (!F.hasOptNone())
      Analyses.invalidate(F, LoopSimplifyPass().run(F, Analyses));
    Frequencies Runs(F, Analyses);
    UseFinder Finder(M.getDataLayout());
    for (const BasicBlock &BB : F)
      Finder.addBlock(BB, Runs.get(BB));
    BankUsesPass.trace(F, "has ", Finder.Events.size(), " events");
    if (!Finder.Events.empty())
      Uses.Functions.push_back({getLinkName(F), std::move(Finder.Events)});
  }
  embedBufferInModule(M, MemoryBufferRef(Uses.write(), ""), BankUsesSection);
  return PreservedAnalyses::none();
}

const xise::IRModulePass ARC::BankUsesPass{
    {"xy-uses", "Describe the uses of arrays", createXYPass<BankUsesPass>},
    describeUses,
    /*IsOptional=*/true};
