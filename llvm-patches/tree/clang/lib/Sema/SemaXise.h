//===-- SemaXise.h - Checks of the xise builtins ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_SEMA_SEMAXISE_H
#define LLVM_CLANG_LIB_SEMA_SEMAXISE_H

#include "clang/Basic/XiseBuiltins.h"

namespace clang {

class CallExpr;
class FunctionDecl;
class Sema;

namespace sema {
class FunctionScopeInfo;
} // namespace sema

namespace xise {

/// Diagnoses a call's arguments, and returns true if the call is ill-formed.
bool checkBuiltinCall(Sema &S, Builtin Callee, CallExpr *Call);

/// Diagnoses a call's operands, if \p Callee is a user's instruction.
void checkInstructionCall(Sema &S, const FunctionDecl &Callee,
                          const CallExpr &Call);

/// Whether \p Function has a call that is an error if it can be reached.
bool hasPendingError(Sema &S, const sema::FunctionScopeInfo &Function);

} // namespace xise
} // namespace clang

#endif
