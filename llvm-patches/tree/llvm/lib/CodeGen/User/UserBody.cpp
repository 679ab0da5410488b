//===-- UserBody.cpp - Compile an instruction's body ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Numbers the state, the tables and the functions that an instruction reaches,
// and turns the control flow of each function into jumps, or else into selects.
//
//===----------------------------------------------------------------------===//

#include "UserEffects.h"
#include "UserTranslator.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

namespace llvm::xise::user {

SetVector<GlobalValue *> findReachable(ArrayRef<GlobalValue *> Roots) {
  SetVector<GlobalValue *> Found(Roots.begin(), Roots.end());
  SmallPtrSet<const Value *, 32> Seen;
  auto Add = [&](auto &Self, User &Of) -> void {
    for (Value *Operand : Of.operand_values())
      if (auto *Global = dyn_cast<GlobalValue>(Operand))
        Found.insert(Global);
      else if (isa<ConstantExpr, ConstantAggregate>(Operand) &&
               Seen.insert(Operand).second)
        Self(Self, *cast<User>(Operand));
  };
  for (size_t Next = 0; Next != Found.size(); ++Next)
    if (auto *F = dyn_cast<Function>(Found[Next]))
      for (Instruction &I : instructions(F))
        Add(Add, I);
    else
      Add(Add, *Found[Next]);
  return Found;
}

static Error refuseInstruction(const Instruction &I) {
  auto IsLong = [](const Value *V) { return V->getType()->isFP128Ty(); };
  if (IsLong(&I) || any_of(I.operand_values(), IsLong))
    return createStringError("a body has no arithmetic on long double");
  std::string What;
  raw_string_ostream OS(What);
  const auto *Call = dyn_cast<CallBase>(&I);
  if (Call && Call->getFunctionType()->isVarArg())
    return createStringError("a body cannot call a function that takes '...'");
  if (Call && Call->getIntrinsicID())
    OS << Intrinsic::getBaseName(Call->getIntrinsicID()).split('.').second;
  else if (Call && Call->getCalledFunction())
    OS << Call->getCalledFunction()->getName();
  else
    OS << I.getOpcodeName();
  if (I.getNumOperands())
    OS << " on " << *I.getOperand(0)->getType();
  return createStringError("a body has no operation for " + What);
}

static Error checkObjectSize(const Twine &What, uint64_t Size) {
  return Size <= MostObjectBytes
             ? Error::success()
             : createStringError(What + " has " + Twine(Size) +
                                 " bytes, and the limit is " +
                                 Twine(MostObjectBytes));
}

namespace {

class RoutineWriter {
public:
  RoutineWriter(Routine &Out, const DataLayout &Layout,
                Translator::Locator Locate)
      : Out(Out), Steps(Out, Layout, Locate) {}

  Error write(Function &F);

private:
  bool writeTerminator(const Instruction &I, const BasicBlock *Next);
  void takeEdge(const BasicBlock *From, const BasicBlock *To, bool IsNext);
  void takeEdgeIf(Translator::Slot Condition, const BasicBlock *From,
                  const BasicBlock *To);

  Routine &Out;
  Translator Steps;
  DenseMap<const BasicBlock *, unsigned> Starts;
  /// The steps whose target is still to be filled in.
  SmallVector<std::pair<unsigned, const BasicBlock *>> Jumps;
};

} // namespace

// One phi may read another, so all are read before any is written.
void RoutineWriter::takeEdge(const BasicBlock *From, const BasicBlock *To,
                             bool IsNext) {
  SmallVector<Translator::Slot> Sources;
  for (const PHINode &Phi : To->phis()) {
    Translator::Slot Source = Steps.slotOf(Phi.getIncomingValueForBlock(From));
    bool IsOverwritten = any_of(To->phis(), [&](const PHINode &Other) {
      return Steps.slotOf(&Other) == Source;
    });
    Sources.push_back(IsOverwritten
                          ? Steps.emit(Op::Move, Steps.widthOf(Source), Source)
                          : Source);
  }
  for (auto [Phi, Source] : zip(To->phis(), Sources))
    Steps.perform(Op::Move, {Steps.slotOf(&Phi), Source});
  if (!IsNext) {
    Jumps.emplace_back(Out.Steps.size(), To);
    Steps.perform(Op::Jump, 0);
  }
}

void RoutineWriter::takeEdgeIf(Translator::Slot Condition,
                               const BasicBlock *From, const BasicBlock *To) {
  if (To->phis().empty()) {
    Jumps.emplace_back(Out.Steps.size(), To);
    Steps.perform(Op::Branch, {Condition, 0});
    return;
  }
  Steps.perform(
      Op::Branch,
      {Steps.combine(Op::Xor, Condition, Steps.constant(APInt(1, 1))), 0});
  size_t Skip = Out.Steps.size() - 1;
  takeEdge(From, To, /*IsNext=*/false);
  Out.Steps[Skip].Operands.back() = Out.Steps.size();
}

bool RoutineWriter::writeTerminator(const Instruction &I,
                                    const BasicBlock *Next) {
  const BasicBlock *From = I.getParent(), *Otherwise = nullptr;
  if (const auto *Branch = dyn_cast<BranchInst>(&I)) {
    if (Branch->isConditional())
      takeEdgeIf(Steps.slotOf(Branch->getCondition()), From,
                 Branch->getSuccessor(0));
    Otherwise = Branch->getSuccessor(Branch->isConditional());
  } else if (const auto *Switch = dyn_cast<SwitchInst>(&I)) {
    Translator::Slot Tested = Steps.slotOf(Switch->getCondition());
    for (const auto &Case : Switch->cases())
      takeEdgeIf(Steps.test(Op::Eq, Tested, Steps.slotOf(Case.getCaseValue())),
                 From, Case.getCaseSuccessor());
    Otherwise = Switch->getDefaultDest();
  } else if (isa<UnreachableInst>(I)) {
    Steps.perform(Op::Trap, {});
  } else if (!isa<ReturnInst>(I)) {
    return false;
  } else if (I.getNumOperands()) {
    Steps.perform(Op::Return, Steps.slotOf(I.getOperand(0)));
  } else {
    Steps.perform(Op::Return, {});
  }
  if (Otherwise)
    takeEdge(From, Otherwise, Otherwise == Next);
  return true;
}

/// The choice for each phi of \p F, if its branches decide nothing else.
static std::optional<DenseMap<const PHINode *, ChoiceTree>>
findChoices(Function &F) {
  DominatorTree Dominators(F);
  DenseMap<const PHINode *, ChoiceTree> Choices;
  bool HasReturned = false;
  for (const Instruction &I : instructions(F)) {
    if (const auto *Phi = dyn_cast<PHINode>(&I)) {
      std::optional<ChoiceTree> Tree = findChoice(*Phi, Dominators);
      if (!Tree)
        return std::nullopt;
      Choices[Phi] = *Tree;
    } else if (isa<ReturnInst>(I)
                   ? std::exchange(HasReturned, true)
                   : !isa<BranchInst>(I) && !I.getParent()->isEntryBlock() &&
                         !isSafeToSpeculativelyExecute(&I)) {
      return std::nullopt;
    }
  }
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> Loops;
  FindFunctionBackedges(F, Loops);
  return Loops.empty() ? std::optional(Choices) : std::nullopt;
}

Error RoutineWriter::write(Function &F) {
  for (const Argument &Parameter : F.args())
    Steps.addParameter(Parameter);
  SmallVector<const BasicBlock *> Blocks;
  append_range(Blocks, ReversePostOrderTraversal<const Function *>(&F));
  // Only a body without jumps can stand for plain C.
  auto Choices = findChoices(F);
  for (auto [Index, BB] : enumerate(Blocks)) {
    Starts[BB] = Out.Steps.size();
    const BasicBlock *Next = BB == Blocks.back() ? nullptr : Blocks[Index + 1];
    for (const PHINode &Phi : BB->phis())
      if (Choices)
        Steps.translate(Phi, Choices->at(&Phi));
    for (const Instruction &I : make_range(BB->getFirstNonPHIIt(), BB->end())) {
      if (Choices && isa<BranchInst>(I))
        continue;
      if (const auto *Local = dyn_cast<AllocaInst>(&I))
        if (Error TooLarge = checkObjectSize(
                "a local variable", Local->getAllocationSize(F.getDataLayout())
                                        .value_or(TypeSize::getZero())))
          return TooLarge;
      if (!I.isTerminator())
        Steps.translate(I);
      if ((I.isTerminator() && !writeTerminator(I, Next)) || Steps.hasFailed())
        return refuseInstruction(I);
    }
  }
  for (auto [Jump, To] : Jumps)
    Out.Steps[Jump].Operands.back() = Starts.lookup(To);
  return Error::success();
}

Expected<std::string> compileBody(Function &Entry, Definition &Def) {
  const DataLayout &Layout = Entry.getDataLayout();
  SmallVector<Function *> Functions;
  SmallVector<const GlobalVariable *> Objects;
  for (GlobalValue *Global : findReachable(&Entry))
    if (const auto *Object = dyn_cast<GlobalVariable>(Global))
      Objects.push_back(Object);
    else if (isa<Function>(Global) && !Global->isDeclaration())
      Functions.push_back(cast<Function>(Global));
  if (Objects.size() > MostObjects)
    return createStringError("it has over " + Twine(MostObjects) + " tables");
  std::stable_partition(Objects.begin(), Objects.end(),
                        [](const auto *V) { return V->isDeclaration(); });

  DenseMap<const GlobalValue *, std::optional<uint32_t>> Addresses;
  for (auto [Index, Object] : enumerate(Objects))
    Addresses[Object] = FirstObject + Index * ObjectStride;
  for (auto [Index, F] : enumerate(Functions))
    Addresses[F] = Index + 1;
  auto Locate = [&](const GlobalValue &V) { return Addresses.lookup(&V); };

  Body Code;
  SmallVector<std::string> Tables;
  for (const GlobalVariable *Object : Objects) {
    uint64_t Size = Layout.getTypeAllocSize(Object->getValueType());
    if (Object->isDeclaration()) {
      Def.State.push_back({Object->getName(), Size});
      continue;
    }
    if (Error TooLarge =
            checkObjectSize("the table '" + Object->getName() + "'", Size))
      return TooLarge;
    std::optional<std::string> Bytes = Translator::getBytes(*Object, Locate);
    if (!Bytes)
      return createStringError("the table '" + Object->getName() +
                               "' holds an address that a body cannot use");
    Tables.push_back(*Bytes);
  }
  append_range(Code.Tables, Tables);

  for (Function *F : Functions)
    if (Error Failure =
            RoutineWriter(Code.Routines.emplace_back(), Layout, Locate)
                .write(*F))
      return Failure;
  if (Error Broken = findEffects(Functions, Def))
    return Broken;
  return Code.encode();
}

} // namespace llvm::xise::user
