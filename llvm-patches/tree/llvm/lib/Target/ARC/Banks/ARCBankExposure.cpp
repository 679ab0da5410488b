//===-- ARCBankExposure.cpp - What a device may reach ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A flow-insensitive points-to analysis of the whole module. A search against
// the graph's edges finds each variable whose address reaches
//
//   - an integer, other than a difference or a test of alignment,
//   - a volatile access, or memory at a fixed address or in a user's section,
//   - assembly, as an operand or by name, or
//   - the memory of another such variable.
//
//===----------------------------------------------------------------------===//

#include "ARCBankExposure.h"
#include "ARCAddressGraph.h"
#include "ARCBanks.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/ScopedPrinter.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using ARC::AddressGraph;
using ARC::ExposedInMemory;

namespace {

class ExposureFinder {
public:
  explicit ExposureFinder(const Module &M);
  DenseMap<const Value *, StringRef> getExposed();
  std::string writeRules();

private:
  using Node = AddressGraph::Node;
  /// A function, or all that may be called through pointers of one type.
  using Callee = PointerUnion<const Function *, const FunctionType *>;
  /// A callee has a slot for each parameter, numbered from 0, and these two.
  enum { ResultSlot = -1, VariadicSlot = -2 };

  Node getNode(const Value &V);
  Node getContent(const Value &V) { return Graph.getContent(getNode(V)); }
  Node getSlot(Callee Target, int Slot);
  void addFlow(const Value &From, Node To);
  void expose(const Value &V, StringRef Why);
  void exposeNames(StringRef Assembly);

  int getMultiple(const Value *V) const { return Multiples.lookup(V); }
  void findMultiple(const User &U);
  bool keepsAddressHidden(const User &U) const;

  void visitConstants(const User &U);
  void visitOperation(const User &U);
  void visitAccess(const Instruction &I, const Value &Address,
                   const Value *Stored);
  void visitUnknownCall(const CallBase &Call, const Function &Target);
  void visitCall(const CallBase &Call);
  void visitInstruction(const Instruction &I);
  void shareSlots(const Function &F);
  void visitFunction(const Function &F);
  void visitVariable(const GlobalVariable &Variable);

  const Module &M;
  AddressGraph Graph;
  DenseMap<const Value *, Node> Nodes;
  MapVector<std::pair<Callee, int>, Node> Slots;
  /// The net number of addresses in the sum that an integer holds: 1 for (int)p
  /// + 4, and 0 for (int)p - (int)q.
  DenseMap<const Value *, int> Multiples;
  DenseSet<const Value *> SeenConstants;
};

} // namespace

constexpr StringRef ExposedAsInteger = "its address becomes an integer";
constexpr StringRef ExposedAsVolatile =
    "it is volatile, or its address reaches a volatile access";
constexpr StringRef ExposedToAssembly = "its address reaches assembly";

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

/// Integers count too, as the optimiser copies structs by them.
static bool mayHoldAddress(const Value &V) {
  Type *Ty = V.getType()->getScalarType();
  return !isa<ConstantData, Function>(V) &&
         (Ty->isPointerTy() || Ty->isAggregateType() ||
          (Ty->isIntegerTy() && Ty->getIntegerBitWidth() >= 32));
}

ExposureFinder::Node ExposureFinder::getNode(const Value &V) {
  // Each use of a constant such as null gets a new node. A shared one would
  // connect unrelated pointers.
  if (isa<ConstantData>(V))
    return Graph.addNode();
  auto [Entry, IsNew] = Nodes.try_emplace(&V);
  if (IsNew)
    Entry->second = Graph.addNode();
  return Entry->second;
}

ExposureFinder::Node ExposureFinder::getSlot(Callee Target, int Slot) {
  auto [Entry, IsNew] = Slots.try_emplace({Target, Slot});
  if (IsNew)
    Entry->second = Graph.addNode();
  return Entry->second;
}

void ExposureFinder::addFlow(const Value &From, Node To) {
  if (mayHoldAddress(From))
    Graph.addFlow(getNode(From), To);
}

void ExposureFinder::expose(const Value &V, StringRef Why) {
  Graph.expose(getNode(V), Why);
}

void ExposureFinder::exposeNames(StringRef Assembly) {
  auto IsInName = [](char C) {
    return isAlnum(C) || !isASCII(C) || StringRef("_.$").contains(C);
  };
  while (!(Assembly = Assembly.drop_until(IsInName)).empty()) {
    StringRef Name = Assembly.take_while(IsInName);
    if (const GlobalValue *Named = M.getNamedValue(Name))
      expose(*Named, ExposedToAssembly);
    Assembly = Assembly.drop_front(Name.size());
  }
}

//===----------------------------------------------------------------------===//
// Addresses as integers
//===----------------------------------------------------------------------===//

/// Whether the result of \p U is one of its operands.
static bool choosesOperand(const User &U) {
  return isa<PHINode, SelectInst, FreezeInst, MinMaxIntrinsic>(U);
}

void ExposureFinder::findMultiple(const User &U) {
  using namespace PatternMatch;
  // Unsigned, as a long chain of doublings may overflow.
  auto Of = [&](const Value *V) { return unsigned(getMultiple(V)); };
  unsigned Multiple = 0;
  const Value *A = nullptr, *B = nullptr;
  if (isa<PtrToIntOperator>(U))
    Multiple = 1;
  else if (Operator::getOpcode(&U) == Instruction::Add)
    Multiple = Of(U.getOperand(0)) + Of(U.getOperand(1));
  else if (Operator::getOpcode(&U) == Instruction::Sub)
    Multiple = Of(U.getOperand(0)) - Of(U.getOperand(1));
  else if (match(&U, m_DisjointOr(m_Value(A), m_Value(B))))
    Multiple = Of(A) + Of(B);
  else if (match(&U, m_Not(m_Value(A))))
    Multiple = -Of(A);
  else if (choosesOperand(U))
    for (const Value *Choice : U.operand_values())
      Multiple = Multiple ? Multiple : Of(Choice);
  if (Multiple)
    Multiples[&U] = int(Multiple);
}

/// Whether \p U, which has an address as an integer operand, is a step towards
/// a count of iterations, or a test of overlap or alignment. The optimiser and
/// C's subtraction of pointers make those, and they hold in any memory.
bool ExposureFinder::keepsAddressHidden(const User &U) const {
  using namespace PatternMatch;
  constexpr unsigned LargestAlignment = 64;
  if (isa<ICmpInst>(U))
    return getMultiple(U.getOperand(0)) == getMultiple(U.getOperand(1));
  const APInt *Mask = nullptr;
  if (match(&U, m_And(m_Value(), m_APInt(Mask))))
    return Mask->ult(LargestAlignment);
  unsigned Opcode = Operator::getOpcode(&U);
  return Opcode == Instruction::Add || Opcode == Instruction::Sub ||
         getMultiple(&U) != 0;
}

/// Whether \p U subtracts two pointers into one object.
static bool isIndexInObject(const User &U) {
  using namespace PatternMatch;
  const Value *A = nullptr, *B = nullptr;
  if (!match(&U, m_Sub(m_PtrToInt(m_Value(A)), m_PtrToInt(m_Value(B)))))
    return false;
  SmallVector<const Value *> Objects;
  for (const Value *Pointer : {A, B})
    getUnderlyingObjects(Pointer, Objects);
  return all_equal(Objects);
}

//===----------------------------------------------------------------------===//
// The module
//===----------------------------------------------------------------------===//

void ExposureFinder::visitConstants(const User &U) {
  for (const Value *Operand : U.operand_values())
    if (isa<ConstantExpr, ConstantAggregate>(Operand) &&
        SeenConstants.insert(Operand).second) {
      const auto &Inner = *cast<User>(Operand);
      visitConstants(Inner);
      findMultiple(Inner);
      visitOperation(Inner);
    }
}

/// Adds what \p U computes from its operands, without memory or calls.
void ExposureFinder::visitOperation(const User &U) {
  for (const Value *Operand : U.operand_values())
    if (getMultiple(Operand) && !keepsAddressHidden(U))
      expose(*Operand, ExposedAsInteger);

  unsigned Opcode = Operator::getOpcode(&U);
  if (Opcode == Instruction::PtrToInt && !mayHoldAddress(U))
    expose(*U.getOperand(0), ExposedAsInteger);
  if (Opcode == Instruction::IntToPtr && isa<ConstantInt>(U.getOperand(0)))
    expose(U, ExposedInMemory);
  if (!mayHoldAddress(U))
    return;

  if (const auto *Element = dyn_cast<GEPOperator>(&U)) {
    addFlow(*Element->getPointerOperand(), getNode(U));
  } else if (Instruction::isBinaryOp(Opcode)) {
    // An address stays one when it is combined with flags or an offset. The
    // result of two variables that are not known to be addresses is taken to be
    // a plain number.
    for (unsigned Side : {0, 1})
      if ((getMultiple(U.getOperand(Side)) && !isIndexInObject(U)) ||
          isa<ConstantData>(U.getOperand(1 - Side)))
        addFlow(*U.getOperand(Side), getNode(U));
  } else if (Instruction::isCast(Opcode) || choosesOperand(U) ||
             isa<ConstantAggregate, InsertValueInst, ExtractValueInst,
                 InsertElementInst, ExtractElementInst, ShuffleVectorInst>(U)) {
    for (const Value *Operand : U.operand_values())
      addFlow(*Operand, getNode(U));
  }
}

void ExposureFinder::visitAccess(const Instruction &I, const Value &Address,
                                 const Value *Stored) {
  if (I.isVolatile()) {
    expose(Address, ExposedAsVolatile);
    if (Stored)
      expose(*Stored, ExposedAsVolatile);
  }
  if (Stored)
    addFlow(*Stored, getContent(Address));
  if (mayHoldAddress(I)) {
    Node Content = getContent(Address);
    Graph.addFlow(Content, getNode(I));
  }
}

/// A call of an intrinsic, or of a function in another file.
void ExposureFinder::visitUnknownCall(const CallBase &Call,
                                      const Function &Target) {
  // Under -ffreestanding, memcpy and memmove are plain calls.
  bool Copies = isa<AnyMemTransferInst, VACopyInst>(Call) ||
                (is_contained({"memcpy", "memmove"}, Target.getName()) &&
                 Call.arg_size() == 3);
  if (Copies) {
    Node Content = getContent(*Call.getArgOperand(1));
    Graph.addFlow(Content, getContent(*Call.getArgOperand(0)));
  }
  if (isa<VAStartInst>(Call)) {
    Node Arguments = getSlot(Call.getFunction(), VariadicSlot);
    Graph.addFlow(Arguments, getContent(*Call.getArgOperand(0)));
  }

  for (const Value *Passed : Call.args()) {
    if (!Passed->getType()->isPointerTy())
      continue;
    if (Call.isVolatile())
      expose(*Passed, ExposedAsVolatile);
    // As with memchr, the result may point into an argument.
    if (Call.getType()->isPointerTy())
      addFlow(*Passed, getNode(Call));
  }
}

void ExposureFinder::visitCall(const CallBase &Call) {
  const Value *Called = Call.getCalledOperand()->stripPointerCastsAndAliases();
  if (const auto *Assembly = dyn_cast<InlineAsm>(Called)) {
    exposeNames(Assembly->getAsmString());
    for (const Value *Operand : Call.args())
      expose(*Operand, ExposedToAssembly);
    return expose(Call, ExposedToAssembly);
  }
  const auto *F = dyn_cast<Function>(Called);
  if (F && F->isDeclaration())
    visitUnknownCall(Call, *F);
  // LLVM knows which functions of the C library keep no address.
  if (F && F->isDeclaration() &&
      (F->isIntrinsic() ||
       (F->onlyAccessesArgMemory() && !F->doesNotAccessMemory())))
    return;

  const FunctionType *Signature =
      F ? F->getFunctionType() : Call.getFunctionType();
  Callee Target = F ? Callee(F) : Callee(Signature);
  for (auto [Number, Passed] : enumerate(Call.args())) {
    bool IsVariadic = Number >= Signature->getNumParams();
    Node Slot = getSlot(Target, IsVariadic ? VariadicSlot : int(Number));
    if (Call.isByValArgument(Number)) {
      Node Content = getContent(*Passed);
      Graph.addFlow(Content, Graph.getContent(Slot));
    } else {
      addFlow(*Passed, IsVariadic ? Graph.getContent(Slot) : Slot);
    }
  }
  if (mayHoldAddress(Call)) {
    Node Result = getSlot(Target, ResultSlot);
    Graph.addFlow(Result, getNode(Call));
  }
}

void ExposureFinder::visitInstruction(const Instruction &I) {
  visitOperation(I);
  if (const auto *Load = dyn_cast<LoadInst>(&I)) {
    visitAccess(I, *Load->getPointerOperand(), nullptr);
  } else if (const auto *Store = dyn_cast<StoreInst>(&I)) {
    visitAccess(I, *Store->getPointerOperand(), Store->getValueOperand());
  } else if (const auto *Update = dyn_cast<AtomicRMWInst>(&I)) {
    visitAccess(I, *Update->getPointerOperand(), Update->getValOperand());
  } else if (const auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I)) {
    visitAccess(I, *Swap->getPointerOperand(), Swap->getNewValOperand());
  } else if (const auto *Call = dyn_cast<CallBase>(&I)) {
    visitCall(*Call);
  } else if (isa<ReturnInst>(I) && I.getNumOperands() != 0) {
    addFlow(*I.getOperand(0), getSlot(I.getFunction(), ResultSlot));
  }
}

/// Lets each call through a pointer of \p F's type reach it.
void ExposureFinder::shareSlots(const Function &F) {
  for (int Slot = VariadicSlot; Slot != int(F.arg_size()); ++Slot) {
    Node Own = getSlot(&F, Slot), Shared = getSlot(F.getFunctionType(), Slot);
    if (Slot == ResultSlot)
      Graph.addFlow(Own, Shared);
    else
      Graph.addFlow(Shared, Own);
  }
}

void ExposureFinder::visitFunction(const Function &F) {
  for (const Argument &Parameter : F.args()) {
    Node Slot = getSlot(&F, int(Parameter.getArgNo()));
    Graph.addFlow(Slot, getNode(Parameter));
  }

  // A phi may use what comes later, so all multiples are found first.
  ReversePostOrderTraversal<const Function *> Blocks(&F);
  for (const BasicBlock *BB : Blocks)
    for (const Instruction &I : *BB) {
      visitConstants(I);
      findMultiple(I);
    }
  for (const BasicBlock *BB : Blocks)
    for (const Instruction &I : *BB)
      visitInstruction(I);
}

void ExposureFinder::visitVariable(const GlobalVariable &Variable) {
  // Such as the list of what has the attribute "used".
  if (Variable.getName().starts_with("llvm."))
    return;
  if (Variable.hasInitializer()) {
    visitConstants(Variable);
    visitOperation(Variable);
    addFlow(*Variable.getInitializer(), getContent(Variable));
  }
  // A device may know where these lie without being told.
  if (ARC::getWish(Variable) == ARC::Bank::None ||
      Variable.hasImplicitSection() ||
      (Variable.hasSection() && ARC::getPlacement(Variable) == ARC::Bank::None))
    Graph.expose(getContent(Variable), ExposedInMemory);
}

ExposureFinder::ExposureFinder(const Module &M) : M(M) {
  exposeNames(M.getModuleInlineAsm());
  for (const GlobalVariable &Variable : M.globals())
    visitVariable(Variable);
  for (const GlobalAlias &Alias : M.aliases())
    if (const GlobalObject *Object = Alias.getAliaseeObject())
      addFlow(*Object, getNode(Alias));
  for (const Function &F : M) {
    if (F.hasAddressTaken())
      shareSlots(F);
    if (!F.isDeclaration())
      visitFunction(F);
  }
  Graph.propagate();
}

DenseMap<const Value *, StringRef> ExposureFinder::getExposed() {
  DenseMap<const Value *, StringRef> Exposed;
  for (auto [V, N] : Nodes)
    if (StringRef Why = Graph.whyExposed(N);
        !Why.empty() && isa<GlobalVariable, AllocaInst>(V))
      Exposed[V] = Why;
  return Exposed;
}

std::string ExposureFinder::writeRules() {
  constexpr unsigned MostIndirections = 3;
  std::vector<std::pair<Node, std::string>> Names;
  auto AddWithContents = [&](Node N, std::string Name) {
    Names.emplace_back(N, Name);
    for (unsigned I = 0; I != MostIndirections && Graph.hasContent(N); ++I)
      Names.emplace_back(N = Graph.getContent(N), Name += '*');
  };

  DenseMap<const GlobalObject *, SmallVector<std::string, 1>> Symbols;
  for (const GlobalValue &Symbol : M.global_values())
    if (!Symbol.hasLocalLinkage())
      Symbols[Symbol.getAliaseeObject()].push_back(
          GlobalValue::dropLLVMManglingEscape(Symbol.getName()).str());

  for (const GlobalVariable &Variable : M.globals()) {
    for (const std::string &Symbol : Symbols[&Variable])
      AddWithContents(getNode(Variable), Symbol);
    if (ARC::getPlacement(Variable) != ARC::Bank::None)
      Names.emplace_back(getNode(Variable), "%" + Variable.getSection().str());
    if (ARC::isMovable(Variable))
      Names.emplace_back(
          getNode(Variable),
          "%=" + GlobalValue::dropLLVMManglingEscape(Variable.getName()).str());
  }
  for (auto [Key, N] : Slots) {
    auto [Target, Slot] = Key;
    std::string Suffix = "(" + itostr(Slot) + ")";
    if (const auto *F = dyn_cast<const Function *>(Target)) {
      for (const std::string &Symbol : Symbols[F])
        AddWithContents(N, Symbol + Suffix);
    } else {
      AddWithContents(N,
                      to_string(*cast<const FunctionType *>(Target)) + Suffix);
    }
  }
  // The first keeps the section from being empty, which would promise more.
  std::string Rules =
      std::string("%code") + '\0' + '\0' + Graph.writeRules(Names);
  for (const Function &F : M)
    if (!F.isDeclaration())
      for (const std::string &Symbol : Symbols[&F])
        Rules += std::string("%code") + '\0' + Symbol + '\0';
  return Rules;
}

DenseMap<const Value *, StringRef> ARC::findExposedVariables(const Module &M) {
  return ExposureFinder(M).getExposed();
}

void ARC::addExposureRules(Module &M, bool ServesNoDevice) {
  std::string Rules = ServesNoDevice ? "" : ExposureFinder(M).writeRules();
  embedBufferInModule(M, MemoryBufferRef(Rules, ""), ".xise.exposed");
}
