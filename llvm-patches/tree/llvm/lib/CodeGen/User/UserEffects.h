//===-- UserEffects.h - What a body reads and writes ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_USER_USEREFFECTS_H
#define LLVM_LIB_CODEGEN_USER_USEREFFECTS_H

#include "llvm/BinaryFormat/XiseUser.h"

namespace llvm {

class Function;

namespace xise::user {

/// Adds to the effects of \p Def and to the accesses of its variables. The
/// first of \p Functions is the instruction, and the others are all that it may
/// call.
Error findEffects(ArrayRef<const Function *> Functions, Definition &Def);

} // namespace xise::user
} // namespace llvm

#endif
