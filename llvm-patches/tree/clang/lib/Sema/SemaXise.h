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
class Sema;

namespace sema {
class FunctionScopeInfo;
} // namespace sema

namespace xise {

/// Diagnoses a call's arguments, and returns true if the call is ill-formed.
bool checkBuiltinCall(Sema &S, Builtin Callee, CallExpr *Call);

/// Whether \p Function has a call that is an error if it can be reached.
bool hasPendingError(Sema &S, const sema::FunctionScopeInfo &Function);

} // namespace xise
} // namespace clang

#endif
