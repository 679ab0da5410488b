//===-- CGXise.h - IR for the xise builtins ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_CGXISE_H
#define LLVM_CLANG_LIB_CODEGEN_CGXISE_H

#include "clang/Basic/XiseBuiltins.h"

namespace llvm {
class Value;
} // namespace llvm

namespace clang {

class CallExpr;

namespace CodeGen {
class CodeGenFunction;
} // namespace CodeGen

namespace xise {

llvm::Value *emitBuiltinCall(CodeGen::CodeGenFunction &CGF, Builtin Callee,
                             const CallExpr *Call);

} // namespace xise
} // namespace clang

#endif
