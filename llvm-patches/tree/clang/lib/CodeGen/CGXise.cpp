//===-- CGXise.cpp - IR for the xise builtins -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CGXise.h"
#include "CodeGenFunction.h"
#include "llvm/IR/IntrinsicsXise.h"

using namespace clang;
using namespace CodeGen;

/// Calls an intrinsic whose arguments are the builtin's.
static llvm::Value *emitIntrinsic(CodeGenFunction &CGF, llvm::Intrinsic::ID ID,
                                  const CallExpr *Call) {
  ASTContext::GetBuiltinTypeError Error;
  unsigned ConstantArgs = 0;
  CGF.getContext().GetBuiltinType(Call->getBuiltinCallee(), Error,
                                  &ConstantArgs);
  SmallVector<llvm::Value *> Args;
  for (unsigned I = 0; I != Call->getNumArgs(); ++I)
    Args.push_back(CGF.EmitScalarOrConstFoldImmArg(ConstantArgs, I, Call));
  return CGF.Builder.CreateCall(CGF.CGM.getIntrinsic(ID), Args);
}

llvm::Value *xise::emitBuiltinCall(CodeGenFunction &CGF, Builtin Callee,
                                   const CallExpr *Call) {
  switch (Callee) {
  case Builtin::BI__builtin_mmul:
    return emitIntrinsic(CGF, llvm::Intrinsic::xise_mmul, Call);
  case Builtin::BI__builtin_mmul_partial:
    return emitIntrinsic(CGF, llvm::Intrinsic::xise_mmul_partial, Call);
  }
  llvm_unreachable("unknown xise builtin");
}
