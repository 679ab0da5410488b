//===-- XisePointerAlignment.h - Alignment from syntax ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_SEMA_XISEPOINTERALIGNMENT_H
#define LLVM_CLANG_LIB_SEMA_XISEPOINTERALIGNMENT_H

#include "clang/AST/CharUnits.h"

namespace clang {

class ASTContext;
class Expr;
class VarDecl;

namespace xise {

/// An address that lies Offset bytes past a multiple of Alignment.
struct KnownAlignment {
  CharUnits Alignment = CharUnits::One();
  CharUnits Offset = CharUnits::Zero();
  /// Whether Alignment is all that an object is given, and not just a lower
  /// bound.
  bool IsExact = false;
  /// The variable that the address points into, if it is known.
  const VarDecl *Variable = nullptr;
};

/// What the expression \p Pointer shows about the alignment of its value.
KnownAlignment getKnownAlignment(const ASTContext &Ctx, const Expr *Pointer);

} // namespace xise
} // namespace clang

#endif
