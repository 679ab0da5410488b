//===-- WideLibrary.cpp - What a module shares ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Declares the library's routines, and remembers what each does to hidden
// state.
//
//===----------------------------------------------------------------------===//

#include "WideLibrary.h"
#include "../XiseIR.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/XiseWide.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

Library::~Library() {
  // A module's own routine may be the only caller of an earlier one.
  for (Function *F : reverse(make_first_range(Routines)))
    if (F->use_empty() && (F->isDeclaration() || F->hasLocalLinkage()))
      F->eraseFromParent();
  for (GlobalVariable *Variable : make_second_range(Constants)) {
    Variable->removeDeadConstantUsers();
    if (Variable->use_empty())
      Variable->eraseFromParent();
  }
}

// To later passes a routine changes no hidden state: this pass saves what the
// source may observe, and xise-prepare the lookup table.
void Library::adopt(Function &F, StateMask State, Overlap Allowed) {
  Routines[&F] = {State, Allowed};
  F.setDoesNotThrow();
  F.setDoesNotRecurse();
  F.addFnAttr(Attribute::NoCallback);
  F.setOnlyAccessesArgMemory();
  for (Argument &Parameter : F.args())
    if (Parameter.getType()->isPointerTy())
      Parameter.addAttr(Attribute::NoCapture);
}

Value *Library::call(IRBuilderBase &B, StringRef Name, Type *Result,
                     ArrayRef<Value *> Arguments, unsigned CalleeCycles,
                     StateMask State, Overlap Allowed) {
  StringRef Suffix = State == CRFState     ? "_crf"
                     : State == MWordState ? "_mword"
                     : State == MMulState  ? "_mmul"
                                           : "";
  SmallVector<Type *> Types;
  for (Value *Argument : Arguments)
    Types.push_back(Argument->getType());
  FunctionCallee Callee =
      M.getOrInsertFunction((WideRoutinePrefix + Name + Suffix).str(),
                            FunctionType::get(Result, Types, false));
  if (auto *F = dyn_cast<Function>(Callee.getCallee());
      F && !Routines.contains(F))
    adopt(*F, State, Allowed);
  CallInst *Call = B.CreateCall(Callee, Arguments);
  Cycles[Call] = CalleeCycles;
  return Call;
}

Value *Library::getConstant(const Integer &Value, unsigned Bits,
                            Align Alignment) {
  APInt Pattern = Value.slice(0, Bits);
  SmallVector<uint32_t> Words;
  for (unsigned At = 0; At != Bits; At += 32)
    Words.push_back(Pattern.extractBitsAsZExtValue(32, At));
  Constant *Image = ConstantDataArray::get(M.getContext(), Words);
  GlobalVariable *&Variable = Constants[Image];
  if (!Variable) {
    Variable =
        new GlobalVariable(M, Image->getType(), /*isConstant=*/true,
                           GlobalValue::PrivateLinkage, Image, "wide.constant");
    Variable->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
  }
  Variable->setAlignment(
      std::max(Alignment, Variable->getAlign().valueOrOne()));
  return Variable;
}

StateMask Library::getChangedState(const Instruction &I) const {
  if (const IntrinsicInfo *Info = getIntrinsicInfo(I))
    return Info->Writes;
  return Routines.lookup(getCallee(I)).State;
}

Overlap Library::getAllowedOverlap(const Instruction &I) const {
  if (const IntrinsicInfo *Info = getIntrinsicInfo(I))
    return Info->ID == Intrinsic::xise_mmul ? Overlap::Any : Overlap::None;
  return Routines.lookup(getCallee(I)).Allowed;
}
