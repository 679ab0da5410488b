//===-- ARCBanks.cpp - Which bank holds what ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads and writes the attributes, metadata and section names that say where an
// object lies, and follows pointers back to their objects.
//
//===----------------------------------------------------------------------===//

#include "ARCBanks.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using ARC::Bank;

constexpr unsigned DefaultSize = 8192;
static cl::opt<unsigned> XSize("xy-x-size", cl::init(DefaultSize),
                               cl::desc("The bytes in ARC's bank X"));
static cl::opt<unsigned> YSize("xy-y-size", cl::init(DefaultSize),
                               cl::desc("The bytes in ARC's bank Y"));

constexpr StringRef WishAttribute = "xise-bank", WishMetadata = "xise.bank";
/// By the order of Bank.
constexpr StringRef WishNames[] = {"none", "x", "y", "xy"};

StringRef ARC::getName(Bank B) {
  return B == Bank::X ? "X" : B == Bank::Y ? "Y" : "X or Y";
}

unsigned ARC::getSize(Bank B) { return B == Bank::X ? XSize : YSize; }

std::string ARC::describe(const Value &V) {
  if (V.hasName() && isa<GlobalValue, Argument, AllocaInst>(V))
    return ("'" + V.getName() + "'").str();
  if (const auto *Parameter = dyn_cast<Argument>(&V))
    return "the array of parameter " + utostr(Parameter->getArgNo() + 1);
  return isa<AllocaInst>(V) ? "a local array" : "an array";
}

//===----------------------------------------------------------------------===//
// Wishes and sections
//===----------------------------------------------------------------------===//

static StringRef getWishName(const Value &V) {
  if (const auto *Variable = dyn_cast<GlobalVariable>(&V))
    return Variable->getAttribute(WishAttribute).getValueAsString();
  if (const auto *Parameter = dyn_cast<Argument>(&V))
    return Parameter->getParent()
        ->getAttributes()
        .getParamAttr(Parameter->getArgNo(), WishAttribute)
        .getValueAsString();
  if (const auto *I = dyn_cast<Instruction>(&V))
    if (const MDNode *Node = I->getMetadata(WishMetadata))
      if (const auto *Name = dyn_cast<MDString>(Node->getOperand(0)))
        return Name->getString();
  return "";
}

std::optional<Bank> ARC::getWish(const Value &V) {
  const auto *Name = llvm::find(WishNames, getWishName(V));
  if (Name == std::end(WishNames))
    return std::nullopt;
  return static_cast<Bank>(Name - WishNames);
}

void ARC::setWish(Value &V, Bank B) {
  StringRef Name = WishNames[unsigned(B)];
  LLVMContext &Context = V.getContext();
  if (auto *Variable = dyn_cast<GlobalVariable>(&V))
    Variable->addAttribute(WishAttribute, Name);
  else if (auto *Parameter = dyn_cast<Argument>(&V))
    Parameter->addAttr(Attribute::get(Context, WishAttribute, Name));
  else
    cast<Instruction>(V).setMetadata(
        WishMetadata, MDNode::get(Context, MDString::get(Context, Name)));
}

static StringRef getSection(Bank B) {
  return B == Bank::X ? ".x_ccm" : ".y_ccm";
}

/// Takes the bank's own name from the front of \p Section.
static Bank consumeBank(StringRef &Section) {
  for (Bank B : {Bank::X, Bank::Y})
    if (Section.consume_front(getSection(B)))
      return Section.empty() || Section.front() == '.' ? B : Bank::None;
  return Bank::None;
}

Bank ARC::getPlacement(const GlobalVariable &Variable) {
  StringRef Section = Variable.getSection();
  return consumeBank(Section);
}

bool ARC::isPlacedAutomatically(const GlobalVariable &Variable) {
  StringRef Section = Variable.getSection();
  return consumeBank(Section) != Bank::None && Section.starts_with(".auto.");
}

constexpr StringRef MovableAttribute = "xise-movable";

bool ARC::isMovable(const GlobalVariable &Variable) {
  return Variable.hasAttribute(MovableAttribute);
}

void ARC::setMovable(GlobalVariable &Variable) {
  Variable.addAttribute(MovableAttribute);
}

bool ARC::isAllZeros(const GlobalVariable &Variable) {
  const Constant *Value = Variable.getInitializer();
  return Value->isNullValue() || isa<UndefValue>(Value);
}

void ARC::place(GlobalVariable &Variable, Bank B, bool IsAutomatic) {
  StringRef Kind = Variable.isConstant()  ? ".rodata."
                   : isAllZeros(Variable) ? ".bss."
                                          : ".data.";
  // The suffix .__xy tells the linker that it may choose the other bank.
  Variable.setSection((getSection(B) + (IsAutomatic ? ".auto" : "") + Kind +
                       GlobalValue::dropLLVMManglingEscape(Variable.getName()) +
                       (getWish(Variable) == Bank::XY ? ".__xy" : ""))
                          .str());
}

void ARC::pin(GlobalVariable &Variable, Bank B) {
  setWish(Variable, B);
  if (Variable.hasCommonLinkage())
    Variable.setLinkage(GlobalValue::WeakAnyLinkage);
  // A variable that may lie in either bank starts in X, and xy-banks may move
  // it.
  if (!Variable.isDeclaration())
    place(Variable, B == Bank::XY ? Bank::X : B, /*IsAutomatic=*/false);
}

bool ARC::isZeroedBankSection(StringRef Name) {
  if (consumeBank(Name) == Bank::None)
    return false;
  Name.consume_front(".auto");
  return Name == ".bss" || Name.starts_with(".bss.");
}

//===----------------------------------------------------------------------===//
// Following pointers
//===----------------------------------------------------------------------===//

SmallVector<Value *> ARC::getPassedValues(const Value &V) {
  SmallVector<Value *> Passed;
  const auto *Parameter = dyn_cast<Argument>(&V);
  if (!Parameter || Parameter->hasByValAttr())
    return Passed;
  for (const User *U : Parameter->getParent()->users())
    if (const auto *Call = dyn_cast<CallBase>(U);
        Call && Call->getCalledFunction() == Parameter->getParent())
      Passed.push_back(Call->getArgOperand(Parameter->getArgNo()));
  return Passed;
}

ARC::BankFinder::BankFinder(const Module &M) {
  constexpr unsigned MostSteps = 32;
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      if (const Value *Address = getLoadStorePointerOperand(&I))
        if (std::optional<Bank> Wish = getWish(I))
          Hints[getUnderlyingObject(Address, MostSteps)] = *Wish;
}

/// The bank of an object: by its section, or else by a wish.
Bank ARC::BankFinder::getBank(const Value &Object) const {
  const auto *Variable = dyn_cast<GlobalVariable>(&Object);
  if (Variable && (Variable->hasSection() || !Variable->isDeclaration()))
    return getPlacement(*Variable);
  if (isa<AllocaInst>(Object))
    return Bank::None;
  if (isa<Instruction>(Object))
    return Hints.lookup(&Object);
  return getWish(Object).value_or(Hints.lookup(&Object));
}

/// Whether \p Object may stand for an array that this file does not see.
static bool isOutOfSight(const Value &Object) {
  if (const auto *Parameter = dyn_cast<Argument>(&Object))
    return !Parameter->hasByValAttr() &&
           (!Parameter->getParent()->hasLocalLinkage() ||
            Parameter->getParent()->hasAddressTaken());
  if (const auto *Variable = dyn_cast<GlobalVariable>(&Object))
    return !Variable->isStrongDefinitionForLinker() &&
           !Variable->isThreadLocal();
  // The heap lies in ordinary memory.
  return isa<LoadInst, CallBase, ExtractValueInst>(Object) &&
         !isNoAliasCall(&Object);
}

ARC::BankFinder::Location ARC::BankFinder::find(const Value &Pointer) {
  auto [Entry, IsNew] = Found.insert({&Pointer, {}});
  if (!IsNew)
    return Entry->second;

  SmallVector<Bank> Banks;
  SetVector<const Value *> Seen;
  auto Follow = [&](const Value *V) {
    SmallVector<const Value *> Objects;
    getUnderlyingObjects(V, Objects, nullptr, /*MaxLookup=*/0);
    Seen.insert(Objects.begin(), Objects.end());
  };
  Follow(&Pointer);
  bool IsOpen = false;
  for (size_t Next = 0; Next != Seen.size(); ++Next) {
    Bank B = getBank(*Seen[Next]);
    IsOpen |= B == Bank::None && isOutOfSight(*Seen[Next]);
    SmallVector<Value *> Passed = getPassedValues(*Seen[Next]);
    if (B != Bank::None || Passed.empty())
      Banks.push_back(B);
    else
      for_each(Passed, Follow);
  }

  if (Banks.empty())
    return Entry->second = {0, Bank::None, IsOpen};
  return Entry->second = {
             1 - double(count(Banks, Bank::None)) / double(Banks.size()),
             all_equal(Banks) && Banks.front() != Bank::XY ? Banks.front()
                                                           : Bank::None,
             IsOpen};
}
