//===-- ARCBankCandidates.cpp - What may move to a bank -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finds the reasons why a variable must stay where it is: its section, its
// linkage, recursion, or an address that a device may learn.
//
//===----------------------------------------------------------------------===//

#include "ARCBankCandidates.h"
#include "ARCBankExposure.h"
#include "ARCTargetMachine.h"
#include "Streams/ARCStreamAccess.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::ARC;

/// GCC may address smaller variables from gp.
constexpr unsigned FewestBytesInBank = 9;

/// The pointers that functions without automatic banks use, and all that those
/// derive from.
static SetVector<const Value *>
findUsedWithoutBanks(const Module &M, const ARCTargetMachine &TM) {
  SetVector<const Value *> Pointers;
  auto AddOperands = [&](const User &U) {
    for (const Value *Operand : U.operand_values())
      if (Operand->getType()->isPointerTy())
        Pointers.insert(Operand);
  };
  for (const Function &F : M)
    if (!F.isDeclaration() && TM.getSubtargetImpl(F)->noXYBanks())
      for_each(instructions(F), AddOperands);
  for (size_t Next = 0; Next != Pointers.size(); ++Next)
    if (const auto *Element = dyn_cast<GEPOperator>(Pointers[Next]))
      AddOperands(*Element);
  return Pointers;
}

/// Whether \p F can reach itself through calls. An unknown callee may call any
/// function that is external or has its address taken.
static bool mayRecurse(const Function &F) {
  if (F.doesNotRecurse())
    return false;
  SetVector<const Function *> Reached;
  bool LeavesSight = false;
  auto AddCallees = [&](const Function &Caller) {
    for (const Instruction &I : instructions(Caller)) {
      const auto *Call = dyn_cast<CallBase>(&I);
      if (!Call || isa<IntrinsicInst>(I) || !mayCall(I) ||
          Call->hasFnAttr(Attribute::NoCallback))
        continue;
      const Function *Callee = Call->getCalledFunction();
      if (Callee && !Callee->isDeclaration() && !Callee->isInterposable())
        Reached.insert(Callee);
      else if (!std::exchange(LeavesSight, true))
        for (const Function &Other : *F.getParent())
          if (!Other.hasLocalLinkage() || Other.hasAddressTaken())
            Reached.insert(&Other);
    }
  };
  AddCallees(F);
  for (size_t Next = 0; Next != Reached.size() && !Reached.contains(&F); ++Next)
    AddCallees(*Reached[Next]);
  return Reached.contains(&F);
}

StringRef BankCandidates::whyOnStack(const AllocaInst &Local) {
  const Function &F = *Local.getFunction();
  if (!Local.isStaticAlloca())
    return "its size is not constant";
  if (!TM.getSubtargetImpl(F)->xYSingleThread())
    return "a local array moves only under -mxy-single-thread";
  auto [Entry, IsNew] = MayRecurse.try_emplace(&F);
  if (IsNew)
    Entry->second = mayRecurse(F);
  return Entry->second ? "its function may recurse" : "";
}

static StringRef whyInItsSection(const GlobalVariable &Variable) {
  if (Variable.hasSection() || Variable.hasImplicitSection())
    return "it has a section";
  if (!Variable.isStrongDefinitionForLinker() || Variable.hasComdat() ||
      Variable.isExternallyInitialized())
    return Variable.isDeclaration()
               ? "another file defines it, so the link decides"
               : "another file may define it, which needs -flto or a pin";
  if (Variable.isThreadLocal())
    return "it is thread-local";
  return "";
}

StringRef BankCandidates::whyExposed(const Value &Object) {
  if (!Exposed)
    Exposed = findExposedVariables(M);
  return Exposed->lookup(&Object);
}

StringRef BankCandidates::whyNoBank(const Value &Object) {
  const auto *Local = dyn_cast<AllocaInst>(&Object);
  StringRef Why = Local ? whyOnStack(*Local)
                        : whyInItsSection(cast<GlobalVariable>(Object));
  if (!Why.empty())
    return Why;
  if (!UsedWithoutBanks)
    UsedWithoutBanks = findUsedWithoutBanks(M, TM);
  if (UsedWithoutBanks->contains(&Object))
    return "placement is switched off";
  if (Why = whyExposed(Object); !Why.empty())
    return Why;
  if (getWish(Object) == Bank::None)
    return "it is declared volatile, or in a file that switches placement off";
  return getFootprint(Object) < FewestBytesInBank ? "it is too small" : "";
}

/// Whether \p Ty has an array that holds integers of 32 or 64 bits.
static bool hasWordArray(const Type *Ty, bool IsInArray = false) {
  if (Ty->isIntegerTy(32) || Ty->isIntegerTy(64))
    return IsInArray;
  return any_of(Ty->subtypes(), [&](const Type *Part) {
    return hasWordArray(Part, IsInArray || Ty->isArrayTy());
  });
}

/// Whether \p Address is used for more than loads from it and stores to it.
static bool isPassedOn(const Value &Address) {
  return any_of(Address.uses(), [&](const Use &U) {
    if (isa<GEPOperator>(U.getUser()))
      return isPassedOn(*U.getUser());
    return !isa<LoadInst>(U.getUser()) &&
           !(isa<StoreInst>(U.getUser()) && U.getOperandNo() == 1);
  });
}

bool BankCandidates::suitsTheLink(const GlobalVariable &Variable) {
  return !Variable.isDeclaration() && hasWordArray(Variable.getValueType()) &&
         (!Variable.hasLocalLinkage() || isPassedOn(Variable)) &&
         whyNoBank(Variable).empty();
}

uint64_t ARC::getFootprint(const Value &Object) {
  if (const auto *Local = dyn_cast<AllocaInst>(&Object))
    return alignTo(Local->getAllocationSize(Local->getDataLayout())
                       .value_or(TypeSize::getZero()),
                   std::max(Local->getAlign(), Align(4)));
  const auto &Variable = cast<GlobalVariable>(Object);
  if (!Variable.getValueType()->isSized())
    return 0;
  const DataLayout &DL = Variable.getDataLayout();
  return alignTo(DL.getTypeAllocSize(Variable.getValueType()),
                 Variable.getPointerAlignment(DL));
}

GlobalVariable &ARC::makeStatic(AllocaInst &Local) {
  Type *Bytes =
      ArrayType::get(Type::getInt8Ty(Local.getContext()), getFootprint(Local));
  auto *Variable = new GlobalVariable(
      *Local.getModule(), Bytes, /*isConstant=*/false,
      GlobalValue::InternalLinkage, Constant::getNullValue(Bytes),
      Local.getFunction()->getName() + "." +
          (Local.hasName() ? Local.getName() : "local"));
  Variable->setAlignment(Local.getAlign());
  for (User *U : make_early_inc_range(Local.users()))
    if (isa<LifetimeIntrinsic>(U))
      cast<Instruction>(U)->eraseFromParent();
  Local.replaceAllUsesWith(Variable);
  Local.eraseFromParent();
  return *Variable;
}
