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

#include <optional>

namespace clang::xise {

enum class Builtin {
#define TARGET_BUILTIN(ID, TYPE, ATTRS, FEATURE) BI##ID,
#include "clang/Basic/BuiltinsXise.def"
};

/// The xise builtin with this ID, on a target whose own builtins end before
/// \p LastTSBuiltin.
inline std::optional<Builtin> getBuiltin(unsigned ID, unsigned LastTSBuiltin) {
  if (ID < LastTSBuiltin)
    return std::nullopt;
  return static_cast<Builtin>(ID - LastTSBuiltin);
}

} // namespace clang::xise

#endif
