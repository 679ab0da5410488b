//===-- XiseBuiltins.h - Names for the xise builtins ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The xise builtins follow a target's own, so their IDs differ between targets.
// Code that checks or emits them works with their place in BuiltinsXise.def.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_BASIC_XISEBUILTINS_H
#define LLVM_CLANG_BASIC_XISEBUILTINS_H

#include "clang/Basic/TargetBuiltins.h"
#include "llvm/TargetParser/Triple.h"
#include <optional>

namespace clang::xise {

enum class Builtin {
#define TARGET_BUILTIN(ID, TYPE, ATTRS, FEATURE) BI##ID,
#include "clang/Basic/BuiltinsXise.def"
};

/// The xise builtin that has this ID among those of an architecture.
inline std::optional<Builtin> getBuiltin(unsigned ID,
                                         llvm::Triple::ArchType Arch) {
  unsigned First = clang::Builtin::FirstTSBuiltin;
  if (Arch == llvm::Triple::riscv32 || Arch == llvm::Triple::riscv64)
    First = RISCV::LastTSBuiltin;
  else if (Arch != llvm::Triple::arc)
    return std::nullopt;
  if (ID < First)
    return std::nullopt;
  return static_cast<Builtin>(ID - First);
}

} // namespace clang::xise

#endif
