//===-- ARCBankCandidates.cpp - What may move to a bank -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// See ARCBankCandidates.h.
//
//===----------------------------------------------------------------------===//

#include "ARCBankCandidates.h"
#include "ARCStreamAccess.h"
#include "ARCTargetMachine.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::ARC;

/// Whether an instruction uses a pointer into \p Object in such a way.
static bool hasUse(const Value &Object,
                   function_ref<bool(const Instruction &, const Value *)> Way) {
  SetVector<const Value *> Pointers;
  Pointers.insert(&Object);
  for (size_t Next = 0; Next != Pointers.size(); ++Next)
    for (const User *U : Pointers[Next]->users()) {
      if (isa<GEPOperator, PHINode, SelectInst>(U))
        Pointers.insert(U);
      else if (const auto *I = dyn_cast<Instruction>(U);
               I && Way(*I, Pointers[Next]))
        return true;
    }
  return false;
}

static bool isVolatileAccess(const Instruction &I, const Value *Pointer) {
  return I.isVolatile() &&
         (!isa<StoreInst>(I) || getLoadStorePointerOperand(&I) == Pointer);
}

/// Code that is not in sight may call any function that it can name.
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

static StringRef whyNoBank(const AllocaInst &Local, const ARCSubtarget &Core) {
  if (!Local.isStaticAlloca())
    return "its size is not constant";
  if (!Core.xYSingleThread())
    return "a local array moves only under -mxy-single-thread";
  return mayRecurse(*Local.getFunction()) ? "its function may recurse" : "";
}

static StringRef whyNoBank(const GlobalVariable &Variable) {
  if (Variable.hasSection() || Variable.hasImplicitSection())
    return "it has a section";
  if (!Variable.isStrongDefinitionForLinker() || Variable.hasComdat() ||
      Variable.isExternallyInitialized())
    return "another file may define it, which needs -flto or a pin";
  if (Variable.isThreadLocal())
    return "it is thread-local";
  return "";
}

StringRef ARC::whyNoBank(const Value &Object, const ARCTargetMachine &TM) {
  // GCC may address smaller ones from gp.
  constexpr unsigned FewestBytes = 9;
  const auto *Local = dyn_cast<AllocaInst>(&Object);
  StringRef Why =
      Local ? ::whyNoBank(*Local, *TM.getSubtargetImpl(*Local->getFunction()))
            : ::whyNoBank(cast<GlobalVariable>(Object));
  if (!Why.empty() || (Local && getWish(Object)))
    return Why;
  if (hasUse(Object, [&](const Instruction &I, const Value *) {
        return TM.getSubtargetImpl(*I.getFunction())->noXYBanks();
      }))
    return "placement is switched off";
  if (hasUse(Object, isVolatileAccess))
    return "it is volatile";
  if (getWish(Object) == Bank::None)
    return "it is declared volatile, or in a file that switches placement off";
  return getFootprint(Object) < FewestBytes ? "it is too small" : "";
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
