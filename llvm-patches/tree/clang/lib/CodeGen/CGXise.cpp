//===-- CGXise.cpp - IR for the xise builtins -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Emits a call of an xise builtin. Most become the intrinsic of the same name.
// The others become plain loads and stores, or several intrinsics.
//
//===----------------------------------------------------------------------===//

#include "CGXise.h"
#include "CodeGenFunction.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicsXise.h"

using namespace clang;
using namespace CodeGen;

namespace Intrinsic = llvm::Intrinsic;

static SmallVector<llvm::Value *> emitArguments(CodeGenFunction &CGF,
                                                const CallExpr *Call) {
  ASTContext::GetBuiltinTypeError Error;
  unsigned ConstantArgs = 0;
  CGF.getContext().GetBuiltinType(Call->getBuiltinCallee(), Error,
                                  &ConstantArgs);
  SmallVector<llvm::Value *> Args;
  for (unsigned I = 0; I != Call->getNumArgs(); ++I)
    Args.push_back(CGF.EmitScalarOrConstFoldImmArg(ConstantArgs, I, Call));
  return Args;
}

/// The intrinsic that has the builtin's name. Unless emitBuiltinCall says
/// otherwise, it has its arguments too.
static Intrinsic::ID getIntrinsic(CodeGenFunction &CGF, const CallExpr *Call) {
  StringRef Builtin =
      CGF.getContext().BuiltinInfo.getName(Call->getBuiltinCallee());
  Builtin.consume_front("__builtin_");
  std::string Name = ("llvm.xise." + Builtin).str();
  std::replace(Name.begin(), Name.end(), '_', '.');
  return llvm::Function::lookupIntrinsicID(Name);
}

static llvm::Value *emitSetBlock(CGBuilderTy &B, Intrinsic::ID SetWord,
                                 llvm::Value *Block) {
  B.CreateIntrinsic(SetWord, {},
                    {B.getInt32(0), B.CreateTrunc(Block, B.getInt32Ty())});
  return B.CreateIntrinsic(
      SetWord, {},
      {B.getInt32(1), B.CreateTrunc(B.CreateLShr(Block, 32), B.getInt32Ty())});
}

static llvm::Value *emitGetBlock(CGBuilderTy &B, Intrinsic::ID GetWord) {
  auto Word = [&](unsigned I) {
    return B.CreateZExt(B.CreateIntrinsic(GetWord, {}, B.getInt32(I)),
                        B.getInt64Ty());
  };
  llvm::Value *Low = Word(0);
  return B.CreateOr(Low, B.CreateShl(Word(1), 32));
}

/// An address of a CRF value, which may alias anything.
static Address getCRFAddress(CGBuilderTy &B, llvm::Value *Pointer) {
  return Address(Pointer, llvm::FixedVectorType::get(B.getInt32Ty(), 4),
                 CharUnits::fromQuantity(4));
}

static llvm::Value *emitCRFMul(CGBuilderTy &B, ArrayRef<llvm::Value *> Args) {
  B.CreateIntrinsic(Intrinsic::xise_crf_mul, {}, Args.take_front(2));
  llvm::Value *Low = B.CreateIntrinsic(Intrinsic::xise_crf_mflo, {}, {});
  B.CreateStore(B.CreateIntrinsic(Intrinsic::xise_crf_mfhi, {}, {}),
                getCRFAddress(B, Args[2]));
  return Low;
}

static Address getWordAddress(CGBuilderTy &B, llvm::Value *Pointer,
                              unsigned Word) {
  return B.CreateConstInBoundsGEP(
      Address(Pointer, B.getInt32Ty(), CharUnits::fromQuantity(4)), Word);
}

static unsigned getCount(llvm::Value *Constant) {
  return cast<llvm::ConstantInt>(Constant)->getZExtValue();
}

static llvm::Value *emitMALULoad(CGBuilderTy &B, ArrayRef<llvm::Value *> Args,
                                 llvm::Value *Result) {
  for (unsigned I = 0; I != getCount(Args[1]); ++I)
    Result = B.CreateInsertElement(
        Result, B.CreateLoad(getWordAddress(B, Args[0], I)), I);
  return Result;
}

static llvm::Value *emitMALUStore(CGBuilderTy &B,
                                  ArrayRef<llvm::Value *> Args) {
  llvm::Value *Store = nullptr;
  for (unsigned I = 0; I != getCount(Args[2]); ++I) {
    llvm::Value *Word = B.CreateExtractElement(Args[1], I);
    Store = B.CreateStore(Word, getWordAddress(B, Args[0], I));
  }
  return Store;
}

/// Whether the pointer's type or its object promises that alignment.
static llvm::Value *emitIsAligned(CodeGenFunction &CGF, const CallExpr *Call) {
  CharUnits Known =
      CGF.EmitPointerWithAlignment(Call->getArg(0)).getAlignment();
  int64_t Wanted =
      Call->getArg(1)->EvaluateKnownConstInt(CGF.getContext()).getExtValue();
  return CGF.Builder.getInt32(Wanted > 0 && Known.getQuantity() % Wanted == 0);
}

/// Reads one of ARC's core registers, or with a second argument writes it. That
/// may be a window, and so access memory.
static llvm::Value *emitCoreAccess(CodeGenFunction &CGF,
                                   ArrayRef<llvm::Value *> Args) {
  std::string Name = "r" + std::to_string(getCount(Args[0]));
  std::string Text = "mov\t$0, " + Name, Operands = "=r,~{memory}";
  auto *Type = llvm::FunctionType::get(CGF.Int32Ty, false);
  if (Args.size() == 2) {
    Text = "mov\t" + Name + ", $0";
    Operands = "r,~{memory}";
    if (const TargetInfo &Target = CGF.getTarget(); Target.isValidClobber(Name))
      Operands +=
          ",~{" + Target.getNormalizedGCCRegisterName(Name, true).str() + "}";
    Type = llvm::FunctionType::get(CGF.VoidTy, CGF.Int32Ty, false);
  }
  return CGF.Builder.CreateCall(
      llvm::InlineAsm::get(Type, Text, Operands, /*hasSideEffects=*/true),
      Args.drop_front());
}

llvm::Value *xise::emitBuiltinCall(CodeGenFunction &CGF, Builtin Callee,
                                   const CallExpr *Call) {
  if (Callee == Builtin::BI__builtin_arc_aligned)
    return emitIsAligned(CGF, Call);
  CGBuilderTy &B = CGF.Builder;
  SmallVector<llvm::Value *> Args = emitArguments(CGF, Call);
  switch (Callee) {
  case Builtin::BI__builtin_arc_core_read:
  case Builtin::BI__builtin_arc_core_write:
    return emitCoreAccess(CGF, Args);
  case Builtin::BI__builtin_arc_swap:
    return B.CreateIntrinsic(Intrinsic::fshl, B.getInt32Ty(),
                             {Args[0], Args[0], B.getInt32(16)});
  case Builtin::BI__builtin_present_set_block:
  case Builtin::BI__builtin_present_set_iblock:
    return emitSetBlock(B, getIntrinsic(CGF, Call), Args[0]);
  case Builtin::BI__builtin_present_get_block:
  case Builtin::BI__builtin_present_get_iblock:
    return emitGetBlock(B, getIntrinsic(CGF, Call));
  case Builtin::BI__builtin_crf_ld:
    return B.CreateLoad(getCRFAddress(B, Args[0]));
  case Builtin::BI__builtin_crf_st:
    return B.CreateStore(Args[1], getCRFAddress(B, Args[0]));
  case Builtin::BI__builtin_crf_mul:
    return emitCRFMul(B, Args);
  case Builtin::BI__builtin_malu:
  case Builtin::BI__builtin_malu_add:
  case Builtin::BI__builtin_malu_poly:
    return B.CreateIntrinsic(getIntrinsic(CGF, Call), Args[0]->getType(), Args);
  case Builtin::BI__builtin_malu_ld:
    return emitMALULoad(B, Args, CGF.CGM.EmitNullConstant(Call->getType()));
  case Builtin::BI__builtin_malu_st:
    return emitMALUStore(B, Args);
  case Builtin::BI__builtin_malu_zero:
    return CGF.CGM.EmitNullConstant(Call->getType());
  default:
    return B.CreateCall(CGF.CGM.getIntrinsic(getIntrinsic(CGF, Call)), Args);
  }
}
