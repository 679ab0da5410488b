//===-- CGXiseBoard.h - GCC's attributes for ARC ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_CGXISEBOARD_H
#define LLVM_CLANG_LIB_CODEGEN_CGXISEBOARD_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class GlobalValue;
} // namespace llvm

namespace clang {

class Decl;
class Expr;

namespace CodeGen {
class CodeGenFunction;
class CodeGenModule;
class LValue;
} // namespace CodeGen

namespace xise {

/// The kinds of metadata on a marker, each with a place in the source. The
/// second is also an attribute of a variable that has a register's number.
constexpr llvm::StringLiteral UncachedMarker = "xise.uncached",
                              AuxMarker = "xise.aux";

/// Beside the first, on a struct that only has an uncached member.
constexpr llvm::StringLiteral WholeMarker = "xise.whole";

/// Passes on the attributes of a handler or of an auxiliary register.
void describeForBoard(const Decl *D, llvm::GlobalValue &Global,
                      CodeGen::CodeGenModule &CGM);

/// If \p E is uncached or an auxiliary register, this sends the address of
/// \p Place through a marker, a call of llvm.ssa.copy.
void markDeviceAccess(CodeGen::CodeGenFunction &CGF, const Expr &E,
                      CodeGen::LValue &Place);

/// Rewrites the accesses through markers, and removes those.
void lowerDeviceAccesses(CodeGen::CodeGenModule &CGM);

} // namespace xise
} // namespace clang

#endif
