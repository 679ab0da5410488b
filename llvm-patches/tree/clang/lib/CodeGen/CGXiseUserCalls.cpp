//===-- CGXiseUserCalls.cpp - A function as an instruction ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Converts between a C function's values and an instruction's registers. RISC-V
// passes an xise_crf_t through memory, and ARC as an array. A register holds a
// narrow integer extended as its type says.
//
//===----------------------------------------------------------------------===//

#include "CGXiseUser.h"
#include "llvm/CodeGen/XiseUser.h"

using namespace clang;
using xise::InstructionSignature;

/// A variable of the function that \p Builder is in.
static llvm::Value *createTemporary(llvm::IRBuilder<> &Builder,
                                    llvm::Type *Ty) {
  llvm::BasicBlock &Entry =
      Builder.GetInsertBlock()->getParent()->getEntryBlock();
  return llvm::IRBuilder<>(&Entry, Entry.begin()).CreateAlloca(Ty);
}

static llvm::Value *convertValue(llvm::IRBuilder<> &Builder, llvm::Value *From,
                                 llvm::Type *To, QualType Declared) {
  constexpr llvm::Align WordAlignment = llvm::Align::Constant<4>();
  llvm::Type *Ty = From->getType();
  if (Ty->isIntegerTy() && To->isIntegerTy())
    return Builder.CreateIntCast(From, To,
                                 Declared->isSignedIntegerOrEnumerationType());
  if (Ty->isPointerTy() && To->isVectorTy())
    return Builder.CreateAlignedLoad(To, From, WordAlignment);
  if (Ty->isVectorTy() && To->isPointerTy()) {
    llvm::Value *Copy = createTemporary(Builder, Ty);
    Builder.CreateStore(From, Copy);
    return Copy;
  }
  if (!Ty->isArrayTy() && !To->isArrayTy())
    return Builder.CreateBitCast(From, To);

  llvm::Value *Result = llvm::PoisonValue::get(To);
  for (unsigned I = 0; I != 4; ++I)
    Result = To->isArrayTy()
                 ? Builder.CreateInsertValue(
                       Result, Builder.CreateExtractElement(From, I), I)
                 : Builder.CreateInsertElement(
                       Result, Builder.CreateExtractValue(From, I), I);
  return Result;
}

llvm::Value *InstructionSignature::callInstruction(
    llvm::IRBuilder<> &Builder, const llvm::Function &Function,
    ArrayRef<llvm::Value *> Arguments, ArrayRef<bool> IsNotCaptured) const {
  SmallVector<llvm::Value *> Operands;
  for (auto [Argument, Kind, Parameter] :
       zip(Arguments.drop_front(Function.hasStructRetAttr()), Def.Operands,
           Declared.parameters()))
    Operands.push_back(convertValue(
        Builder, Argument, user::getType(Kind, Builder.getContext()),
        Kind == user::Kind::Constant ? Declared.getASTContext().UnsignedIntTy
                                     : Parameter->getType()));
  llvm::CallInst *Call = user::createCall(Builder, Def, Operands);
  for (auto [Index, Holds] : enumerate(IsNotCaptured))
    if (Holds)
      Call->addParamAttr(user::FixedArguments + Index,
                         llvm::Attribute::NoCapture);
  if (Function.hasStructRetAttr())
    Builder.CreateAlignedStore(Call, Arguments.front(), llvm::Align(4));
  return Function.getReturnType()->isVoidTy()
             ? nullptr
             : convertValue(Builder, Call, Function.getReturnType(),
                            Declared.getReturnType());
}

llvm::Function *
InstructionSignature::createEntry(llvm::Function &Function) const {
  llvm::LLVMContext &Context = Function.getContext();
  SmallVector<llvm::Type *> Types;
  for (user::Kind Kind : Def.Operands)
    Types.push_back(user::getType(Kind, Context));
  llvm::Type *ResultType = user::getType(Def.Result, Context);
  llvm::Function *Entry = llvm::Function::Create(
      llvm::FunctionType::get(ResultType, Types, /*isVarArg=*/false),
      llvm::Function::ExternalLinkage, "entry." + Def.Name,
      Function.getParent());

  llvm::IRBuilder<> Builder(llvm::BasicBlock::Create(Context, "", Entry));
  SmallVector<llvm::Value *> Arguments;
  if (Function.hasStructRetAttr())
    Arguments.push_back(createTemporary(Builder, ResultType));
  for (auto [Operand, Parameter] : zip(Entry->args(), Declared.parameters()))
    Arguments.push_back(convertValue(
        Builder, &Operand, Function.getArg(Arguments.size())->getType(),
        Parameter->getType()));
  llvm::CallInst *Call = Builder.CreateCall(&Function, Arguments);
  Call->setCallingConv(Function.getCallingConv());
  Call->addFnAttr(llvm::Attribute::AlwaysInline);
  Builder.CreateRet(
      ResultType->isVoidTy()
          ? nullptr
          : convertValue(Builder,
                         Function.hasStructRetAttr() ? Arguments.front() : Call,
                         ResultType, Declared.getReturnType()));
  return Entry;
}
